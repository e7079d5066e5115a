# What a port adds to the untouched project in sample/: tests against stored results.
cmake_minimum_required(VERSION 3.22)
project(ported-project LANGUAGES CXX)

set(ACL_SHIM_GIT_URL "" CACHE STRING "Build acl-shim from here, instead of using an install")
set(ACL_SHIM_GIT_TAG main CACHE STRING "The release or commit to build")
if(ACL_SHIM_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(acl-shim GIT_REPOSITORY "${ACL_SHIM_GIT_URL}" GIT_TAG "${ACL_SHIM_GIT_TAG}")
  FetchContent_MakeAvailable(acl-shim)
else()
  find_package(acl-shim REQUIRED)
endif()

add_executable(classify sample/main.cpp)
target_link_libraries(classify PRIVATE acl_shim::ascendcl acl_shim::nnopbase acl_shim::opapi)

include(CTest)
add_test(NAME uses_only_supported_calls
  COMMAND acl_shim::aclshim scan "${PROJECT_SOURCE_DIR}/sample/main.cpp")
acl_shim_add_comparison_test(NAME same_calls COMMAND classify RECORDING expected/recording)
acl_shim_add_comparison_test(NAME same_output COMMAND classify LOG expected/output.log)
