# ACL beside the program's own CUDA code, and on machines unlike the one that built it.
if(NOT ACL_SHIM_HAVE_CUDA)
  return()
endif()

add_executable(neighbours_test contexts_test.cpp loops_test.cpp pinned_test.cpp versions_test.cpp)
set_target_properties(neighbours_test PROPERTIES ENABLE_EXPORTS ON)
target_link_libraries(neighbours_test PRIVATE acl_test_support CUDA::cudart GTest::gtest_main
  ${CMAKE_DL_LIBS})
acl_shim_warnings(neighbours_test)

# The arguments after FILTER are variables, which describe the simulated machine.
function(add_neighbours_test name filter)
  acl_shim_add_device_test(NAME neighbours_${name} DEVICES gpusim
    COMMAND neighbours_test --gtest_brief=1 --gtest_filter=${filter}
    ENVIRONMENT ${ARGN})
endfunction()

set(one_of_three GPUSIM_DEVICES=3 ASCEND_RT_VISIBLE_DEVICES=1)
add_neighbours_test(contexts Contexts.*:Versions.* ${one_of_three})
add_neighbours_test(driver_12_0 Contexts.*:Versions.* ${one_of_three} GPUSIM_DRIVER_VERSION=12.0)
add_neighbours_test(driver_12_3 Versions.* GPUSIM_DRIVER_VERSION=12.3)
add_neighbours_test(runtime_12_0 Versions.* GPUSIM_RUNTIME_VERSION=12.0)
add_neighbours_test(runtime_12_2 Versions.* GPUSIM_RUNTIME_VERSION=12.2)
add_neighbours_test(busy_gpu BusyGpu.* GPUSIM_DEVICES=2 GPUSIM_BUSY_DEVICES=0
  GPUSIM_DRIVER_VERSION=12.3)
add_neighbours_test(loops Loops.*)
add_neighbours_test(own_work OwnCudaWork.*)
add_neighbours_test(one_queue LoopsWithNoRoom.* CUDA_DEVICE_MAX_CONNECTIONS=1)
add_neighbours_test(blocking_launches LoopsWithNoRoom.* CUDA_LAUNCH_BLOCKING=1)
add_neighbours_test(wsl *Pinned* GPUSIM_WSL=1)
acl_shim_add_device_test(NAME neighbours_pinned DEVICES gpusim gpu
  COMMAND neighbours_test --gtest_brief=1 --gtest_filter=*Pinned*)

# Other tests decode only the kernels that they load.
add_neighbours_test(every_kernel_decodes Loops.* GPUSIM_DECODE_ALL=1)

ascendc_library(first_use_plugin SHARED plugin.asc)
add_executable(first_use_test first_use_test.cpp)
target_compile_definitions(first_use_test PRIVATE PLUGIN="$<TARGET_FILE_NAME:first_use_plugin>")
target_link_libraries(first_use_test PRIVATE ascendc_test_kernels acl_test_support
  GTest::gtest_main ${CMAKE_DL_LIBS})
add_dependencies(first_use_test first_use_plugin)
acl_shim_warnings(first_use_test)

# Each case gets a process of its own. The arguments after it are its devices.
function(add_first_use_test case)
  string(MAKE_C_IDENTIFIER ${case} name)
  acl_shim_add_device_test(NAME ${name} DEVICES ${ARGN}
    COMMAND first_use_test --gtest_brief=1 --gtest_filter=${case}
    ENVIRONMENT ACL_SHIM_MODELS=graph GPUSIM_DEVICES=2 TIMEOUT 60)
  set_tests_properties(${name}.gpusim PROPERTIES FAIL_REGULAR_EXPRESSION " 0 tests")
endfunction()

foreach(kind Elementwise Reduction Matmul Convolution AscendC)
  foreach(place BesideALoop BesideAPollingKernel InAModel InAModelBesideALoop)
    add_first_use_test(FirstUse.${place}/${kind} gpusim gpu)
  endforeach()
endforeach()
foreach(case CoversALibraryThatIsOpenedBetweenLoops RefusesALibraryThatIsOpenedBesideALoop
    WaitsForALongKernelOnItsOwnStream AShapeThatHasRunKeepsItsBitsAtAnotherAddressBesideALoop)
  add_first_use_test(Loading.${case} gpusim gpu)
endforeach()
foreach(case TakesOnlyWhatIsUsed CublasServesWheneverItCan HoldsBackALoopOfAnotherThread
    MindsAWaitForAnotherGpu ForgetsAWaitForAnotherGpuOnceItHasEnded DoesWithoutCublas
    CapturesAProductThatThereIsNoRoomToRehearse)
  add_first_use_test(Loading.${case} gpusim)
endforeach()
set_property(TEST Loading_CapturesAProductThatThereIsNoRoomToRehearse.gpusim APPEND PROPERTY
  ENVIRONMENT GPUSIM_UNCONFIRMED=permissive)
set_property(TEST Loading_DoesWithoutCublas.gpusim APPEND PROPERTY
  ENVIRONMENT LD_PRELOAD=$<TARGET_FILE:hide_cublas>)

add_test(NAME neighbours_runtime_calls
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check_runtime_calls.sh" $<TARGET_FILE:acl_shim_cuda>)
