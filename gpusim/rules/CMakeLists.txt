file(GLOB sources CONFIGURE_DEPENDS *.cpp *.cu)
add_executable(cuda_rules ${sources})
target_include_directories(cuda_rules PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(cuda_rules PRIVATE CUDA::cudart Threads::Threads ${CMAKE_DL_LIBS})
acl_shim_warnings(cuda_rules)

add_test(NAME gpusim.rules COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check_rules.sh"
  $<TARGET_FILE:gpusim> $<TARGET_FILE:cuda_rules>)
set_tests_properties(gpusim.rules PROPERTIES TIMEOUT 300)
