target_sources(acl_tests PRIVATE
  build_rules_test.cpp
  built_test.cpp
  capture_rules_test.cpp
  capture_test.cpp
  conditional_test.cpp
  differential/differential_test.cpp
  differential/generator.cpp
  differential/interpreter.cpp
  differential/recorded_program.cpp
  event_reuse_test.cpp
  graph_test.cpp
  hardware_queues_test.cpp
  host_memory_test.cpp
  listing_test.cpp
  loop_test.cpp
  never_blocks_test.cpp
)

find_package(nlohmann_json 3 REQUIRED)
target_link_libraries(acl_tests PRIVATE nlohmann_json::nlohmann_json)
