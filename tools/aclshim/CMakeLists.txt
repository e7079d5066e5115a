find_package(nlohmann_json 3.9 REQUIRED)
find_package(Threads REQUIRED)
# From 0.189, libelf may be built with it.
find_library(ACL_SHIM_LIBZSTD NAMES libzstd.a zstd)

# aclshim_part(TARGET FOLDER...) gives the target those folders' sources, other than the ones that
# use CLI11. They are compiled as one unit, since much of the time goes on the libraries' headers.
function(aclshim_part target)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX "/command[a-z_]*\\.cpp$")
  target_sources(${target} PRIVATE ${sources})
  target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
  set_target_properties(${target} PROPERTIES ACL_SHIM_ONE_UNIT ON)
  acl_shim_warnings(${target})
endfunction()

# Each file becomes a string literal in NAME.inc. It may hold an earlier one, as @NAME@.
foreach(path compare/report/page/page.css compare/report/page/charts.js
    compare/report/page/pictures.js compare/report/page/page.js compare/report/page/page.html
    export/project/CMakeLists.txt export/project/README.md export/project/support.h)
  cmake_path(GET path FILENAME name)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} ${name})
  file(CONFIGURE OUTPUT ${name}.inc CONTENT "R\"file(${${name}})file\"\n" @ONLY)
endforeach()

# Of all that -O3 adds, only vector loops matter here.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  add_compile_options($<$<CONFIG:Release>:-O2> $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>)
endif()

add_library(aclshim_readers STATIC)
aclshim_part(aclshim_readers base readers)
# With no libfmt to load, the command runs on a host that an install is copied to.
target_link_libraries(aclshim_readers PUBLIC aclshim_writer fmt::fmt-header-only
  PRIVATE "${ACL_SHIM_MINIZIP_LIBRARY}" "${ACL_SHIM_LIBELF}" "${ACL_SHIM_ZLIB_LIBRARY}"
  "$<$<BOOL:${ACL_SHIM_LIBZSTD}>:${ACL_SHIM_LIBZSTD}>" ${CMAKE_DL_LIBS})
install(FILES "${PROJECT_SOURCE_DIR}/cmake/package/NOTICE-libelf" DESTINATION share/doc/acl-shim)
# Its licence, where Debian and Ubuntu keep the text. Packages are built there.
install(FILES /usr/share/common-licenses/LGPL-3 /usr/share/common-licenses/GPL-3
  DESTINATION share/doc/acl-shim/libelf OPTIONAL)

add_library(aclshim_compare STATIC)
aclshim_part(aclshim_compare compare replay)
# The vector loop and the scalar one must round alike, on processors with a fused multiply-add too.
target_compile_options(aclshim_compare PRIVATE -ffp-contract=off)
target_link_libraries(aclshim_compare PUBLIC aclshim_readers Threads::Threads)

# The rest parses arguments and prints reports, which is quicker to run than to optimise.
add_compile_options(-O1)

add_library(aclshim_scan STATIC)
aclshim_part(aclshim_scan scan)
target_link_libraries(aclshim_scan PRIVATE aclshim_readers)

# It links no ACL library, so that it starts whichever one is installed, or none.
file(GLOB commands CONFIGURE_DEPENDS */command*.cpp)
add_executable(aclshim main.cpp ${commands})
aclshim_part(aclshim doctor export record)
target_compile_definitions(aclshim PRIVATE ACL_SHIM_VERSION="${PROJECT_VERSION}")
target_compile_options(aclshim PRIVATE -Og)
target_link_libraries(aclshim PRIVATE aclshim_compare aclshim_scan CLI11::CLI11)
add_dependencies(aclshim aclshim_recorder aclshim_redirect)

# It is loaded into shells and the like, apart from the program's libraries. No sanitizer's runtime
# can live there, and libstdc++ would slow every start.
add_library(aclshim_redirect MODULE)
aclshim_part(aclshim_redirect run/redirect)
target_include_directories(aclshim_redirect PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_options(aclshim_redirect PRIVATE -fno-exceptions -fno-sanitize=all)
target_link_options(aclshim_redirect PRIVATE -fno-sanitize=all LINKER:--as-needed)
target_link_libraries(aclshim_redirect PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(aclshim_redirect PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/aclshim")
install(TARGETS aclshim_redirect LIBRARY DESTINATION lib64/aclshim)
