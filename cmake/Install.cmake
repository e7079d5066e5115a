# The install tree has the shape of a CANN toolkit directory, and can be moved. The libraries
# install themselves, in acl_shim_library.
include(CMakePackageConfigHelpers)

install(DIRECTORY include/ DESTINATION include)
install(FILES cmake/install/set_env.sh DESTINATION .)
install(FILES cmake/install/setenv.bash DESTINATION bin)
install(FILES LICENSE README.md DESTINATION share/doc/acl-shim)
install(DIRECTORY docs DESTINATION share/doc/acl-shim)

# Debian's CMake does not search lib64 for packages.
set(package_directory share/cmake/acl-shim)
install(TARGETS acl_shim_headers EXPORT acl-shim)
install(EXPORT acl-shim NAMESPACE acl_shim:: FILE acl-shim-targets.cmake
  DESTINATION ${package_directory})
write_basic_package_version_file(acl-shim-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/install/acl-shim-config.cmake
  "${PROJECT_BINARY_DIR}/acl-shim-config-version.cmake" DESTINATION ${package_directory})
