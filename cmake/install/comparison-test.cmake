cmake_policy(PUSH)
cmake_policy(VERSION 3.18)

# acl_shim_add_comparison_test(NAME name COMMAND program [argument...]
#                              RECORDING folder | LOG file
#                              [DEVICE auto|cuda|cpu] [WORKING_DIRECTORY directory]
#                              [COMPARE_OPTIONS option...])
#
# Adds a test that runs the program on acl-shim, and compares its recording or its standard output
# with a stored one. `program` is a target or a path. See docs/guides/ci.md.
function(acl_shim_add_comparison_test)
  cmake_parse_arguments(PARSE_ARGV 0 arg ""
    "NAME;RECORDING;LOG;DEVICE;WORKING_DIRECTORY" "COMMAND;COMPARE_OPTIONS")
  set(here "acl_shim_add_comparison_test(${arg_NAME})")
  list(REMOVE_ITEM arg_KEYWORDS_MISSING_VALUES COMPARE_OPTIONS)
  if(arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "${here}: no value follows ${arg_KEYWORDS_MISSING_VALUES}")
  elseif(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "${here}: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  elseif(NOT DEFINED arg_NAME OR NOT DEFINED arg_COMMAND)
    message(FATAL_ERROR "${here}: NAME and COMMAND are required")
  elseif(DEFINED arg_DEVICE AND NOT arg_DEVICE MATCHES "^(auto|cuda|cpu)$")
    message(FATAL_ERROR "${here}: DEVICE is '${arg_DEVICE}'; expected auto, cuda or cpu")
  elseif(NOT TARGET acl_shim::aclshim)
    message(FATAL_ERROR "${here}: this acl-shim was built without the aclshim command, "
      "which needs minizip, zlib, CLI11, fmt, libelf and xxHash")
  elseif(DEFINED arg_RECORDING AND NOT DEFINED arg_LOG)
    set(kind RECORDING)
  elseif(DEFINED arg_LOG AND NOT DEFINED arg_RECORDING)
    set(kind LOG)
  else()
    message(FATAL_ERROR "${here}: expected one of RECORDING and LOG")
  endif()
  get_filename_component(expected "${arg_${kind}}" ABSOLUTE)
  # The digest keeps apart names that differ only in punctuation.
  string(REGEX REPLACE "[^A-Za-z0-9_.-]|^[.]" "_" folder "${arg_NAME}")
  if(NOT folder STREQUAL arg_NAME)
    string(MD5 digest "${arg_NAME}")
    string(APPEND folder "-${digest}")
  endif()
  if(NOT DEFINED arg_WORKING_DIRECTORY)
    set(arg_WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  endif()

  # A list would drop empty arguments, and join those after a lone bracket or a backslash. So the
  # call is written out, with each one as a quoted reference to its ARGVn.
  set(options "")
  set(command "")
  math(EXPR last "${ARGC} - 1")
  foreach(index RANGE ${last})
    set(word "${ARGV${index}}")
    if(word MATCHES "^(NAME|RECORDING|LOG|DEVICE|WORKING_DIRECTORY|COMMAND|COMPARE_OPTIONS)$")
      set(keyword "${word}")
    elseif(keyword MATCHES "^COMPARE_OPTIONS$")
      string(APPEND options " \"\${ARGV${index}}\"")
    elseif(keyword MATCHES "^COMMAND$" AND command STREQUAL "" AND TARGET "${word}")
      set(command " $<TARGET_FILE:${word}>")
    elseif(keyword MATCHES "^COMMAND$")
      string(APPEND command " \"\${ARGV${index}}\"")
    endif()
  endforeach()
  # Not the test's ENVIRONMENT property, which the caller may replace.
  set(launcher "")
  if(DEFINED arg_DEVICE)
    set(launcher env ACL_SHIM_DEVICE=${arg_DEVICE})
  endif()
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/comparison-test.sh")
  set(results "${CMAKE_CURRENT_BINARY_DIR}/acl-shim-results/${folder}")
  cmake_language(EVAL CODE [[
    add_test(NAME "${arg_NAME}" WORKING_DIRECTORY "${arg_WORKING_DIRECTORY}"
      COMMAND ${launcher} bash "${script}" "$<TARGET_FILE:acl_shim::aclshim>"
      ${kind} "${expected}" "${results}"
    ]] "${options} -- ${command})")
endfunction()

cmake_policy(POP)
