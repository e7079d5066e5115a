# Optimising the tests' own code takes longer than it saves.
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Og>")

include(support/DeviceTests.cmake)
add_subdirectory(support)

# The tests of an enclosing project would lose their environment too.
if(PROJECT_IS_TOP_LEVEL)
  cmake_language(DEFER DIRECTORY "${PROJECT_SOURCE_DIR}"
    CALL acl_shim_isolate_tests "${PROJECT_SOURCE_DIR}")
endif()

set(two_devices GPUSIM_DEVICES=2 ACL_SHIM_CPU_DEVICES=2)

# One suite for every device, against the public API. The directories below add its sources.
add_executable(acl_tests)
target_link_libraries(acl_tests PRIVATE acl_test_support GTest::gtest_main)
acl_shim_warnings(acl_tests)

foreach(directory runtime runtime/memory runtime/streams graph offline media ops/elementwise ops
    ops/random api profiler fidelity examples ascendc install device/launch_path device/cuda reliability device/cpu atc)
  add_subdirectory(${directory})
endforeach()

find_program(ACL_SHIM_PATH_PYTHON python3)
if(ACL_SHIM_PATH_PYTHON)
  add_subdirectory(gpu_check)
  add_subdirectory(docs)
  add_subdirectory(layout)
  add_subdirectory(torch_npu)
endif()

# The command's tests use NumPy, which the first Python on PATH may lack.
foreach(python IN ITEMS "${ACL_SHIM_PATH_PYTHON}" /usr/bin/python3)
  execute_process(COMMAND "${python}" -c "import numpy" RESULT_VARIABLE status ERROR_QUIET)
  if(status EQUAL 0 AND NOT ACL_SHIM_NUMPY_PYTHON)
    set(ACL_SHIM_NUMPY_PYTHON "${python}")
  endif()
endforeach()
if(ACL_SHIM_NUMPY_PYTHON)
  add_subdirectory(pyacl)
endif()
if(TARGET aclshim AND ACL_SHIM_NUMPY_PYTHON)
  add_subdirectory(tools/compare)
  add_subdirectory(tools/recording)
  add_subdirectory(tools/export)
  add_subdirectory(tools/trust)
  add_subdirectory(tools/scan)
  add_subdirectory(tools/doctor)
  add_subdirectory(tools/run)
elseif(ACL_SHIM_REQUIRE_COMMAND)
  message(FATAL_ERROR "The tests of the aclshim command need a Python with NumPy")
else()
  message(STATUS "acl-shim: the aclshim command or NumPy is missing; leaving out its tests")
endif()

# The name of each suite of model tests starts with "Model".
set(models "Model*:*/Model*")
set(suite acl_tests --gtest_brief=1)
acl_shim_add_device_test(NAME api COMMAND ${suite} --gtest_filter=-${models}
  ENVIRONMENT ${two_devices} TIMEOUT 600)
acl_shim_add_device_test(NAME models COMMAND ${suite} --gtest_filter=${models}
  ENVIRONMENT ${two_devices} TIMEOUT 600)
# The differential test chooses the scheduler for itself.
acl_shim_add_device_test(NAME models_scheduler
  COMMAND ${suite} --gtest_filter=${models}-ModelDifferential.*
  DEVICES gpusim gpu ENVIRONMENT ACL_SHIM_MODELS=scheduler ${two_devices} TIMEOUT 600)
acl_shim_add_device_test(NAME models_permissive COMMAND ${suite} --gtest_filter=${models}
  DEVICES gpusim ENVIRONMENT GPUSIM_UNCONFIRMED=permissive GPUSIM_SEED=2 TIMEOUT 600)
acl_shim_add_device_test(NAME models_random_queues
  COMMAND ${suite} --gtest_filter=ModelHardwareQueues.*
  DEVICES gpusim ENVIRONMENT GPUSIM_RANDOM_QUEUES=1 GPUSIM_SEED=3)

# CTest hides the output of a skipped test, so the reason is printed at the end of the run.
if(ACL_SHIM_HAVE_CUDA)
  file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/CTestCustom.cmake" CONTENT
    "set(CTEST_CUSTOM_POST_TEST [[\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/require_gpu\"]])\n")
endif()
