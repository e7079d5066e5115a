target_sources(acl_tests PRIVATE init_test.cpp)
