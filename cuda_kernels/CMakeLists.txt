add_library(acl_shim_kernels OBJECT
  launch.h
  elementwise/casting_kernel.cu
  elementwise/launch.cu
  gate/gate_node.cu
  gate/store.cu
  random/random.cu
)
target_include_directories(acl_shim_kernels PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(acl_shim_kernels PUBLIC acl_shim_headers CUDA::cudart)
set_target_properties(acl_shim_kernels PROPERTIES
  LINKER_LANGUAGE CUDA CUDA_VISIBILITY_PRESET hidden)
acl_shim_warnings(acl_shim_kernels)

# Both devices fuse a multiply and an add only where the maths says fma, so their bits agree.
set_source_files_properties(elementwise/casting_kernel.cu elementwise/launch.cu
  PROPERTIES COMPILE_OPTIONS --fmad=false)
