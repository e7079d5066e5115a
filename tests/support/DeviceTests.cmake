# acl_shim_add_device_test(NAME name COMMAND program argument...
#                          [DEVICES cpu|gpusim|gpu...] [ENVIRONMENT VAR=value...] [TIMEOUT seconds])
#
# Registers the command once per device, as name.cpu, name.gpusim and name.gpu, each with its
# device as a label. `program` is a target or a path. A build without CUDA gets the first only.
# name.gpu is reported as skipped where there is no GPU; the others never are.
function(acl_shim_add_device_test)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "NAME;TIMEOUT" "COMMAND;DEVICES;ENVIRONMENT")
  if(NOT arg_DEVICES)
    set(arg_DEVICES cpu gpusim gpu)
  endif()
  if(NOT ACL_SHIM_HAVE_CUDA)
    list(REMOVE_ITEM arg_DEVICES gpusim gpu)
  endif()
  if(NOT arg_TIMEOUT)
    set(arg_TIMEOUT 120)
  endif()
  list(POP_FRONT arg_COMMAND program)
  if(TARGET "${program}")
    set(program "$<TARGET_FILE:${program}>")
  endif()

  set(launcher_gpusim "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/gpusim")
  set(launcher_gpu "$<TARGET_FILE:require_gpu>")
  foreach(device IN LISTS arg_DEVICES)
    set(test "${arg_NAME}.${device}")
    set(environment ACL_SHIM_DEVICE=cuda ${arg_ENVIRONMENT})
    if(device STREQUAL "gpusim")
      list(PREPEND environment GPUSIM_UNCONFIRMED=pedantic)
    elseif(device STREQUAL "cpu")
      set(environment ACL_SHIM_DEVICE=cpu ${arg_ENVIRONMENT})
    endif()
    add_test(NAME ${test} COMMAND ${launcher_${device}} "${program}" ${arg_COMMAND})
    set_tests_properties(${test} PROPERTIES
      LABELS ${device} TIMEOUT ${arg_TIMEOUT} ENVIRONMENT "${environment}")
    if(device STREQUAL "gpu")
      set_tests_properties(${test} PROPERTIES SKIP_RETURN_CODE 77)
    endif()
  endforeach()
endfunction()

# Has CTest run ForgetInstall.cmake first, in whichever directory from this one down it starts.
function(acl_shim_isolate_tests directory)
  set_property(DIRECTORY "${directory}" APPEND PROPERTY
    TEST_INCLUDE_FILES "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ForgetInstall.cmake")
  get_directory_property(children DIRECTORY "${directory}" SUBDIRECTORIES)
  foreach(child IN LISTS children)
    acl_shim_isolate_tests("${child}")
  endforeach()
endfunction()
