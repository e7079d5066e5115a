file(GLOB sources CONFIGURE_DEPENDS *.cpp)
target_sources(acl_tests PRIVATE ${sources})
target_link_libraries(acl_tests PRIVATE acl_shim::acl_dvpp)

if(TARGET acl_shim_codecs)
  add_subdirectory(codecs)
endif()
