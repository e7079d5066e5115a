find_package(nlohmann_json 3.9 REQUIRED)

add_library(aclshim_formats STATIC array_file.cpp byte_source.cpp named_arrays.cpp wildcard.cpp
  dtype.cpp input_file.cpp line_reader.cpp npy.cpp
  printable.cpp progress.cpp recording.cpp recording_patch.cpp)
target_include_directories(aclshim_formats PUBLIC "${PROJECT_SOURCE_DIR}")
# With no libfmt to load, the command runs on a host that an install is copied to.
target_link_libraries(aclshim_formats PUBLIC fmt::fmt-header-only nlohmann_json::nlohmann_json aclshim_writer)
target_sources(aclshim_formats PRIVATE json_file.cpp containers/npz.cpp containers/pickle.cpp
  containers/safetensors.cpp containers/torch_file.cpp containers/torch_objects.cpp
  containers/zip.cpp)
target_link_libraries(aclshim_formats PUBLIC acl_shim_headers
  PRIVATE "${ACL_SHIM_MINIZIP_LIBRARY}" "${ACL_SHIM_ZLIB_LIBRARY}")
acl_shim_warnings(aclshim_formats)

find_package(ZLIB REQUIRED)
# From 0.189, libelf may be built with it.
find_library(ACL_SHIM_LIBZSTD NAMES libzstd.a zstd)
add_library(aclshim_elf STATIC elf_image.cpp)
target_include_directories(aclshim_elf PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(aclshim_elf PUBLIC fmt::fmt-header-only "${ACL_SHIM_LIBELF}" ZLIB::ZLIB
  "$<$<BOOL:${ACL_SHIM_LIBZSTD}>:${ACL_SHIM_LIBZSTD}>")
acl_shim_warnings(aclshim_elf)
install(FILES "${PROJECT_SOURCE_DIR}/cmake/package/NOTICE-libelf" DESTINATION share/doc/acl-shim)
# Its licence, where Debian and Ubuntu keep the text. Packages are built there.
install(FILES /usr/share/common-licenses/LGPL-3 /usr/share/common-licenses/GPL-3
  DESTINATION share/doc/acl-shim/libelf OPTIONAL)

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
add_subdirectory(export)
add_subdirectory(run)
add_subdirectory(scan)
