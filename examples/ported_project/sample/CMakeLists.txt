# Written for CANN. It builds against acl-shim with no edit.
cmake_minimum_required(VERSION 3.16)
project(classify LANGUAGES CXX)

set(ASCEND_CANN_PACKAGE_PATH /usr/local/Ascend/cann CACHE PATH "The CANN toolkit")

add_executable(classify main.cpp)
target_compile_options(classify PRIVATE -std=c++11 -D_GLIBCXX_USE_CXX11_ABI=0 -Wall -Werror)
target_include_directories(classify PRIVATE "${ASCEND_CANN_PACKAGE_PATH}/include")
target_link_directories(classify PRIVATE "${ASCEND_CANN_PACKAGE_PATH}/lib64")
target_link_libraries(classify PRIVATE ascendcl nnopbase opapi)
