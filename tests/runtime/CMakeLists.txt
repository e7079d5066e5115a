target_sources(acl_tests PRIVATE
  bad_handle_test.cpp
  context_test.cpp
  copy_test.cpp
  error_test.cpp
  event_test.cpp
  float16_test.cpp
  freed_memory_test.cpp
  init_test.cpp
  memory_test.cpp
  process_test.cpp
  stream_test.cpp
  tensor_test.cpp
)

add_executable(fresh_process fresh_process.cpp)
target_link_libraries(fresh_process PRIVATE acl_shim::ascendcl acl_shim::ascend_hal)
acl_shim_warnings(fresh_process)
add_dependencies(acl_tests fresh_process)
