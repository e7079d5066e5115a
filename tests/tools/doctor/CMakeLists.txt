foreach(name faults idle_resize)
  add_library(doctor_${name} MODULE ${name}.cpp)
  target_include_directories(doctor_${name} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_link_libraries(doctor_${name} PRIVATE acl_shim_headers ${CMAKE_DL_LIBS})
  set_target_properties(doctor_${name} PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  acl_shim_warnings(doctor_${name})
endforeach()

set(doctor_test "${ACL_SHIM_NUMPY_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/doctor_test.py")
set(environment "ACL_SHIM_BUILD=${PROJECT_BINARY_DIR}" "PYTHONPATH=${PROJECT_SOURCE_DIR}"
  "CXXFLAGS=${CMAKE_CXX_FLAGS}")
acl_shim_add_device_test(NAME doctor COMMAND ${doctor_test} AnyDevice Host DEVICES cpu
  ENVIRONMENT ${environment})
acl_shim_add_device_test(NAME doctor COMMAND ${doctor_test} AnyDevice SimulatedGpu DEVICES gpusim
  ENVIRONMENT ${environment})
acl_shim_add_device_test(NAME doctor COMMAND ${doctor_test} AnyDevice DEVICES gpu
  ENVIRONMENT ${environment})
