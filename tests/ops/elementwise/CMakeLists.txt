target_sources(acl_tests PRIVATE
  aliasing_test.cpp
  calls_test.cpp
  foreach_test.cpp
  harness.cpp
  large_test.cpp
  layouts_test.cpp
  reference.cpp
  traffic_test.cpp
  transposes_test.cpp
  types_test.cpp
)
acl_shim_add_device_test(NAME foreach_driver_12_0 DEVICES gpusim
  COMMAND acl_tests --gtest_brief=1 --gtest_filter=Foreach.ALaunchTakes*
  ENVIRONMENT GPUSIM_DRIVER_VERSION=12.0)
