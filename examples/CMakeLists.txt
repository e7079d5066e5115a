# Part of acl-shim's build, and also a project of its own:
#   cmake -S examples -B build-examples -DCMAKE_PREFIX_PATH=ROOT
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  cmake_minimum_required(VERSION 3.22)
  project(acl-shim-examples LANGUAGES CXX)
  find_package(acl-shim REQUIRED)
endif()

function(add_example name)
  add_executable(${name} ${name}/main.cpp)
  target_link_libraries(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES CXX_STANDARD 17 CXX_STANDARD_REQUIRED ON)
  if(COMMAND acl_shim_warnings)
    acl_shim_warnings(${name})
  endif()
endfunction()

set(operator_libraries acl_shim::ascendcl acl_shim::nnopbase acl_shim::opapi)
add_example(conditional_model ${operator_libraries})
add_example(stream_switch ${operator_libraries})
add_example(select ${operator_libraries})
add_example(offline_model acl_shim::ascendcl)
add_example(classify_jpeg acl_shim::ascendcl acl_shim::acl_dvpp)
add_example(random_numbers acl_shim::acl_rt)
add_example(which_device acl_shim::acl_rt)

# These two have CMake files of their own, for use with an install.
if(COMMAND acl_shim_warnings)
  ascendc_library(ascend_c_kernels STATIC ascend_c/kernels.cpp)
  acl_shim_warnings(ascend_c_kernels)
  add_example(ascend_c ascend_c_kernels)

  # This target only tells clang-tidy how its source is compiled.
  add_executable(classify EXCLUDE_FROM_ALL ported_project/sample/main.cpp)
  target_link_libraries(classify PRIVATE ${operator_libraries})
  acl_shim_warnings(classify)
endif()
