add_executable(npu-smi main.cpp)
target_compile_definitions(npu-smi PRIVATE ACL_SHIM_VERSION="${PROJECT_VERSION}")
target_link_libraries(npu-smi PRIVATE acl_shim::acl_rt)
set_target_properties(npu-smi PROPERTIES
  BUILD_RPATH_USE_ORIGIN ON INSTALL_RPATH "$ORIGIN/../lib64")
acl_shim_warnings(npu-smi)
install(TARGETS npu-smi RUNTIME DESTINATION bin)
