add_executable(cpu_memory_test dense_math_test.cpp limits_test.cpp poison_test.cpp
  "${PROJECT_SOURCE_DIR}/acl_shim/device/cpu/host_limits.cpp"
  "${PROJECT_SOURCE_DIR}/acl_shim/device/cpu/poison.cpp")
target_link_libraries(cpu_memory_test PRIVATE acl_test_support GTest::gtest_main)
foreach(set baseline avx2 avx512)
  target_link_libraries(cpu_memory_test PRIVATE $<TARGET_NAME_IF_EXISTS:acl_shim_dense_${set}>)
endforeach()
acl_shim_warnings(cpu_memory_test)
acl_shim_add_device_test(NAME cpu_memory COMMAND cpu_memory_test --gtest_brief=1 DEVICES cpu)
