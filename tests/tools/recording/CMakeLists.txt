# A vendor's library, with an operator that the recorder does not know.
add_library(recording_vendor SHARED vendor_operator.cpp)
target_link_libraries(recording_vendor PUBLIC acl_shim::opapi PRIVATE ${CMAKE_DL_LIBS})

add_library(recording_scenarios OBJECT call_scenarios.cpp model_scenarios.cpp scenarios.cpp)
target_link_libraries(recording_scenarios
  PUBLIC acl_shim::ascendcl acl_shim::opapi recording_vendor Threads::Threads)

# The same scenarios as a program, and as a plug-in whose imports are read-only.
add_executable(recorded_program recorded_program.cpp)
target_link_libraries(recorded_program PRIVATE recording_scenarios)
add_library(recording_plugin MODULE)
target_link_libraries(recording_plugin PRIVATE recording_scenarios)
target_link_options(recording_plugin PRIVATE LINKER:-z,now LINKER:-z,relro)

# These two link no ACL library.
add_executable(late_loading_program late_loading_program.cpp)
add_library(planted_fault MODULE planted_fault.cpp)
target_link_libraries(late_loading_program PRIVATE acl_shim_headers ${CMAKE_DL_LIBS})
target_link_libraries(planted_fault PRIVATE acl_shim_headers ${CMAKE_DL_LIBS})

ascendc_library(recording_kernels STATIC kernels.cpp)
add_executable(kernel_program kernel_program.cpp)
target_link_libraries(kernel_program PRIVATE recording_kernels acl_shim::ascendcl acl_shim::opapi)

add_executable(rerun_program rerun_program.cpp)
target_link_libraries(rerun_program PRIVATE aclshim_compare)

foreach(target kernel_program rerun_program recording_vendor recording_scenarios recorded_program late_loading_program
    planted_fault)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
  acl_shim_warnings(${target})
endforeach()

# add_recording_test(NAME DEVICES device... [CASES case...]) runs NAME_test.py.
function(add_recording_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "DEVICES;CASES")
  acl_shim_add_device_test(NAME recording.${name}
    COMMAND "${ACL_SHIM_NUMPY_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py" ${arg_CASES}
    DEVICES ${arg_DEVICES} ENVIRONMENT "ACL_SHIM_BUILD=${PROJECT_BINARY_DIR}")
endfunction()

add_recording_test(calls DEVICES cpu gpu)
# The simulated GPU is slow to start, so it gets the cases that depend on when work runs.
add_recording_test(calls DEVICES gpusim CASES -k models -k failures -k sides -k kernel)
add_recording_test(devices DEVICES cpu gpusim gpu)
add_recording_test(faults DEVICES cpu)
add_recording_test(limits DEVICES cpu)
add_recording_test(malformed DEVICES cpu)
add_recording_test(models DEVICES cpu gpusim gpu)
add_recording_test(operators DEVICES cpu CASES -k same_bits)
add_recording_test(operators DEVICES gpusim gpu CASES -k agrees)
add_recording_test(patches DEVICES cpu)
add_recording_test(replay DEVICES cpu)
# Its program is Python, which cannot load libraries that have a sanitizer.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  add_recording_test(offline DEVICES cpu gpu)
  add_recording_test(offline DEVICES gpusim CASES -k typed_tensors -k each_form)
  add_recording_test(media DEVICES cpu gpu)
  add_recording_test(media DEVICES gpusim CASES -k every_call -k a_capture)
endif()
