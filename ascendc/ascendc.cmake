# Projects with Ascend C kernels include this from an install, for ascendc_library().
# RUN_MODE and SOC_VERSION change nothing: a kernel is built for both of acl-shim's devices.
if(CMAKE_VERSION VERSION_LESS 3.16)
  message(FATAL_ERROR "acl-shim's ascendc.cmake needs CMake 3.16 or newer")
endif()

# This file has several names.
get_filename_component(acl_shim_here "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
get_filename_component(acl_shim_root "${acl_shim_here}/../../.." ABSOLUTE)
set_property(GLOBAL PROPERTY ACL_SHIM_ASCENDC_COMPILER
  "${acl_shim_root}/lib64/aclshim/ascendc-compile")
set_property(GLOBAL PROPERTY ACL_SHIM_ASCENDC_INCLUDES "${acl_shim_root}/tools/tikcpp/include")
set_property(GLOBAL PROPERTY ACL_SHIM_ASCENDC_RUNTIME acl_shim_ascendc_runtime)
if(EXISTS "${acl_shim_root}/lib64/libacl_shim_cuda.so")
  set_property(GLOBAL PROPERTY ACL_SHIM_ASCENDC_HAS_CUDA ON)
endif()
if(NOT TARGET acl_shim_ascendc_runtime)
  add_library(acl_shim_ascendc_runtime SHARED IMPORTED GLOBAL)
  set_target_properties(acl_shim_ascendc_runtime PROPERTIES
    IMPORTED_LOCATION "${acl_shim_root}/lib64/libascendcl.so"
    IMPORTED_SONAME libascendcl.so
    INTERFACE_INCLUDE_DIRECTORIES "${acl_shim_root}/include")
endif()

include("${acl_shim_here}/LocalGpus.cmake")
include("${acl_shim_here}/library.cmake")
unset(acl_shim_here)
unset(acl_shim_root)
