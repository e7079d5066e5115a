find_package(nlohmann_json 3.9 REQUIRED)

add_library(acl_test_cases STATIC case.cpp table.cpp elementwise/reference.cpp)
target_link_libraries(acl_test_cases PUBLIC acl_test_functions nlohmann_json::nlohmann_json)
target_compile_definitions(acl_test_cases PUBLIC ACL_SHIM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
acl_shim_warnings(acl_test_cases)

file(GLOB test_sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(operator_tests ${test_sources} call.cpp placement.cpp row_cases.cpp)
target_link_libraries(operator_tests PRIVATE acl_test_cases acl_test_usage GTest::gtest_main)
acl_shim_warnings(operator_tests)

set(suite operator_tests --gtest_brief=1)
acl_shim_add_device_test(NAME operators COMMAND ${suite} DEVICES cpu TIMEOUT 600)
# With `graph`, an operator that a conditional body cannot hold fails instead of being scheduled.
acl_shim_add_device_test(NAME operators COMMAND ${suite} DEVICES gpu
  ENVIRONMENT ACL_SHIM_MODELS=graph TIMEOUT 900)
# Without the pool, the simulated GPU sees an access just past any tensor or workspace.
acl_shim_add_device_test(NAME operators COMMAND ${suite} DEVICES gpusim
  ENVIRONMENT ACL_SHIM_MODELS=graph ACL_SHIM_MEMORY_POOL=off TIMEOUT 900)

if(ACL_SHIM_HAVE_CUDA)
  add_library(hide_cublas MODULE hide_cublas.cpp)
  target_link_libraries(hide_cublas PRIVATE ${CMAKE_DL_LIBS})
  acl_shim_warnings(hide_cublas)
  acl_shim_add_device_test(NAME without_cublas DEVICES gpusim gpu
    COMMAND ${suite} --gtest_filter=WithoutCublas.*:Products.Of*:Products.Broadcast*:Products.Solve*:*EveryLayout/*mm:*EveryLayout/aclnnConvolution
    ENVIRONMENT LD_PRELOAD=$<TARGET_FILE:hide_cublas> ACL_TEST_CUBLAS_IS_HIDDEN=1)
endif()
