# A device compiles each family of positional work in a file of its own. This lists them in
# `out`, and writes those that `folder` lacks. Each includes `header`, and calls `space::add_kinds`.
function(acl_shim_positional_sources out folder extension header space)
  file(GLOB families CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/core/positional/*.h")
  set(sources "")
  foreach(path IN LISTS families)
    cmake_path(GET path STEM family)
    set(source "${PROJECT_SOURCE_DIR}/${folder}/${family}.${extension}")
    if(NOT EXISTS "${source}")
      set(source "${CMAKE_CURRENT_BINARY_DIR}/positional/${family}.${extension}")
      file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [=[
#include "core/positional/@family@.h"
#include "@folder@/@header@"

[[maybe_unused]] static const bool kIsAdded =
    acl_shim::@space@::add_kinds(acl_shim::@family@_family::Kinds{});
]=])
    endif()
    list(APPEND sources "${source}")
  endforeach()
  set(${out} "${sources}" PARENT_SCOPE)
endfunction()
