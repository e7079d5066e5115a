# The install tree has the shape of a CANN toolkit directory, and can be moved. The libraries
# install themselves, in acl_shim_library.
include(CMakePackageConfigHelpers)

install(DIRECTORY include/ DESTINATION include)
install(FILES cmake/install/set_env.sh DESTINATION .)
install(FILES cmake/install/setenv.bash DESTINATION bin)
install(FILES LICENSE README.md README.zh-CN.md CHANGELOG.md CONTRIBUTING.md
  DESTINATION share/doc/acl-shim)
install(FILES cmake/package/NOTICE-third-party DESTINATION share/doc/acl-shim)
# The texts, where Debian and Ubuntu keep them. Packages are built there.
foreach(package libcli11 libeigen3 libfmt libjpeg62-turbo libjpeg-turbo8 libminizip libpng
    librandom123 libxxhash libzstd nlohmann-json3 zlib1g)
  if(EXISTS /usr/share/doc/${package}-dev/copyright)
    file(REAL_PATH /usr/share/doc/${package}-dev/copyright text)
    install(FILES "${text}" RENAME ${package}.txt DESTINATION share/doc/acl-shim/third-party)
  endif()
endforeach()
install(FILES /usr/share/common-licenses/MPL-2.0 DESTINATION share/doc/acl-shim/third-party OPTIONAL)
install(DIRECTORY docs DESTINATION share/doc/acl-shim)

# Debian's CMake does not search lib64 for packages.
set(package_directory share/cmake/acl-shim)
install(TARGETS acl_shim_headers EXPORT acl-shim)
if(TARGET aclshim)
  install(TARGETS aclshim EXPORT acl-shim RUNTIME DESTINATION bin)
endif()
install(EXPORT acl-shim NAMESPACE acl_shim:: FILE acl-shim-targets.cmake
  DESTINATION ${package_directory})
write_basic_package_version_file(acl-shim-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/install/acl-shim-config.cmake cmake/install/comparison-test.cmake
  "${PROJECT_BINARY_DIR}/acl-shim-config-version.cmake" DESTINATION ${package_directory})
install(PROGRAMS cmake/install/comparison-test.sh DESTINATION ${package_directory})

configure_file(cmake/install/acl-shim.pc.in acl-shim.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/acl-shim.pc" DESTINATION lib64/pkgconfig)

# An enclosing project's install gets our files, but not the shape of a toolkit.
if(PROJECT_IS_TOP_LEVEL)
  install(DIRECTORY examples DESTINATION share/doc/acl-shim USE_SOURCE_PERMISSIONS
    PATTERN "build*" EXCLUDE)
  install(CODE "include([[${PROJECT_SOURCE_DIR}/cmake/ToolkitLayout.cmake]])
    acl_shim_lay_out_toolkit([[${CMAKE_SYSTEM_PROCESSOR}]])")
endif()
