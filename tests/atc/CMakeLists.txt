# Python cannot load libraries that have a sanitizer.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  return()
endif()

# add_atc_test(NAME [SLOW] [SCRIPT file] [PYTHON onnx|tensorflow] [DEVICES cpu|gpusim...]
#              [ARGUMENTS argument...])
# Runs test_NAME.py as atc_NAME.DEVICE, by default on the CPU device only.
function(add_atc_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "SLOW" "SCRIPT;PYTHON" "DEVICES;ARGUMENTS")
  if(NOT arg_SCRIPT)
    set(arg_SCRIPT test_${name}.py)
  endif()
  if(NOT arg_PYTHON)
    set(arg_PYTHON onnx)
  endif()
  if(NOT arg_DEVICES)
    set(arg_DEVICES cpu)
  endif()
  acl_shim_add_device_test(NAME atc_${name} DEVICES ${arg_DEVICES} TIMEOUT 900
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/python.sh" ${arg_PYTHON}
      "${CMAKE_CURRENT_SOURCE_DIR}/${arg_SCRIPT}" ${arg_ARGUMENTS}
    ENVIRONMENT "ACL_TEST_ROOT=${PROJECT_BINARY_DIR}")
  foreach(device IN LISTS arg_DEVICES)
    set(test atc_${name}.${device})
    if(TEST ${test} AND arg_SLOW)
      set_property(TEST ${test} APPEND PROPERTY LABELS slow)
    endif()
    if(TEST ${test} AND NOT ACL_SHIM_REQUIRE_COMMAND)
      set_property(TEST ${test} PROPERTY SKIP_RETURN_CODE 77)
    endif()
  endforeach()
endfunction()

add_atc_test(fusion)
foreach(name caffe command flags shapes singleop)
  add_atc_test(${name})
endforeach()
add_atc_test(aipp DEVICES cpu gpusim)
add_atc_test(tensorflow SLOW PYTHON tensorflow)
add_atc_test(example DEVICES cpu gpusim)
