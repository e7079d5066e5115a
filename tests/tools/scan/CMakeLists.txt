foreach(suite binaries command macros media offline pytorch sources trees unseen)
  add_test(NAME scan_${suite}
    COMMAND "${ACL_SHIM_NUMPY_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/test_${suite}.py")
  set_tests_properties(scan_${suite} PROPERTIES TIMEOUT 300
    ENVIRONMENT "ACLSHIM=$<TARGET_FILE:aclshim>;CXX=${CMAKE_CXX_COMPILER};AR=${CMAKE_AR}")
endforeach()
set_property(TEST scan_media APPEND PROPERTY ENVIRONMENT "CXXFLAGS=${CMAKE_CXX_FLAGS}")
