add_library(doctor_faults MODULE faults.cpp)
target_include_directories(doctor_faults PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(doctor_faults PRIVATE acl_shim_headers ${CMAKE_DL_LIBS})
set_target_properties(doctor_faults PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
acl_shim_warnings(doctor_faults)

set(doctor_test "${ACL_SHIM_NUMPY_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/doctor_test.py")
set(environment "ACL_SHIM_BUILD=${PROJECT_BINARY_DIR}" "PYTHONPATH=${PROJECT_SOURCE_DIR}")
acl_shim_add_device_test(NAME doctor COMMAND ${doctor_test} AnyDevice Host DEVICES cpu
  ENVIRONMENT ${environment})
acl_shim_add_device_test(NAME doctor COMMAND ${doctor_test} AnyDevice SimulatedGpu DEVICES gpusim
  ENVIRONMENT ${environment})
acl_shim_add_device_test(NAME doctor COMMAND ${doctor_test} AnyDevice DEVICES gpu
  ENVIRONMENT ${environment})
