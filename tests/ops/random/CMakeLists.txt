target_sources(acl_tests PRIVATE
  counter_test.cpp
  device_parameters_test.cpp
  fixture.cpp
  format_test.cpp
  numbers.cpp
  reference.cpp
  refusals_test.cpp
  statistics_test.cpp
  traffic_test.cpp
  values_test.cpp
)
