find_package(nlohmann_json 3.9 REQUIRED)
find_package(ZLIB REQUIRED)

# The core: all state and all behaviour. Programs link the thin libraries of api/facade instead.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp "${PROJECT_SOURCE_DIR}/core/*.cpp"
  "${PROJECT_SOURCE_DIR}/generated/ops/*.cpp")
list(FILTER sources EXCLUDE REGEX "/(api/facade|device/cuda)/[^/]*$|/(dense_math|cpu/linalg|nvtx)[.]cpp$")
list(FILTER sources EXCLUDE REGEX "/media/(codecs/module|video/ffmpeg)/")

function(acl_shim_core_objects target)
  add_library(${target} OBJECT ${ARGN})
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
  target_compile_definitions(${target} PRIVATE ACL_SHIM_VERSION="${PROJECT_VERSION}")
  target_link_libraries(${target}
    PUBLIC acl_shim_headers Threads::Threads ${CMAKE_DL_LIBS}
    PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB)
  set_target_properties(${target} PROPERTIES
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  acl_shim_warnings(${target})
endfunction()

# Takes the folders that match out of `sources`, and compiles them with that much optimisation.
# -Og takes a third of the time of -O3, which keeps a first build short.
function(acl_shim_optimise level)
  list(JOIN ARGN "|" folders)
  set(part ${sources})
  list(FILTER part INCLUDE REGEX "/(acl_shim|generated)/(${folders})/")
  list(REMOVE_ITEM sources ${part})
  set(sources ${sources} PARENT_SCOPE)
  acl_shim_core_objects(acl_shim_objects_${level} ${part})
  # Small folders would each parse the same headers, so each layer is one unit.
  foreach(source IN LISTS part)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE path)
    string(REGEX REPLACE "^[^/]+/([^/]+)/.*$" "\\1" layer "${path}")
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${layer})
  endforeach()
  if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    # With less inlining, GCC takes the value of an empty std::optional for a mistake.
    target_compile_options(acl_shim_objects_${level} PRIVATE $<$<CONFIG:Release>:-${level}>
      $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  endif()
  # Of the copies of an inline function, the linker keeps the first.
  set(parts $<TARGET_OBJECTS:acl_shim_objects_${level}> ${parts} PARENT_SCOPE)
endfunction()

# These only prepare work that takes far longer than they do.
acl_shim_optimise(Og "ops/(distances|images|linalg|losses|pooling|quantisation|recurrent|resampling)"
  offline/built_ins "api/(cblas|dvpp|ascendcl/offline|ascendcl/single_op)")
acl_shim_optimise(O1 "ops/(attention|indexing|norms|random|reductions|shapes)" offline media)
# Every launch passes through these. Only the loops of the rest gain from -O3.
acl_shim_optimise(O2 api graph ops)
acl_shim_core_objects(acl_shim_objects ${sources})
target_link_libraries(acl_shim_objects INTERFACE ${parts})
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
