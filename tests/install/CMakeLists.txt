# Programs that are built without a sanitizer cannot load libraries that have one.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  return()
endif()

set(gpusim "")
if(ACL_SHIM_HAVE_CUDA)
  set(gpusim "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/gpusim")
endif()
add_test(NAME moved_install
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/moved_install_test.sh" "${PROJECT_BINARY_DIR}" ${gpusim})
set_tests_properties(moved_install PROPERTIES TIMEOUT 300 ENVIRONMENT
  "CMAKE=${CMAKE_COMMAND};CC=${CMAKE_C_COMPILER};CXX=${CMAKE_CXX_COMPILER};CMAKE_GENERATOR=${CMAKE_GENERATOR}")

# The test compiles these itself; the target tells clang-tidy how.
add_library(install_test_programs OBJECT EXCLUDE_FROM_ALL consumer.c one_state.c)
target_link_libraries(install_test_programs PRIVATE acl_shim_headers)
