target_sources(acl_tests PRIVATE
  abort_test.cpp
  bounds_test.cpp
  callback_test.cpp
  event_status_test.cpp
  failure_property_test.cpp
  failure_scope_test.cpp
  failure_test.cpp
  fork_test.cpp
  stall_test.cpp
  task_group_test.cpp
  value_test.cpp
)
