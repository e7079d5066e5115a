target_sources(acl_tests PRIVATE
  data_buffer_test.cpp
  options_test.cpp
  rebinding_test.cpp
  sequences_test.cpp
  tensor_desc_test.cpp
)

target_link_libraries(acl_tests PRIVATE acl_shim::acl_op_compiler)

# The operators of probes.tsv, in a program that holds its own copy of the core. So it takes the
# support library without the shipped libraries behind it.
add_executable(operator_edge_test
  operator_edge_test.cpp probes.cpp "${PROJECT_SOURCE_DIR}/acl_shim/api/facade/facade.cpp")
target_compile_definitions(operator_edge_test PRIVATE
  ACL_SHIM_EXPORT_RUNTIME ACL_SHIM_EXPORT_ARGUMENTS ACL_SHIM_EXPORT_OPERATORS)
target_link_libraries(operator_edge_test PRIVATE
  acl_shim_objects "$<TARGET_FILE:acl_test_support>" GTest::gtest_main GTest::gtest)
add_dependencies(operator_edge_test acl_test_support)
acl_shim_warnings(operator_edge_test)
acl_shim_add_device_test(NAME operator_edge COMMAND operator_edge_test --gtest_brief=1 DEVICES cpu)
