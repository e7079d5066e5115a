target_sources(acl_tests PRIVATE reported_test.cpp)
