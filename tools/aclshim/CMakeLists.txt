find_package(nlohmann_json 3.9 REQUIRED)

add_library(aclshim_formats STATIC array_file.cpp byte_source.cpp named_arrays.cpp wildcard.cpp
  dtype.cpp input_file.cpp line_reader.cpp npy.cpp
  printable.cpp progress.cpp recording.cpp)
target_include_directories(aclshim_formats PUBLIC "${PROJECT_SOURCE_DIR}")
# With no libfmt to load, the command runs on a host that an install is copied to.
target_link_libraries(aclshim_formats PUBLIC fmt::fmt-header-only nlohmann_json::nlohmann_json)
acl_shim_warnings(aclshim_formats)

# What the subcommands need of the machine: the install, the environment, and other programs.
add_library(aclshim_host STATIC install_paths.cpp installed_acl.cpp program.cpp variables.cpp)
target_include_directories(aclshim_host PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(aclshim_host PUBLIC acl_shim_headers fmt::fmt-header-only ${CMAKE_DL_LIBS})
acl_shim_warnings(aclshim_host)

add_subdirectory(compare)

# The rest parses arguments and prints reports, which is quicker to run than to optimise.
add_compile_options(-O1)

# It links no ACL library, so that it starts whichever one is installed, or none.
add_executable(aclshim main.cpp compare_command.cpp doctor_command.cpp run_command.cpp
  shared_options.cpp)
target_compile_definitions(aclshim PRIVATE ACL_SHIM_VERSION="${PROJECT_VERSION}")
target_link_libraries(aclshim PRIVATE aclshim_compare aclshim_formats aclshim_host CLI11::CLI11)
acl_shim_warnings(aclshim)

include(record.cmake)
add_subdirectory(doctor)
add_subdirectory(run)
add_subdirectory(scan)
