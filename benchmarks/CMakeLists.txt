find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
  message(STATUS "acl-shim: Google Benchmark was not found; leaving out the benchmarks")
  return()
endif()

add_library(acl_benchmark_harness OBJECT harness.cpp)
target_include_directories(acl_benchmark_harness PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(acl_benchmark_harness PUBLIC
  acl_shim::ascendcl acl_shim::nnopbase acl_shim::opapi benchmark::benchmark)
acl_shim_warnings(acl_benchmark_harness)

add_executable(acl_benchmarks ascend_c.cpp attention.cpp elementwise.cpp host_time.cpp images.cpp
  matmul.cpp models.cpp operands.cpp random.cpp rows.cpp suites.cpp)
target_compile_definitions(acl_benchmarks PRIVATE
  ACL_SHIM_BENCHMARK_PEERS=$<IF:$<BOOL:${ACL_SHIM_HAVE_CUDA}>,true,false>)
target_link_libraries(acl_benchmarks PRIVATE acl_benchmark_harness acl_shim::acl_dvpp ascend_c_kernels)
acl_shim_warnings(acl_benchmarks)

# These show only that the benchmarks run; no test depends on a time.
acl_shim_add_device_test(NAME benchmarks_run
  COMMAND acl_benchmarks --side=64 --benchmark_filter=-/10000+/)

if(ACL_SHIM_HAVE_CUDA)
  target_sources(acl_benchmarks PRIVATE peers.cu)
  target_link_libraries(acl_benchmarks PRIVATE CUDA::cudart CUDA::curand)

  add_executable(acl_launch_overhead launch_overhead.cpp)
  target_link_libraries(acl_launch_overhead PRIVATE acl_benchmark_harness acl_null_launch)
  acl_shim_warnings(acl_launch_overhead)
endif()
