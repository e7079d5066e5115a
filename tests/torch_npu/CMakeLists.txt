# Python cannot load libraries that have a sanitizer.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  return()
endif()

set(root "${CMAKE_CURRENT_BINARY_DIR}/root")
set(install_python "${PROJECT_SOURCE_DIR}/scripts/torch-npu-python.sh")
set(oldest 2.10.0)
set(later 2.10.0.post7 2.13.0)

# Each PyTorch is a download of 1.5 GB, which is kept in the user's cache.
add_test(NAME torch_npu_set_up COMMAND sh -c [["$0" --install "$1" --prefix "$2" && "$3" $4]]
  "${CMAKE_COMMAND}" "${PROJECT_BINARY_DIR}" "${root}" "${install_python}" ${oldest})
set_tests_properties(torch_npu_set_up PROPERTIES FIXTURES_SETUP torch_npu_${oldest} TIMEOUT 1800)
foreach(version IN LISTS later)
  add_test(NAME torch_npu_set_up_${version} COMMAND "${install_python}" ${version})
  set_tests_properties(torch_npu_set_up_${version} PROPERTIES LABELS slow TIMEOUT 1800
    FIXTURES_SETUP torch_npu_${version} FIXTURES_REQUIRED torch_npu_${oldest})
endforeach()

# add_torch_npu_test(NAME [QUICK] VERSION release DEVICES device... CASES module[.class]...)
function(add_torch_npu_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "QUICK" "VERSION" "DEVICES;CASES")
  acl_shim_add_device_test(NAME torch_npu_${name} DEVICES ${arg_DEVICES} TIMEOUT 1800
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/python.sh" "${root}" ${arg_VERSION} -m unittest ${arg_CASES}
    ENVIRONMENT ${two_devices} "PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}")
  foreach(device IN LISTS arg_DEVICES)
    set(test torch_npu_${name}.${device})
    if(TEST ${test})
      set_property(TEST ${test} PROPERTY FIXTURES_REQUIRED torch_npu_${arg_VERSION})
      if(NOT arg_QUICK)
        set_property(TEST ${test} APPEND PROPERTY LABELS slow)
      endif()
    endif()
  endforeach()
endfunction()

foreach(name runtime inference training fused random recurrent formats single_operators)
  add_torch_npu_test(${name} VERSION ${oldest} DEVICES cpu gpu CASES test_${name})
  foreach(version IN LISTS later)
    add_torch_npu_test(${name}_${version} VERSION ${version} DEVICES cpu CASES test_${name})
  endforeach()
endforeach()
add_torch_npu_test(tools VERSION ${oldest} DEVICES cpu CASES test_tools)
add_torch_npu_test(graphs VERSION ${oldest} DEVICES gpusim CASES test_runtime.Graphs)
# In one process, as the imports take much of the time.
add_torch_npu_test(smallest QUICK VERSION ${oldest} DEVICES gpusim
  CASES test_inference.Smallest test_training.Smallest)
add_torch_npu_test(fused_simulated VERSION ${oldest} DEVICES gpusim CASES test_fused)

acl_shim_add_device_test(NAME torch_npu_opinfo DEVICES cpu TIMEOUT 1800
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/python.sh" "${root}" ${oldest} "${CMAKE_CURRENT_SOURCE_DIR}/check_opinfo.py")
set_property(TEST torch_npu_opinfo.cpu PROPERTY FIXTURES_REQUIRED torch_npu_${oldest})
set_property(TEST torch_npu_opinfo.cpu APPEND PROPERTY LABELS slow)
