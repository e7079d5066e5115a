# `cpack` makes a .tar.gz and a .deb. Each holds one directory with the shape of /usr/local/Ascend.

set(CPACK_GENERATOR TGZ)
find_program(ACL_SHIM_DPKG dpkg)
if(ACL_SHIM_DPKG)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_FILE_NAME "acl-shim-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_VENDOR "The acl-shim project")
set(CPACK_PACKAGE_CONTACT "The acl-shim project")
set(CPACK_PACKAGE_DESCRIPTION
  "Builds and runs programs that were written for ACL, unmodified, on an NVIDIA GPU or the CPU.")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/package/prefix.cmake")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/package/finish.cmake")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3 (>= 3.10)")
if(TARGET acl_shim_video)
  string(REGEX MATCH "^[0-9]+" major "${ACL_SHIM_FFMPEG_libavcodec_VERSION}")
  string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", libavcodec${major}")
endif()
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA
  "${CMAKE_CURRENT_LIST_DIR}/package/debian/postinst" "${CMAKE_CURRENT_LIST_DIR}/package/debian/prerm")

if(ACL_SHIM_HAVE_CUDA)
  file(REAL_PATH "${CUDA_cudart_LIBRARY}" CPACK_ACL_SHIM_CUDART)
  set(CPACK_ACL_SHIM_CUDART_NAME libcudart.so.${CUDAToolkit_VERSION_MAJOR})
  get_target_property(CPACK_ACL_SHIM_MODULE_RPATH acl_shim_cuda INSTALL_RPATH)
  list(JOIN CPACK_ACL_SHIM_MODULE_RPATH ":" CPACK_ACL_SHIM_MODULE_RPATH)
  find_file(CPACK_ACL_SHIM_CUDA_LICENSE NAMES EULA.txt LICENSE
    PATHS "${CUDAToolkit_BIN_DIR}/.." NO_DEFAULT_PATH NO_CACHE)
endif()

# For cmake/wheel/hooks.py.
set(cuda "")
if(ACL_SHIM_HAVE_CUDA)
  set(cuda ${CUDAToolkit_VERSION_MAJOR})
endif()
file(CONFIGURE OUTPUT wheel.json CONTENT [[{"version": "@PROJECT_VERSION@", "cuda": "@cuda@"}]] @ONLY)

include(CPack)
