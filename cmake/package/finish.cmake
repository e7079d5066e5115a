# Run by cpack on the staged install: adds what a package has and `cmake --install` does not.
include("${CMAKE_CURRENT_LIST_DIR}/../ToolkitLayout.cmake")

set(stage "${CPACK_TEMPORARY_DIRECTORY}")
set(base "${stage}${CPACK_ACL_SHIM_BASE}")
set(root "${stage}${CPACK_PACKAGING_INSTALL_PREFIX}")

# acl_shim_set_apart(DIRECTORY MODULE...). lib64 goes on the library path, where the libraries that
# we carry would displace those of the user's other programs. So they and their modules lie below it.
function(acl_shim_set_apart directory)
  file(MAKE_DIRECTORY "${root}/lib64/${directory}")
  foreach(name IN LISTS ARGN)
    file(RENAME "${root}/lib64/${name}" "${root}/lib64/${directory}/${name}")
    acl_shim_link("${root}/lib64/${name}" "${root}/lib64/${directory}/${name}")
  endforeach()
endfunction()

# acl_shim_needed(RESULT MODULE PATTERN): the libraries that it links, by their sonames' paths.
function(acl_shim_needed result module pattern)
  file(GET_RUNTIME_DEPENDENCIES MODULES "${root}/lib64/${module}" RESOLVED_DEPENDENCIES_VAR found
    PRE_INCLUDE_REGEXES "${pattern}" PRE_EXCLUDE_REGEXES ".")
  set(${result} "${found}" PARENT_SCOPE)
endfunction()

# Debian has libjpeg.so.62 and Ubuntu has libjpeg.so.8, so a package brings its own.
if(EXISTS "${root}/lib64/libacl_shim_codecs.so")
  acl_shim_needed(libraries libacl_shim_codecs.so "^lib(jpeg|png)")
  acl_shim_set_apart(codecs libacl_shim_codecs.so)
  foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    file(COPY_FILE "${library}" "${root}/lib64/codecs/${name}")
  endforeach()
endif()

if(CPACK_ACL_SHIM_CUDART)
  acl_shim_set_apart(cuda libacl_shim_cuda.so libacl_shim_cuda_gates.so)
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

# Only video needs FFmpeg, so the .deb recommends it. This file tells dpkg-shlibdeps that those
# libraries need no package, and cpack removes it.
if(CPACK_GENERATOR STREQUAL "DEB" AND EXISTS "${root}/lib64/libacl_shim_video.so")
  acl_shim_needed(libraries libacl_shim_video.so "^libav")
  foreach(library IN LISTS libraries)
    string(REGEX REPLACE [[.*/(libav[a-z]+)\.so\.([0-9]+)]] [[\1 \2]] entry "${library}")
    file(APPEND "${stage}/debian/shlibs.local" "${entry}\n")
  endforeach()
endif()
