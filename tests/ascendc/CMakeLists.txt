ascendc_library(ascendc_test_kernels STATIC calls.asc elsewhere.asc kernels.asc
  namesakes_of_three.asc namesakes_of_two.asc polling.asc scalars.asc)
acl_shim_warnings(ascendc_test_kernels)
target_compile_options(ascendc_test_kernels PRIVATE -O1)

add_executable(ascendc_tests cast_test.cpp copy_test.cpp elementwise_test.cpp faults_test.cpp
  launch_test.cpp operands.cpp polling_test.cpp print_test.cpp reduce_test.cpp select_test.cpp)
target_link_libraries(ascendc_tests PRIVATE
  ascendc_test_kernels ascend_c_kernels acl_test_support GTest::gtest_main)
acl_shim_warnings(ascendc_tests)

set(suite ascendc_tests --gtest_brief=1)
acl_shim_add_device_test(NAME ascendc COMMAND ${suite}
  ENVIRONMENT ${two_devices} TIMEOUT 300)
acl_shim_add_device_test(NAME ascendc_random_queues
  COMMAND ${suite} --gtest_filter=*HardwareQueues.*
  DEVICES gpusim ENVIRONMENT GPUSIM_RANDOM_QUEUES=1 GPUSIM_SEED=3)
# A GPU whose shared memory is half of a core's local memory, and which runs any build's PTX.
acl_shim_add_device_test(NAME ascendc_small_gpu COMMAND ${suite} --gtest_filter=Kernel*
  DEVICES gpusim ENVIRONMENT GPUSIM_COMPUTE_CAPABILITY=120 GPUSIM_MULTIPROCESSORS=4
  ACL_SHIM_MODELS=scheduler TIMEOUT 300)

# clang-tidy cannot parse a kernel, so it reads the headers through this.
add_library(ascendc_headers OBJECT headers.cpp)
target_include_directories(ascendc_headers PRIVATE
  "${PROJECT_SOURCE_DIR}/ascendc/include" "${PROJECT_SOURCE_DIR}")
acl_shim_warnings(ascendc_headers)
