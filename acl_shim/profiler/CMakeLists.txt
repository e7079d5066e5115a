include("${PROJECT_SOURCE_DIR}/cmake/Nvtx.cmake")

# A library of its own, so that no other part of the core can include CUDA's headers.
add_library(acl_shim_nvtx STATIC nvtx.cpp)
target_include_directories(acl_shim_nvtx PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(acl_shim_nvtx PRIVATE
  ACL_SHIM_HAVE_NVTX=$<TARGET_EXISTS:acl_shim_nvtx_headers>)
target_link_libraries(acl_shim_nvtx PRIVATE $<TARGET_NAME_IF_EXISTS:acl_shim_nvtx_headers>)
set_target_properties(acl_shim_nvtx PROPERTIES CXX_VISIBILITY_PRESET hidden)
acl_shim_warnings(acl_shim_nvtx)

target_link_libraries(acl_shim_objects PRIVATE acl_shim_nvtx)
