# Programs that are built without a sanitizer cannot load libraries that have one.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  return()
endif()

set(gpusim "")
if(ACL_SHIM_HAVE_CUDA)
  set(gpusim "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/gpusim")
endif()

# add_install_test(NAME ARGUMENT...): runs NAME_test.sh.
function(add_install_test name)
  add_test(NAME ${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.sh" ${ARGN})
  set(tools "CMAKE=${CMAKE_COMMAND}" "CTEST=${CMAKE_CTEST_COMMAND}" "CC=${CMAKE_C_COMPILER}"
    "CXX=${CMAKE_CXX_COMPILER}" "CMAKE_GENERATOR=${CMAKE_GENERATOR}")
  set_tests_properties(${name} PROPERTIES LABELS install TIMEOUT 300 ENVIRONMENT "${tools}")
endfunction()

add_install_test(moved_install "${PROJECT_BINARY_DIR}" ${gpusim})

if(PROJECT_IS_TOP_LEVEL)
  add_install_test(layout "${PROJECT_BINARY_DIR}")
  add_install_test(sourced_install "${PROJECT_BINARY_DIR}")
endif()
if(PROJECT_IS_TOP_LEVEL AND TARGET aclshim)
  set(packages "${CMAKE_CURRENT_BINARY_DIR}/packages")
  add_test(NAME remove_packages COMMAND "${CMAKE_COMMAND}" -E rm -rf "${packages}")
  add_test(NAME make_packages COMMAND "${CMAKE_CPACK_COMMAND}"
    --config "${PROJECT_BINARY_DIR}/CPackConfig.cmake" -B "${packages}")
  set_tests_properties(remove_packages make_packages PROPERTIES FIXTURES_SETUP packages)
  set_tests_properties(make_packages PROPERTIES DEPENDS remove_packages)
  add_install_test(packages "${packages}" ${gpusim})
  add_install_test(action "${packages}" ${gpusim})
  set_tests_properties(packages action PROPERTIES FIXTURES_REQUIRED packages)

  # It is packed from this build. scripts/full-check.sh has pip compile one.
  set(wheels "${CMAKE_CURRENT_BINARY_DIR}/wheels")
  add_test(NAME remove_wheel COMMAND "${CMAKE_COMMAND}" -E rm -rf "${wheels}")
  add_test(NAME make_wheel
    COMMAND "${PROJECT_SOURCE_DIR}/scripts/wheel.sh" "${PROJECT_BINARY_DIR}" "${wheels}")
  set_tests_properties(remove_wheel make_wheel PROPERTIES FIXTURES_SETUP wheel)
  set_tests_properties(make_wheel PROPERTIES DEPENDS remove_wheel)
  add_install_test(wheel "${wheels}" ${gpusim})
  set_tests_properties(wheel PROPERTIES FIXTURES_REQUIRED wheel)

  set(nvcc "")
  if(ACL_SHIM_HAVE_CUDA)
    set(nvcc "${CMAKE_CUDA_COMPILER}")
  endif()
  add_install_test(ascendc "${PROJECT_BINARY_DIR}" ${gpusim} ${nvcc})
  add_install_test(comparison_helper "${PROJECT_BINARY_DIR}")
  # Without CUDA or optimisation, as it compiles the whole library again.
  add_install_test(git_url -DACL_SHIM_CUDA=OFF -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-O0)
  set_tests_properties(git_url PROPERTIES TIMEOUT 900 COST 100 LABELS "install;slow")
endif()

# The tests compile these themselves; the target tells clang-tidy how.
add_library(install_test_programs OBJECT EXCLUDE_FROM_ALL consumer.c one_state.c
  simulated.cpp)
target_include_directories(install_test_programs PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(install_test_programs PRIVATE acl_shim_headers)
