find_package(nlohmann_json 3.9 REQUIRED)
find_package(ZLIB REQUIRED)

# The core: all state and all behaviour. Programs link the thin libraries of api/facade instead.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp "${PROJECT_SOURCE_DIR}/core/*.cpp"
  "${PROJECT_SOURCE_DIR}/generated/ops/*.cpp")
list(FILTER sources EXCLUDE REGEX "/(api/facade|device/cuda)/[^/]*$|/(dense_math|cpu/linalg|nvtx)[.]cpp$")
list(FILTER sources EXCLUDE REGEX "/media/(codecs/module|video/ffmpeg)/")
add_library(acl_shim_objects OBJECT ${sources})
target_include_directories(acl_shim_objects PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(acl_shim_objects PRIVATE ACL_SHIM_VERSION="${PROJECT_VERSION}")
target_link_libraries(acl_shim_objects
  PUBLIC acl_shim_headers Threads::Threads ${CMAKE_DL_LIBS}
  PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB)
set_target_properties(acl_shim_objects PROPERTIES
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
acl_shim_warnings(acl_shim_objects)
# A launch passes through all of the runtime's folders, which inline into each other as one unit.
list(FILTER sources INCLUDE REGEX "/acl_shim/runtime/")
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP runtime)

add_subdirectory(device/cpu)
add_subdirectory(profiler)

add_library(acl_shim_core SHARED)
target_link_libraries(acl_shim_core PRIVATE acl_shim_objects)
acl_shim_library(acl_shim_core)

add_subdirectory(api/facade)
add_subdirectory(media/codecs/module)
add_subdirectory(media/video/ffmpeg)
if(ACL_SHIM_HAVE_CUDA)
  add_subdirectory(device/cuda)
endif()
