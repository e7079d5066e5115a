# The core: all state and all behaviour. Programs link the thin libraries of api/facade instead.
add_library(acl_shim_objects OBJECT
  api/random.cpp
  base/data_type.cpp
  device/elementwise_task.cpp
  device/random_task.cpp
)
target_include_directories(acl_shim_objects PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(acl_shim_objects PUBLIC acl_shim_headers Threads::Threads ${CMAKE_DL_LIBS})
set_target_properties(acl_shim_objects PROPERTIES
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
acl_shim_warnings(acl_shim_objects)

add_subdirectory(device/cpu)
add_subdirectory(ops)

add_library(acl_shim_core SHARED)
target_link_libraries(acl_shim_core PRIVATE acl_shim_objects)
acl_shim_library(acl_shim_core)

add_subdirectory(api/facade)
