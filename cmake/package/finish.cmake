# Run by cpack on the staged install: adds what a package has and `cmake --install` does not.
include("${CMAKE_CURRENT_LIST_DIR}/../ToolkitLayout.cmake")

set(stage "${CPACK_TEMPORARY_DIRECTORY}")
set(base "${stage}${CPACK_ACL_SHIM_BASE}")
set(root "${stage}${CPACK_PACKAGING_INSTALL_PREFIX}")

# lib64 goes on the library path, where our libcudart would displace that of the user's other CUDA
# programs. So it and the modules get a directory to themselves.
if(CPACK_ACL_SHIM_CUDART)
  file(MAKE_DIRECTORY "${root}/lib64/cuda")
  foreach(name libacl_shim_cuda.so libacl_shim_cuda_gates.so)
    file(RENAME "${root}/lib64/${name}" "${root}/lib64/cuda/${name}")
    acl_shim_link("${root}/lib64/${name}" "${root}/lib64/cuda/${name}")
  endforeach()
  # The toolkit's directory on the machine that built the package means nothing on another.
  file(RPATH_CHANGE FILE "${root}/lib64/cuda/libacl_shim_cuda.so"
    OLD_RPATH "${CPACK_ACL_SHIM_MODULE_RPATH}" NEW_RPATH "$ORIGIN")
  file(COPY_FILE "${CPACK_ACL_SHIM_CUDART}" "${root}/lib64/cuda/${CPACK_ACL_SHIM_CUDART_NAME}")
  file(COPY "${CMAKE_CURRENT_LIST_DIR}/NOTICE" DESTINATION "${root}/share/doc/acl-shim")
  if(CPACK_ACL_SHIM_CUDA_LICENSE)
    file(COPY_FILE "${CPACK_ACL_SHIM_CUDA_LICENSE}" "${root}/share/doc/acl-shim/CUDA-EULA.txt")
  endif()
endif()

# So that the package's top serves as the toolkit too.
file(GLOB entries RELATIVE "${root}" "${root}/*")
acl_shim_link_each("${base}" "${root}" ${entries})

# The commands and pkg-config work with no set-up. CMake searches /opt by itself.
if(CPACK_GENERATOR STREQUAL "DEB")
  acl_shim_link_each("${stage}/usr/bin" "${root}/bin" aclshim atc)
  file(READ "${root}/lib64/pkgconfig/acl-shim.pc" text)
  string(REPLACE [[${pcfiledir}/../..]] "${CPACK_ACL_SHIM_BASE}" text "${text}")
  string(REPLACE [[-L${libdir}]] [[-L${libdir} -Wl,-rpath,${libdir}]] text "${text}")
  file(WRITE "${stage}/usr/share/pkgconfig/acl-shim.pc" "${text}")
endif()
