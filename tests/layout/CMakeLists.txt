add_test(NAME layout COMMAND "${ACL_SHIM_PATH_PYTHON}" -B
  "${CMAKE_CURRENT_SOURCE_DIR}/check_layout.py" "${PROJECT_SOURCE_DIR}")
add_test(NAME layout_planted COMMAND "${ACL_SHIM_PATH_PYTHON}" -B
  "${CMAKE_CURRENT_SOURCE_DIR}/check_layout_test.py")
set_tests_properties(layout layout_planted PROPERTIES TIMEOUT 60)
