target_sources(acl_tests PRIVATE
  batch_test.cpp
  peer_test.cpp
  queries_test.cpp
  reclaim_test.cpp
  registered_test.cpp
  rows_test.cpp
  virtual_memory_test.cpp
)
