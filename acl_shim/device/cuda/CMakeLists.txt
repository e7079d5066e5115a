# Loaded at run time, so that the other libraries start where there is no CUDA.
add_library(acl_shim_cuda MODULE
  blas.cpp
  calls.cpp
  cuda_backend.cpp
  custom.cpp
  device_scope.cpp
  diagnosis.cpp
  lowering.cpp
  memory.cpp
  queue.cpp
  staging.cpp
  virtual_memory.cpp
)
target_compile_definitions(acl_shim_cuda PRIVATE ACL_SHIM_VERSION="${PROJECT_VERSION}")
target_link_libraries(acl_shim_cuda PRIVATE acl_shim_kernels ${CMAKE_DL_LIBS})
acl_shim_library(acl_shim_cuda)
# A libcudart or libcublas beside the module comes first, then the toolkit that built it.
set_property(TARGET acl_shim_cuda APPEND PROPERTY INSTALL_RPATH "${CUDAToolkit_LIBRARY_DIR}")

# Whatever links the libraries needs the module at run time.
add_dependencies(acl_shim_core acl_shim_cuda)
