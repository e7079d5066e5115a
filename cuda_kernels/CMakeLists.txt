set(elementwise_kernels
  elementwise/casting_kernel.cu
  elementwise/families/activation.cu
  elementwise/families/binary.cu
  elementwise/families/cast.cu
  elementwise/families/comparison.cu
  elementwise/families/elementary.cu
  elementwise/families/integer.cu
  elementwise/families/movement.cu
  elementwise/families/steps.cu
  elementwise/families/ternary.cu
  elementwise/families/unary.cu
)
add_library(acl_shim_kernels OBJECT
  ${elementwise_kernels}
  elementwise/launch.cpp
  gate/store.cu
  positional/positional.cu
  products/attention.cu
  products/dequantise.cu
  products/linalg.cu
  products/quantised_matmul.cu
  random/random.cu
  rows/normalise.cu
  rows/reduce.cu
  rows/scan.cu
  rows/sort.cu
)
# Kernels that call cudaGraphSetConditional, which an old driver must never see.
add_library(acl_shim_gate_kernels OBJECT gate/gate_node.cu)

foreach(target acl_shim_kernels acl_shim_gate_kernels)
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
  target_link_libraries(${target} PUBLIC acl_shim_headers CUDA::cudart)
  set_target_properties(${target} PROPERTIES
    CXX_VISIBILITY_PRESET hidden CUDA_VISIBILITY_PRESET hidden)
  acl_shim_warnings(${target})
endforeach()

# Both devices fuse a multiply and an add only where the maths says fma, so their bits agree.
set_source_files_properties(${elementwise_kernels} products/linalg.cu
  PROPERTIES COMPILE_OPTIONS --fmad=false)
