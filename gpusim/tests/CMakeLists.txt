add_library(gpusim_compute_90_tests OBJECT compute_90_test.cu tensor_core_test.cu)
add_executable(gpusim_tests cublas_test.cu instructions_test.cu kernels_test.cu ordering_test.cu)
# Apart, as it must load with a runtime that lacks calls which the others use.
add_executable(gpusim_machine_tests machines_test.cu printf_test.cu)
set_target_properties(gpusim_compute_90_tests PROPERTIES CUDA_ARCHITECTURES 90-virtual)
set_target_properties(gpusim_tests gpusim_machine_tests PROPERTIES CUDA_ARCHITECTURES 75-virtual)
foreach(target gpusim_compute_90_tests gpusim_tests gpusim_machine_tests)
  target_link_libraries(${target} PRIVATE gpusim_control GTest::gtest_main Threads::Threads)
  acl_shim_warnings(${target})
endforeach()
target_link_libraries(gpusim_tests PRIVATE gpusim_compute_90_tests)

set(suite $<TARGET_FILE:gpusim_tests> --gtest_brief=1)
add_test(NAME gpusim.kernels
  COMMAND gpusim ${suite} --gtest_filter=-Lateness.*:Queues.*:Absent.*:BlasBreach.*:BlasLoad.*)
add_test(NAME gpusim.lateness COMMAND gpusim --delay-ms=3600000 ${suite} --gtest_filter=Lateness.*)
add_test(NAME gpusim.launcher COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check_launcher.sh"
  $<TARGET_FILE:gpusim> $<TARGET_FILE:gpusim_tests> $<TARGET_FILE:cuda_rules>
  $<TARGET_FILE:gpusim_machine_tests>)
set_tests_properties(gpusim.kernels gpusim.lateness gpusim.launcher PROPERTIES TIMEOUT 300)
