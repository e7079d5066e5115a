# Loaded at run time, so that the other libraries start on a host without libjpeg and libpng.
# Debian's archives of those are not position-independent, so they cannot be linked in.
find_package(JPEG QUIET)
find_package(PNG 1.6 QUIET)
if(NOT JPEG_FOUND OR NOT PNG_FOUND)
  if(ACL_SHIM_REQUIRE_COMMAND)
    message(FATAL_ERROR "JPEG and PNG need libjpeg-turbo and libpng 1.6")
  endif()
  message(STATUS "acl-shim: libjpeg-turbo or libpng was not found; leaving out JPEG and PNG")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(acl_shim_codecs MODULE ${sources})
target_include_directories(acl_shim_codecs PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(acl_shim_codecs PRIVATE ACL_SHIM_VERSION="${PROJECT_VERSION}")
target_link_libraries(acl_shim_codecs PRIVATE acl_shim_headers JPEG::JPEG PNG::PNG)
acl_shim_library(acl_shim_codecs)
add_dependencies(acl_shim_core acl_shim_codecs)
