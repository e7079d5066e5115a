file(GLOB sources CONFIGURE_DEPENDS *.cpp families/*.cpp)
target_sources(acl_shim_objects PRIVATE ${sources})
