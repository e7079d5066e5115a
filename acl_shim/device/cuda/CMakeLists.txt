# Loaded at run time, so that the other libraries start where there is no CUDA.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/gate_library[.]cpp$")
add_library(acl_shim_cuda MODULE ${sources})
set(gpus_with_sass ${CMAKE_CUDA_ARCHITECTURES})
list(TRANSFORM gpus_with_sass REPLACE "-real$" "")
list(FILTER gpus_with_sass INCLUDE REGEX "^[0-9]+$")
list(JOIN gpus_with_sass "," gpus_with_sass)
target_compile_definitions(acl_shim_cuda PRIVATE
  ACL_SHIM_VERSION="${PROJECT_VERSION}" "ACL_SHIM_GPUS_WITH_SASS=${gpus_with_sass}")
target_link_libraries(acl_shim_cuda PRIVATE acl_shim_kernels ${CMAKE_DL_LIBS})
acl_shim_library(acl_shim_cuda)
# A libcudart or libcublas beside the module comes first, then the toolkit that built it.
set_property(TARGET acl_shim_cuda APPEND PROPERTY INSTALL_RPATH "${CUDAToolkit_LIBRARY_DIR}")

# Loaded by the module, where the driver and the runtime are new enough. See conditionals.h.
add_library(acl_shim_cuda_gates MODULE gate_library.cpp)
target_link_libraries(acl_shim_cuda_gates PRIVATE acl_shim_gate_kernels)
acl_shim_library(acl_shim_cuda_gates)

# Whatever links the libraries needs the modules at run time.
add_dependencies(acl_shim_cuda acl_shim_cuda_gates)
add_dependencies(acl_shim_core acl_shim_cuda)
