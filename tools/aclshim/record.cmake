target_sources(aclshim PRIVATE
  record.cpp
  record_paths.cpp
  replay.cpp
  replay_device.cpp
  replay_memory.cpp
  replay_operator.cpp
  replay_random.cpp
)
target_link_libraries(aclshim PRIVATE aclshim_writer)
add_dependencies(aclshim aclshim_recorder)
