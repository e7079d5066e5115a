# These build the exported programs with the build's own compiler, flags and libraries.
set(settings "ACL_SHIM_BUILD=${PROJECT_BINARY_DIR}" "CMAKE=${CMAKE_COMMAND}"
  "CXX=${CMAKE_CXX_COMPILER}" "CXXFLAGS=${CMAKE_CXX_FLAGS}"
  "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/tools/recording")
acl_shim_add_device_test(NAME export
  COMMAND "${ACL_SHIM_NUMPY_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/export_test.py"
  DEVICES cpu ENVIRONMENT ${settings} TIMEOUT 300)
