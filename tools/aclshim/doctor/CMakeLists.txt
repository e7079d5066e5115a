add_library(aclshim_doctor STATIC
  cuda_checks.cpp
  examine.cpp
  probe.cpp
  report.cpp
  self_test.cpp
  shadowing.cpp
)
target_link_libraries(aclshim_doctor PRIVATE aclshim_formats aclshim_host)
acl_shim_warnings(aclshim_doctor)
target_link_libraries(aclshim PRIVATE aclshim_doctor)
