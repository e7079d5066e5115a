cmake_policy(PUSH)
cmake_policy(VERSION 3.18)

# acl_shim_add_comparison_test(NAME name COMMAND program [argument...]
#                              RECORDING folder | LOG file
#                              [DEVICE auto|cuda|cpu] [WORKING_DIRECTORY directory]
#                              [COMPARE_OPTIONS option...])
#
# Adds a test that runs the program on acl-shim, and compares its recording or its standard output
# with a stored one. `program` is a target or a path. See docs/ci.md.
function(acl_shim_add_comparison_test)
  cmake_parse_arguments(PARSE_ARGV 0 arg ""
    "NAME;RECORDING;LOG;DEVICE;WORKING_DIRECTORY" "COMMAND;COMPARE_OPTIONS")
  set(here "acl_shim_add_comparison_test(${arg_NAME})")
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "${here}: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  elseif(NOT DEFINED arg_NAME OR NOT DEFINED arg_COMMAND)
    message(FATAL_ERROR "${here}: NAME and COMMAND are required")
  elseif(DEFINED arg_DEVICE AND NOT arg_DEVICE MATCHES "^(auto|cuda|cpu)$")
    message(FATAL_ERROR "${here}: DEVICE is '${arg_DEVICE}'; expected auto, cuda or cpu")
  elseif(NOT TARGET acl_shim::aclshim)
    message(FATAL_ERROR "${here}: this acl-shim was built without the aclshim command, "
      "which needs CLI11, fmt and xxHash")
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

  # Expanding a list would drop empty arguments, so the call is written out with each one quoted.
  set(words "")
  foreach(option IN LISTS arg_COMPARE_OPTIONS)
    string(APPEND words " [==[${option}]==]")
  endforeach()
  string(APPEND words " --")
  set(is_program TRUE)
  foreach(word IN LISTS arg_COMMAND)
    if(is_program AND TARGET "${word}")
      set(word "$<TARGET_FILE:${word}>")
    endif()
    set(is_program FALSE)
    string(APPEND words " [==[${word}]==]")
  endforeach()
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/comparison-test.sh")
  set(results "${CMAKE_CURRENT_BINARY_DIR}/acl-shim-results/${folder}")
  cmake_language(EVAL CODE [[
    add_test(NAME "${arg_NAME}" WORKING_DIRECTORY "${arg_WORKING_DIRECTORY}"
      COMMAND bash "${script}" "$<TARGET_FILE:acl_shim::aclshim>" ${kind} "${expected}" "${results}"
    ]] "${words})")
  if(DEFINED arg_DEVICE)
    set_tests_properties("${arg_NAME}" PROPERTIES ENVIRONMENT ACL_SHIM_DEVICE=${arg_DEVICE})
  endif()
endfunction()

cmake_policy(POP)
