# Python cannot load libraries that have a sanitizer.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  return()
endif()

function(add_pyacl_test name)
  acl_shim_add_device_test(NAME pyacl_${name} DEVICES ${ARGN}
    COMMAND "${ACL_SHIM_NUMPY_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py"
    ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python/site-packages" OPENBLAS_NUM_THREADS=1)
endfunction()

foreach(name calls host_memory callbacks)
  add_pyacl_test(${name} cpu gpusim gpu)
endforeach()
foreach(name package exit wrong_arguments)
  add_pyacl_test(${name} cpu)
endforeach()
