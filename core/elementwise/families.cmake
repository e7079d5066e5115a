# A device compiles each family of elementwise functions in a file of its own. This writes those
# files, and lists them in `out`. Each includes `header`, and calls its `space::add_family`.
function(acl_shim_family_sources out extension header space)
  file(GLOB families CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/core/elementwise/*.h")
  list(FILTER families EXCLUDE REGEX "/(function|kinds|library_complex)[.]h$")
  set(sources "")
  foreach(path IN LISTS families)
    cmake_path(GET path STEM family)
    set(source "${CMAKE_CURRENT_BINARY_DIR}/families/${family}.${extension}")
    file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [=[
#include "@header@"
#include "core/elementwise/@family@.h"

[[maybe_unused]] static const bool kIsAdded =
    acl_shim::@space@::add_family(acl_shim::math::@family@_family::Functions{});
]=])
    list(APPEND sources "${source}")
  endforeach()
  set(${out} "${sources}" PARENT_SCOPE)
endfunction()
