# Defines the target acl_shim_nvtx_headers if NVTX 3 is found. It is header-only, and needs no CUDA.

option(ACL_SHIM_NVTX "Send profiler marks and ranges to NVTX, if its headers are found" ON)

if(ACL_SHIM_NVTX)
  find_path(ACL_SHIM_NVTX_INCLUDE_DIR nvtx3/nvToolsExt.h
    HINTS ${CUDAToolkit_INCLUDE_DIRS} ENV CUDA_HOME ENV CUDA_PATH
    PATHS /usr/local/cuda PATH_SUFFIXES include)
endif()

if(ACL_SHIM_NVTX AND ACL_SHIM_NVTX_INCLUDE_DIR)
  add_library(acl_shim_nvtx_headers INTERFACE)
  target_include_directories(acl_shim_nvtx_headers SYSTEM INTERFACE "${ACL_SHIM_NVTX_INCLUDE_DIR}")
  target_link_libraries(acl_shim_nvtx_headers INTERFACE ${CMAKE_DL_LIBS})
  message(STATUS "acl-shim: profiling with NVTX from ${ACL_SHIM_NVTX_INCLUDE_DIR}")
else()
  message(STATUS "acl-shim: building without NVTX; the profiler will record nothing")
endif()
