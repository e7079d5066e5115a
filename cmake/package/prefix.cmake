# Read by cpack, once for each format.
set(CPACK_ACL_SHIM_BASE "")
if(CPACK_GENERATOR STREQUAL "DEB")
  set(CPACK_ACL_SHIM_BASE /opt/acl-shim)
endif()
set(CPACK_PACKAGING_INSTALL_PREFIX "${CPACK_ACL_SHIM_BASE}/ascend-toolkit/latest")
