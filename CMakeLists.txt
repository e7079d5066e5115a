cmake_minimum_required(VERSION 3.22)
project(acl-shim VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Huawei Ascend's ACL API on NVIDIA GPUs")

set(ACL_SHIM_CUDA AUTO CACHE STRING "Build the CUDA device: AUTO, ON or OFF")
set_property(CACHE ACL_SHIM_CUDA PROPERTY STRINGS AUTO ON OFF)
option(ACL_SHIM_ALL_GPUS "Compile machine code for every GPU from sm_75 on, as releases do" OFF)
option(ACL_SHIM_WERROR "Treat compiler warnings as errors" OFF)
option(ACL_SHIM_REQUIRE_COMMAND "Fail rather than leave out the aclshim command or its tests" OFF)
option(ACL_SHIM_UNITY "Compile the C++ sources of a directory as one file" ON)

if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests" ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
else()
  # The enclosing project's BUILD_TESTING is about its own tests.
  option(ACL_SHIM_BUILD_TESTING "Build acl-shim's tests as part of this project" OFF)
  set(BUILD_TESTING ${ACL_SHIM_BUILD_TESTING})
  # A project that names no build type has not asked for a slow runtime.
  add_compile_options("$<$<CONFIG:>:-O2>")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The build tree has the shape of an install, so programs run from either.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib64")

include(cmake/Warnings.cmake)
include(cmake/Library.cmake)
include(cmake/LocalGpus.cmake)
include(cmake/Cuda.cmake)
find_package(Threads REQUIRED)

if(BUILD_TESTING)
  enable_testing()
  find_package(GTest REQUIRED)
endif()

add_library(acl_shim_headers INTERFACE)
target_include_directories(acl_shim_headers INTERFACE
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:include>")
set_target_properties(acl_shim_headers PROPERTIES EXPORT_NAME headers)

add_subdirectory(acl_shim)
if(ACL_SHIM_HAVE_CUDA)
  add_subdirectory(cuda_kernels)
endif()
add_subdirectory(ascendc)
add_subdirectory(python)
add_subdirectory(tools/npu_smi)

# The libraries need none of these, so a build without them leaves out only the command.
find_package(CLI11 2.1 QUIET)
find_package(fmt 8 QUIET)
find_path(ACL_SHIM_XXHASH_INCLUDE_DIR xxhash.h)
# The static one comes first, so that the command runs on a host that an install is copied to.
find_library(ACL_SHIM_LIBELF NAMES libelf.a elf)
# Static where they are to be had, so that an install starts on a host that it is copied to.
find_library(ACL_SHIM_MINIZIP_LIBRARY NAMES libminizip.a minizip)
find_library(ACL_SHIM_ZLIB_LIBRARY NAMES libz.a z)
if(ACL_SHIM_MINIZIP_LIBRARY AND ACL_SHIM_ZLIB_LIBRARY AND
   CLI11_FOUND AND fmt_FOUND AND ACL_SHIM_LIBELF AND ACL_SHIM_XXHASH_INCLUDE_DIR)
  add_subdirectory(tools/recorder)
  add_subdirectory(tools/aclshim)
  add_executable(acl_shim::aclshim ALIAS aclshim)
elseif(ACL_SHIM_REQUIRE_COMMAND)
  message(FATAL_ERROR "The aclshim command needs minizip, zlib, CLI11 2.1, fmt 8, libelf and xxHash")
else()
  message(STATUS
    "acl-shim: minizip, zlib, CLI11 2.1, fmt 8, libelf or xxHash was not found; leaving out the aclshim command")
endif()
include(cmake/Install.cmake)
include(cmake/install/comparison-test.cmake)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Package.cmake)
endif()
if(PROJECT_IS_TOP_LEVEL OR BUILD_TESTING)
  add_subdirectory(examples)
endif()
# Users run their own programs on the simulated GPU, so it is there without the tests too.
if(ACL_SHIM_HAVE_CUDA)
  add_subdirectory(gpusim)
  if(NOT PROJECT_IS_TOP_LEVEL AND NOT BUILD_TESTING)
    set_property(DIRECTORY gpusim PROPERTY EXCLUDE_FROM_ALL ON)
  endif()
endif()
if(BUILD_TESTING)
  add_subdirectory(tests)
  add_subdirectory(benchmarks)
endif()

if(ACL_SHIM_UNITY)
  include(cmake/Unity.cmake)
  acl_shim_unite_directory("${PROJECT_SOURCE_DIR}")
endif()
