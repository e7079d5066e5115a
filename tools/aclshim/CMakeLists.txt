find_package(nlohmann_json 3.9 REQUIRED)

add_library(aclshim_formats STATIC array_file.cpp dtype.cpp input_file.cpp line_reader.cpp npy.cpp
  printable.cpp progress.cpp recording.cpp)
target_include_directories(aclshim_formats PUBLIC "${PROJECT_SOURCE_DIR}")
# With no libfmt to load, the command runs on a host that an install is copied to.
target_link_libraries(aclshim_formats PUBLIC fmt::fmt-header-only nlohmann_json::nlohmann_json)
acl_shim_warnings(aclshim_formats)

add_subdirectory(compare)

# It links no ACL library, so that it starts whichever one is installed, or none.
add_executable(aclshim main.cpp compare_command.cpp)
target_compile_definitions(aclshim PRIVATE ACL_SHIM_VERSION="${PROJECT_VERSION}")
target_link_libraries(aclshim PRIVATE aclshim_compare aclshim_formats CLI11::CLI11)
acl_shim_warnings(aclshim)
install(TARGETS aclshim RUNTIME DESTINATION bin)

include(record.cmake)
add_subdirectory(scan)
