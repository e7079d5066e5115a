target_sources(acl_tests PRIVATE
  aliasing_test.cpp
  calls_test.cpp
  harness.cpp
  large_test.cpp
  layouts_test.cpp
  reference.cpp
  traffic_test.cpp
  transposes_test.cpp
  types_test.cpp
)
