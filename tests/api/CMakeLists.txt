target_sources(acl_tests PRIVATE
  data_buffer_test.cpp
  options_test.cpp
  rebinding_test.cpp
  sequences_test.cpp
  tensor_desc_test.cpp
)

target_link_libraries(acl_tests PRIVATE acl_shim::acl_op_compiler)

# What lies below the public API, and the operators of probes.tsv, in a program that holds its own
# copy of the core. So it takes the tests' libraries without the shipped ones behind them.
add_executable(core_tests operator_edge_test.cpp probes.cpp
  ../ops/elementwise/families_test.cpp ../ops/network/inference_test.cpp ../ops/network/layout_test.cpp
  ../ops/network/network_test.cpp built_in_list_test.cpp
  ../../acl_shim/api/facade/facade.cpp ../../generated/probes/planners.cpp)
target_compile_definitions(core_tests PRIVATE ACL_SHIM_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  ACL_SHIM_EXPORT_RUNTIME ACL_SHIM_EXPORT_ARGUMENTS ACL_SHIM_EXPORT_OPERATORS ACL_SHIM_EXPORT_COMPILER
  ACL_SHIM_EXPORT_CBLAS ACL_SHIM_EXPORT_DVPP)
foreach(library acl_test_cases acl_test_functions acl_test_support)
  target_link_libraries(core_tests PRIVATE "$<TARGET_FILE:${library}>")
  add_dependencies(core_tests ${library})
endforeach()
target_link_libraries(core_tests PRIVATE acl_shim_objects GTest::gtest_main GTest::gtest)
# The core looks for the CUDA module beside itself.
set_target_properties(core_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}")
acl_shim_warnings(core_tests)
acl_shim_add_device_test(NAME core COMMAND core_tests --gtest_brief=1 DEVICES cpu)
acl_shim_add_device_test(NAME networks COMMAND core_tests --gtest_brief=1 --gtest_filter=Networks.*
  DEVICES gpusim gpu ENVIRONMENT ACL_SHIM_MODELS=graph)
acl_shim_add_device_test(NAME families COMMAND core_tests --gtest_brief=1 --gtest_filter=Families.*
  DEVICES gpusim gpu)
