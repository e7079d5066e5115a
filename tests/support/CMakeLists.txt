add_library(acl_test_support STATIC
  buffers.cpp checks.cpp fixture.cpp gate.cpp host.cpp integers.cpp models.cpp tensors.cpp)
target_include_directories(acl_test_support PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(acl_test_support PUBLIC
  acl_shim::ascendcl acl_shim::nnopbase acl_shim::opapi
  GTest::gtest Threads::Threads ${CMAKE_DL_LIBS})
acl_shim_warnings(acl_test_support)

add_executable(require_gpu require_gpu.cpp)
target_link_libraries(require_gpu PRIVATE acl_shim::ascendcl)
acl_shim_warnings(require_gpu)
