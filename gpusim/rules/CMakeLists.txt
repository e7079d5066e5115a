add_executable(cuda_rules
  main.cpp capture_rules.cpp graph_rules.cpp mapping_rules.cpp memory_rules.cpp
  condition_kernels.cu kernels.cu)
target_include_directories(cuda_rules PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(cuda_rules PRIVATE CUDA::cudart Threads::Threads)
acl_shim_warnings(cuda_rules)

add_test(NAME gpusim.rules COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check_rules.sh"
  $<TARGET_FILE:gpusim> $<TARGET_FILE:cuda_rules>)
set_tests_properties(gpusim.rules PROPERTIES TIMEOUT 300)
