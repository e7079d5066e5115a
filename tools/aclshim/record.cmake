# Runs recorded calls, for replay and for compare's reference.
add_library(aclshim_rerun STATIC
  model_description.cpp
  replay_call.cpp
  replay_device.cpp
  replay_float64.cpp
  replay_memory.cpp
  replay_model.cpp
  replay_operator.cpp
  replay_random.cpp
  rerun.cpp
)
target_link_libraries(aclshim_rerun PUBLIC aclshim_formats aclshim_host aclshim_writer)
acl_shim_warnings(aclshim_rerun)

target_sources(aclshim PRIVATE record.cpp record_paths.cpp replay.cpp)
target_link_libraries(aclshim PRIVATE aclshim_rerun)
add_dependencies(aclshim aclshim_recorder)
