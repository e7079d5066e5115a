include("${PROJECT_SOURCE_DIR}/core/elementwise/families.cmake")
acl_shim_family_sources(families cu cuda_kernels/elementwise/family.cuh cuda)
include("${PROJECT_SOURCE_DIR}/core/positional/families.cmake")
acl_shim_positional_sources(positional cuda_kernels/positional cu family.cuh cuda)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cu *.cpp)
list(FILTER sources EXCLUDE REGEX "/gate/gate_node[.]cu$")
add_library(acl_shim_kernels OBJECT ${families} ${positional} ${sources})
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
set_source_files_properties(${families} products/linalg.cu
  PROPERTIES COMPILE_OPTIONS --fmad=false)
