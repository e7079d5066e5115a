# add_example_test(NAME EXAMPLE [CHECKS VAR=value...] [DEVICES ...] [ENVIRONMENT ...])
# CHECKS are variables of check_output.cmake. The expected output is in the example's README.
function(add_example_test name example)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "CHECKS;DEVICES;ENVIRONMENT")
  list(TRANSFORM arg_CHECKS PREPEND -D)
  acl_shim_add_device_test(NAME example.${name}
    COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:${example}>"
      "-DEXPECTED=${PROJECT_SOURCE_DIR}/examples/${example}/README.md" ${arg_CHECKS}
      -P "${CMAKE_CURRENT_SOURCE_DIR}/check_output.cmake"
    DEVICES ${arg_DEVICES} ENVIRONMENT ${arg_ENVIRONMENT})
endfunction()

foreach(example conditional_model stream_switch select random_numbers ascend_c)
  add_example_test(${example} ${example})
endforeach()
add_example_test(which_device which_device CHECKS PREFIX=CPU DEVICES cpu)
add_example_test(which_device which_device CHECKS PREFIX=CUDA DEVICES gpusim gpu)

# An example that executes models, forced each way.
function(add_model_tests example executions)
  foreach(rules pedantic permissive)
    add_example_test(${example}.graph.${rules} ${example} CHECKS GRAPH_LAUNCHES=${executions}
      DEVICES gpusim ENVIRONMENT ACL_SHIM_MODELS=graph GPUSIM_UNCONFIRMED=${rules})
    add_example_test(${example}.scheduler.${rules} ${example}
      DEVICES gpusim ENVIRONMENT ACL_SHIM_MODELS=scheduler GPUSIM_UNCONFIRMED=${rules})
  endforeach()
  foreach(models graph scheduler)
    add_example_test(${example}.${models} ${example}
      DEVICES gpu ENVIRONMENT ACL_SHIM_MODELS=${models})
  endforeach()
endfunction()

add_model_tests(conditional_model 12)
add_model_tests(stream_switch 2)
add_model_tests(ascend_c 2)
