# A program of their own: they make their files with libjpeg and libpng, and run as two chips.
find_package(JPEG REQUIRED)
find_package(PNG REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(acl_codec_tests ${sources})
target_link_libraries(acl_codec_tests
  PRIVATE acl_test_support acl_shim::acl_dvpp GTest::gtest_main JPEG::JPEG PNG::PNG)
acl_shim_warnings(acl_codec_tests)

set(suite acl_codec_tests --gtest_brief=1)
acl_shim_add_device_test(NAME codecs COMMAND ${suite} --gtest_filter=-On310P.*)
acl_shim_add_device_test(NAME codecs_310p COMMAND ${suite} --gtest_filter=On310P.*
  DEVICES cpu ENVIRONMENT ACL_SHIM_SOC_NAME=Ascend310P3)
