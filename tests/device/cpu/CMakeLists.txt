add_executable(cpu_memory_test limits_test.cpp poison_test.cpp
  "${PROJECT_SOURCE_DIR}/acl_shim/device/cpu/host_limits.cpp"
  "${PROJECT_SOURCE_DIR}/acl_shim/device/cpu/poison.cpp")
target_link_libraries(cpu_memory_test PRIVATE acl_test_support GTest::gtest_main)
acl_shim_warnings(cpu_memory_test)
acl_shim_add_device_test(NAME cpu_memory COMMAND cpu_memory_test --gtest_brief=1 DEVICES cpu)
