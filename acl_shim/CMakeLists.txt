find_package(nlohmann_json 3.9 REQUIRED)

# The core: all state and all behaviour. Programs link the thin libraries of api/facade instead.
add_library(acl_shim_objects OBJECT
  api/callback.cpp
  api/copies.cpp
  api/copy_batches.cpp
  api/custom_kernel.cpp
  api/data_buffer.cpp
  api/descriptor_text.cpp
  api/descriptors.cpp
  api/device.cpp
  api/device_info.cpp
  api/diagnosis.cpp
  api/event.cpp
  api/executor.cpp
  api/exports.cpp
  api/failure.cpp
  api/init.cpp
  api/last_error.cpp
  api/matmul_weight.cpp
  api/memory.cpp
  api/model.cpp
  api/operator_arguments.cpp
  api/operator_exports.cpp
  api/profiler.cpp
  api/random.cpp
  api/sequences.cpp
  api/stream.cpp
  api/submit.cpp
  api/system_options.cpp
  api/task_group.cpp
  api/tensor_desc.cpp
  api/trace.cpp
  api/transfer.cpp
  api/utilities.cpp
  api/value.cpp
  api/virtual_memory.cpp
  base/data_type.cpp
  base/handle_table.cpp
  base/strand.cpp
  base/thread_pool.cpp
  base/timer.cpp
  device/backend_choice.cpp
  device/tasks/describe.cpp
  device/tasks/random.cpp
  model/borrowed_memory.cpp
  model/build.cpp
  model/capture.cpp
  model/capture_modes.cpp
  model/components.cpp
  model/conditional.cpp
  model/dispatch.cpp
  model/executable.cpp
  model/execution.cpp
  model/flow.cpp
  model/grouping.cpp
  model/listing.cpp
  model/model.cpp
  model/ordering.cpp
  model/planner.cpp
  model/recording.cpp
  model/scheduler.cpp
  model/task_group.cpp
  runtime/abort.cpp
  runtime/backlog.cpp
  runtime/checkpoints.cpp
  runtime/context.cpp
  runtime/custom_kernels.cpp
  runtime/devices.cpp
  runtime/event.cpp
  runtime/exceptions.cpp
  runtime/external_event.cpp
  runtime/failure.cpp
  runtime/failure_log.cpp
  runtime/host_memory.cpp
  runtime/host_task.cpp
  runtime/memory.cpp
  runtime/memory_pool.cpp
  runtime/milestone.cpp
  runtime/reclaim.cpp
  runtime/registered_memory.cpp
  runtime/reports.cpp
  runtime/reservation.cpp
  runtime/spill_file.cpp
  runtime/stream.cpp
  runtime/stream_waits.cpp
  runtime/streams.cpp
  runtime/timestamps.cpp
  runtime/uses.cpp
  runtime/virtual_memory.cpp
)
target_include_directories(acl_shim_objects PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(acl_shim_objects PRIVATE ACL_SHIM_VERSION="${PROJECT_VERSION}")
target_link_libraries(acl_shim_objects
  PUBLIC acl_shim_headers Threads::Threads ${CMAKE_DL_LIBS}
  PRIVATE nlohmann_json::nlohmann_json)
set_target_properties(acl_shim_objects PROPERTIES
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
acl_shim_warnings(acl_shim_objects)

add_subdirectory(device/cpu)
add_subdirectory(ops)
add_subdirectory(profiler)

add_library(acl_shim_core SHARED)
target_link_libraries(acl_shim_core PRIVATE acl_shim_objects)
acl_shim_library(acl_shim_core)

add_subdirectory(api/facade)
if(ACL_SHIM_HAVE_CUDA)
  add_subdirectory(device/cuda)
endif()
