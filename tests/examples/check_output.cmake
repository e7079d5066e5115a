# Runs an example, which must succeed, and checks what it prints.
#   PROGRAM         the example
#   EXPECTED        a README whose console block has its exact output, or
#   PREFIX          the start of its output
#   GRAPH_LAUNCHES  optional: how many graphs the simulated GPU must have launched
cmake_minimum_required(VERSION 3.22)

if(DEFINED GRAPH_LAUNCHES)
  set(ENV{GPUSIM_STATS} 1)
endif()
execute_process(COMMAND "${PROGRAM}"
  RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE errors)
message("${output}${errors}")
if(NOT status EQUAL 0)
  message(FATAL_ERROR "${PROGRAM} ended with: ${status}")
endif()

if(DEFINED PREFIX)
  if(NOT output MATCHES "^${PREFIX}")
    message(FATAL_ERROR "The output does not start with ${PREFIX}")
  endif()
else()
  file(READ "${EXPECTED}" readme)
  if(NOT readme MATCHES "```console\n[$] [^\n]*\n([^`]+)```")
    message(FATAL_ERROR "${EXPECTED} shows no output")
  endif()
  set(expected "${CMAKE_MATCH_1}")
  if(NOT output STREQUAL expected)
    message(FATAL_ERROR "The output should be:\n${expected}")
  endif()
endif()

if(DEFINED GRAPH_LAUNCHES)
  # The library probes the hardware queues with an empty WHILE. Each model has more nodes.
  set(nodes_of_a_probe 3)
  set(launches 0)
  string(REGEX MATCHALL "graph_nodes=[0-9]+ launches=[0-9]+" sizes "${errors}")
  foreach(size IN LISTS sizes)
    string(REGEX MATCH "=([0-9]+) launches=([0-9]+)" ignored "${size}")
    if(CMAKE_MATCH_1 GREATER nodes_of_a_probe)
      math(EXPR launches "${launches} + ${CMAKE_MATCH_2}")
    endif()
  endforeach()
  if(NOT launches EQUAL GRAPH_LAUNCHES)
    message(FATAL_ERROR
      "There were ${launches} graph launches; expected ${GRAPH_LAUNCHES}, one for each execution")
  endif()
endif()
