target_sources(acl_tests PRIVATE calls_test.cpp)

if(NOT TARGET acl_shim_nvtx_headers)
  return()
endif()

# Stands where Nsight Systems would. NVTX looks for a tool once, so this has a program of its own.
add_library(nvtx_recorder SHARED recorder.cpp)
target_include_directories(nvtx_recorder PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(nvtx_recorder PRIVATE acl_shim_nvtx_headers)
set_target_properties(nvtx_recorder PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
acl_shim_warnings(nvtx_recorder)

add_executable(nvtx_test nvtx_test.cpp)
target_link_libraries(nvtx_test PRIVATE nvtx_recorder acl_test_support GTest::gtest_main)
acl_shim_warnings(nvtx_test)

set(tool "NVTX_INJECTION64_PATH=$<TARGET_FILE:nvtx_recorder>")
acl_shim_add_device_test(NAME nvtx COMMAND nvtx_test --gtest_filter=Nvtx.*
  ENVIRONMENT ${tool} ACL_SHIM_PROFILE=off)
acl_shim_add_device_test(NAME nvtx_always_on COMMAND nvtx_test --gtest_filter=NvtxAlwaysOn.*
  DEVICES cpu ENVIRONMENT ${tool} ACL_SHIM_PROFILE=True)
