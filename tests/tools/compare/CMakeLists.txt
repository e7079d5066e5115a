foreach(suite arrays bad_input containers folders tolerances golden logs recordings reports draws unseen_work whole_runs rounding unspecified)
  add_test(NAME compare_${suite}
    COMMAND "${ACL_SHIM_NUMPY_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/test_${suite}.py")
  set_tests_properties(compare_${suite} PROPERTIES TIMEOUT 300
    ENVIRONMENT "ACLSHIM=$<TARGET_FILE:aclshim>")
endforeach()

add_executable(compare_fuzz fuzz.cpp fuzz_containers.cpp)
target_compile_definitions(compare_fuzz PRIVATE SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(compare_fuzz PRIVATE aclshim_compare)
acl_shim_warnings(compare_fuzz)
add_test(NAME compare_fuzz COMMAND compare_fuzz 3200)
set_tests_properties(compare_fuzz PROPERTIES TIMEOUT 300)
