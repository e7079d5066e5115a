if(NOT ACL_SHIM_HAVE_CUDA)
  return()
endif()

add_library(acl_null_launch OBJECT null_launch.cpp)
target_include_directories(acl_null_launch PRIVATE "${PROJECT_SOURCE_DIR}")
target_include_directories(acl_null_launch SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
target_link_options(acl_null_launch INTERFACE LINKER:--export-dynamic)
acl_shim_warnings(acl_null_launch)

add_executable(launch_path_test launch_path_test.cpp)
target_link_libraries(launch_path_test PRIVATE acl_null_launch acl_test_support GTest::gtest_main)
acl_shim_warnings(launch_path_test)
acl_shim_add_device_test(NAME launch_path COMMAND launch_path_test DEVICES gpusim gpu)
