# Part of acl-shim's build, and also a project of its own, for a host with an Ascend:
#   cmake -S tools/recorder -B build-recorder && cmake --build build-recorder
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  cmake_minimum_required(VERSION 3.22)
  project(aclshim-recorder LANGUAGES CXX)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_UNITY_BUILD ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
  include(../../cmake/Warnings.cmake)
endif()

include(CheckCXXSourceCompiles)
find_package(Threads REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_path(ACL_SHIM_XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
cmake_path(SET root NORMALIZE "${CMAKE_CURRENT_SOURCE_DIR}/../..")

# What the recorder shares with the commands that record and replay.
file(GLOB sources CONFIGURE_DEPENDS format/*.cpp)
add_library(aclshim_writer STATIC ${sources})
target_compile_features(aclshim_writer PUBLIC cxx_std_20)
target_include_directories(aclshim_writer PUBLIC "${root}" "${root}/include")
# A cross compiler must find its own C library first.
target_compile_options(aclshim_writer PRIVATE "-idirafter${ACL_SHIM_XXHASH_INCLUDE_DIR}")
target_link_libraries(aclshim_writer PUBLIC nlohmann_json::nlohmann_json)

file(GLOB sources CONFIGURE_DEPENDS state/*.cpp wrappers/*.cpp)
add_library(aclshim_recorder MODULE ${sources})
# Its time goes on waits, and on the writer's hashes.
target_compile_options(aclshim_recorder PRIVATE -Og)
target_link_libraries(aclshim_recorder PRIVATE aclshim_writer Threads::Threads ${CMAKE_DL_LIBS})
set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
target_link_options(aclshim_recorder PRIVATE "LINKER:--version-script=${exports}")
set_target_properties(aclshim_recorder PROPERTIES LINK_DEPENDS "${exports}")

# A preloaded libstdc++ would take the place of a newer one that the program brings, as conda's do.
set(CMAKE_REQUIRED_LINK_OPTIONS -static-libstdc++)
check_cxx_source_compiles("int main() { delete new int; }" ACL_SHIM_HAVE_STATIC_LIBSTDCXX)
unset(CMAKE_REQUIRED_LINK_OPTIONS)
if(ACL_SHIM_HAVE_STATIC_LIBSTDCXX AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_link_options(aclshim_recorder PRIVATE -static-libstdc++)
endif()

foreach(target aclshim_writer aclshim_recorder)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON ACL_SHIM_ONE_UNIT ON)
  acl_shim_warnings(${target})
endforeach()

# It is kept apart from the libraries that programs link.
if(CMAKE_LIBRARY_OUTPUT_DIRECTORY)
  set_target_properties(aclshim_recorder PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/aclshim")
endif()
install(TARGETS aclshim_recorder LIBRARY DESTINATION lib64/aclshim)
