# acl_shim_library(TARGET): a shipped library. It exports C symbols only, finds its siblings
# wherever the install is moved, and stays loaded, because its threads outlive dlclose.
function(acl_shim_library target)
  set(exports "${PROJECT_SOURCE_DIR}/cmake/exports.map")
  target_link_options(${target} PRIVATE "LINKER:--version-script=${exports}" LINKER:-z,nodelete)
  set_target_properties(${target} PROPERTIES
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON
    LINK_DEPENDS "${exports}"
    BUILD_RPATH_USE_ORIGIN ON
    INSTALL_RPATH "$ORIGIN")
  acl_shim_warnings(${target})
  install(TARGETS ${target} EXPORT acl-shim LIBRARY DESTINATION lib64)
endfunction()
