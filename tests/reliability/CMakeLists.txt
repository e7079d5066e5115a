add_library(acl_test_usage STATIC usage.cpp)
target_link_libraries(acl_test_usage PUBLIC acl_test_support)
acl_shim_warnings(acl_test_usage)

add_executable(stress_test stress_test.cpp)
target_link_libraries(stress_test PRIVATE acl_test_usage GTest::gtest_main)
acl_shim_warnings(stress_test)
acl_shim_add_device_test(NAME stress COMMAND stress_test DEVICES cpu gpu TIMEOUT 600)
acl_shim_add_device_test(NAME stress COMMAND stress_test DEVICES gpusim
  ENVIRONMENT ACL_TEST_OPERATORS=50000 TIMEOUT 600)

add_library(acl_test_functions STATIC fuzz/functions.cpp)
target_link_libraries(acl_test_functions PUBLIC acl_test_support acl_shim::acl_op_compiler
  acl_shim::acl_cblas acl_shim::acl_dvpp)
acl_shim_warnings(acl_test_functions)

add_executable(fuzz_test
  fuzz/caller.cpp
  fuzz/fuzz_test.cpp
  fuzz/image_files.cpp
  fuzz/offline.cpp
  fuzz/rules.cpp
  fuzz/stories.cpp
  fuzz/values.cpp
  fuzz/world.cpp
)
find_package(ZLIB REQUIRED)
target_link_libraries(fuzz_test
  PRIVATE acl_test_functions acl_test_usage GTest::gtest_main ZLIB::ZLIB)
# The thread sanitizer looks for its suppressions among the program's symbols.
set_target_properties(fuzz_test PROPERTIES ENABLE_EXPORTS ON)
acl_shim_warnings(fuzz_test)
# It watches the heap, which the simulator would grow with each kernel that it first decodes.
acl_shim_add_device_test(NAME fuzz COMMAND fuzz_test DEVICES cpu gpusim
  ENVIRONMENT ${two_devices} GPUSIM_DECODE_ALL=1 TIMEOUT 600)

if(NOT ACL_SHIM_HAVE_CUDA)
  return()
endif()

# It may execute a model while another model executes it too. Like its buffers, the workspace of a
# captured product is then shared, which the simulator's cuBLAS would report.
set_property(TEST fuzz.gpusim APPEND PROPERTY ENVIRONMENT LD_PRELOAD=$<TARGET_FILE:hide_cublas>)

add_executable(lost_device_test lost_device_test.cpp)
target_link_libraries(lost_device_test PRIVATE acl_test_support GTest::gtest_main)
acl_shim_warnings(lost_device_test)
acl_shim_add_device_test(NAME lost_device COMMAND lost_device_test DEVICES gpusim)
acl_shim_add_device_test(NAME lost_device_scheduler COMMAND lost_device_test DEVICES gpusim
  ENVIRONMENT ACL_SHIM_MODELS=scheduler)

add_library(acl_aftermath OBJECT aftermath.cpp)
target_link_libraries(acl_aftermath PUBLIC acl_test_support)
target_link_options(acl_aftermath INTERFACE LINKER:--wrap=main,--wrap=exit)
acl_shim_warnings(acl_aftermath)

# add_fault_test(EXAMPLE ARGUMENT...): a slice of fail_each_call.py. scripts/full-check.sh runs all.
function(add_fault_test example)
  add_executable(faulty_${example} "${PROJECT_SOURCE_DIR}/examples/${example}/main.cpp")
  target_link_libraries(faulty_${example} PRIVATE acl_aftermath)
  add_test(NAME faults.${example}.gpusim COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/fail_each_call.py"
    $<TARGET_FILE:gpusim> $<TARGET_FILE:faulty_${example}> ${ARGN})
  set_tests_properties(faults.${example}.gpusim PROPERTIES LABELS gpusim TIMEOUT 600)
endfunction()

add_fault_test(which_device)
add_fault_test(select --every 3)
add_fault_test(random_numbers --every 13)
add_fault_test(ascend_c --every 7 --models auto scheduler)
target_link_libraries(faulty_ascend_c PRIVATE ascend_c_kernels)
add_fault_test(stream_switch --every 13 --models auto scheduler)
add_fault_test(conditional_model --every 31 --models auto scheduler)
