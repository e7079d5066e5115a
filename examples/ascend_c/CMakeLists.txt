# A project of its own, as it would be written for CANN.
cmake_minimum_required(VERSION 3.16)
project(ascend_c LANGUAGES CXX)

set(ASCEND_CANN_PACKAGE_PATH "$ENV{ASCEND_TOOLKIT_HOME}" CACHE PATH "The CANN toolkit")
set(SOC_VERSION "$ENV{SOC_VERSION}" CACHE STRING "The chip")
set(RUN_MODE npu CACHE STRING "Where kernels run")
include("${ASCEND_CANN_PACKAGE_PATH}/tools/tikcpp/ascendc_kernel_cmake/ascendc.cmake")

ascendc_library(kernels STATIC kernels.cpp)

add_executable(ascend_c main.cpp)
target_include_directories(ascend_c PRIVATE "${ASCEND_CANN_PACKAGE_PATH}/include")
target_link_directories(ascend_c PRIVATE "${ASCEND_CANN_PACKAGE_PATH}/lib64")
target_link_libraries(ascend_c PRIVATE kernels ascendcl)
