# Run by `cmake --install`. Gives the installed files the other names under which programs look for
# them in a CANN install. All links are relative, and none leads to a directory that holds it, so
# the tree can be moved, archived, and copied with its links followed.
cmake_policy(VERSION 3.22)

# Builds turn these into macros that choose which calls they make. No source gives the release that
# has all of the API that we declare, so they name a recent one. aclsysGetCANNVersion gives the same.
set(acl_shim_toolkit_version 8.5.0)
set(acl_shim_driver_version 25.0.0)

# Never replaces anything, as a real CANN may own the name.
function(acl_shim_link name target)
  if(IS_SYMLINK "${name}" OR EXISTS "${name}")
    return()
  endif()
  cmake_path(GET name PARENT_PATH directory)
  cmake_path(RELATIVE_PATH target BASE_DIRECTORY "${directory}")
  file(MAKE_DIRECTORY "${directory}")
  file(CREATE_LINK "${target}" "${name}" SYMBOLIC)
endfunction()

# acl_shim_link_each(DIRECTORY SOURCE_DIRECTORY ENTRY...)
function(acl_shim_link_each directory source)
  foreach(entry IN LISTS ARGN)
    if(EXISTS "${source}/${entry}")
      acl_shim_link("${directory}/${entry}" "${source}/${entry}")
    endif()
  endforeach()
endfunction()

function(acl_shim_lay_out_toolkit processor)
  cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX NORMALIZE OUTPUT_VARIABLE prefix)
  string(REGEX REPLACE "/+$" "" root "$ENV{DESTDIR}${prefix}")
  cmake_path(ABSOLUTE_PATH root NORMALIZE)

  set(components acllib atc fwkacllib runtime)
  foreach(component IN LISTS components)
    acl_shim_link_each("${root}/${component}" "${root}" include lib64)
  endforeach()
  acl_shim_link_each("${root}/compiler" "${root}" include lib64)
  foreach(component atc compiler)
    acl_shim_link_each("${root}/${component}/bin" "${root}/bin" atc)
  endforeach()
  # Earlier releases had an empty archive, which a search for the library could still find.
  if(EXISTS "${root}/lib64/libacl_dvpp.a")
    file(READ "${root}/lib64/libacl_dvpp.a" archive LIMIT 16)
    if(archive STREQUAL "!<arch>\n")
      file(REMOVE "${root}/lib64/libacl_dvpp.a" "${root}/lib64/stub/libacl_dvpp.a")
    endif()
  endif()
  # On an Ascend these only link. Here they are the libraries, so a program also runs from them.
  acl_shim_link_each("${root}/lib64/stub" "${root}/lib64" libascendcl.so libacl_rt.so
    libnnopbase.so libopapi.so libacl_op_compiler.so libruntime.so libascend_hal.so
    libacl_cblas.so libacl_dvpp.so libhccl.so libge_runner.so libgraph.so libacl_tdt_channel.so
    libmsprofiler.so libacl_shim_core.so)
  acl_shim_link("${root}/driver/lib64/driver" "${root}/lib64")
  if(NOT EXISTS "${root}/driver/version.info")
    file(WRITE "${root}/driver/version.info" "Version=${acl_shim_driver_version}\n")
  endif()
  file(MAKE_DIRECTORY "${root}/opp/vendors")
  foreach(place compiler/tikcpp/ascendc_kernel_cmake ascendc_devkit/tikcpp/samples/cmake)
    acl_shim_link("${root}/${place}" "${root}/tools/tikcpp/ascendc_kernel_cmake")
  endforeach()

  set(architectures ${processor}-linux)
  if(processor STREQUAL "aarch64")
    list(APPEND architectures arm64-linux)
  endif()
  foreach(architecture IN LISTS architectures)
    acl_shim_link_each("${root}/${architecture}" "${root}" bin compiler include lib64
      ${components})
    file(WRITE "${root}/${architecture}/ascend_toolkit_install.info"
      "version=${acl_shim_toolkit_version}\n")
  endforeach()

  # Scripts also climb out of the toolkit, to the directory that CANN calls /usr/local/Ascend.
  # That may be written only if the prefix was chosen to lie in it; otherwise it is built inside.
  if(root MATCHES "^(.*)/ascend-toolkit/latest$")
    set(base "${CMAKE_MATCH_1}")
  else()
    set(base "${root}/Ascend")
    # Under CMake's default prefix, a real CANN may be here.
    if(NOT EXISTS "${base}/ascend-toolkit/latest/lib64/libacl_shim_core.so" AND
        (EXISTS "${base}/ascend-toolkit" OR EXISTS "${base}/cann" OR EXISTS "${base}/driver"))
      message(STATUS "acl-shim: ${base} belongs to another install, and is left alone")
      return()
    endif()
    acl_shim_link_each("${base}/ascend-toolkit/latest" "${root}"
      ascendc_devkit bin compiler include lib64 opp python set_env.sh share tools ${components}
      ${architectures})
  endif()
  acl_shim_link("${base}/ascend-toolkit/set_env.sh" "${root}/set_env.sh")
  acl_shim_link("${base}/cann" "${base}/ascend-toolkit/latest")
  acl_shim_link("${base}/driver" "${root}/driver")
endfunction()
