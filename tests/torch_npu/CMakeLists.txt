# Python cannot load libraries that have a sanitizer.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  return()
endif()

# All are slow: their Python is a download of 1.5 GB.
set(root "${CMAKE_CURRENT_BINARY_DIR}/root")
set(oldest 2.10.0)
set(newest 2.10.0.post7)
add_test(NAME torch_npu_set_up COMMAND sh -c [["$0" --install "$1" --prefix "$2" && "$3" $4 && "$3" $5]]
  "${CMAKE_COMMAND}" "${PROJECT_BINARY_DIR}" "${root}"
  "${PROJECT_SOURCE_DIR}/scripts/torch-npu-python.sh" ${oldest} ${newest})
set_tests_properties(torch_npu_set_up PROPERTIES FIXTURES_SETUP torch_npu LABELS slow TIMEOUT 1800)

# add_torch_npu_test(NAME SCRIPT file VERSION release DEVICES device... [CASES case...])
function(add_torch_npu_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "SCRIPT;VERSION" "DEVICES;CASES")
  acl_shim_add_device_test(NAME torch_npu_${name} DEVICES ${arg_DEVICES} TIMEOUT 1800
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/python.sh" "${root}" ${arg_VERSION}
      "${CMAKE_CURRENT_SOURCE_DIR}/${arg_SCRIPT}" ${arg_CASES}
    ENVIRONMENT ${two_devices})
  foreach(device IN LISTS arg_DEVICES)
    set(test torch_npu_${name}.${device})
    if(TEST ${test})
      set_property(TEST ${test} APPEND PROPERTY LABELS slow)
      set_property(TEST ${test} PROPERTY FIXTURES_REQUIRED torch_npu)
    endif()
  endforeach()
endfunction()

foreach(name runtime inference training)
  add_torch_npu_test(${name} SCRIPT test_${name}.py VERSION ${oldest} DEVICES cpu gpu)
  add_torch_npu_test(${name}_newest SCRIPT test_${name}.py VERSION ${newest} DEVICES cpu)
endforeach()
add_torch_npu_test(graphs SCRIPT test_runtime.py VERSION ${oldest} DEVICES gpusim CASES Graphs)
foreach(name inference training)
  add_torch_npu_test(${name}_smallest SCRIPT test_${name}.py VERSION ${oldest} DEVICES gpusim
    CASES Smallest)
endforeach()
