add_test(NAME gpu_check
  COMMAND "${ACL_SHIM_PATH_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/gpu_check_test.py")
set_tests_properties(gpu_check PROPERTIES TIMEOUT 120
  ENVIRONMENT "PYTHONPATH=${PROJECT_SOURCE_DIR}/scripts;GTEST_PROGRAM=$<TARGET_FILE:cpu_memory_test>")
