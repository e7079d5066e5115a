find_package(ZLIB REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
target_sources(acl_tests PRIVATE ${sources})
target_compile_definitions(acl_tests PRIVATE ACL_SHIM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(acl_tests PRIVATE acl_shim::acl_cblas ZLIB::ZLIB)
