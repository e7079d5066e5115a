# Finds the CUDA toolkit, sets ACL_SHIM_HAVE_CUDA and enables the CUDA language.

set(ACL_SHIM_HAVE_CUDA OFF)

function(acl_shim_without_cuda reason)
  if(ACL_SHIM_CUDA STREQUAL "AUTO")
    message(STATUS "acl-shim: ${reason}; building the CPU device only")
  else()
    message(FATAL_ERROR "ACL_SHIM_CUDA is ${ACL_SHIM_CUDA}, but ${reason}")
  endif()
endfunction()

if(NOT ACL_SHIM_CUDA)
  message(STATUS "acl-shim: ACL_SHIM_CUDA is OFF; building the CPU device only")
  return()
endif()

# NVIDIA's packages install here and leave PATH alone.
if(NOT CMAKE_CUDA_COMPILER AND NOT DEFINED ENV{CUDACXX})
  find_program(ACL_SHIM_NVCC nvcc HINTS ENV CUDA_HOME ENV CUDA_PATH PATH_SUFFIXES bin
    PATHS /usr/local/cuda)
  if(ACL_SHIM_NVCC)
    file(REAL_PATH "${ACL_SHIM_NVCC}" nvcc)
    set(ENV{CUDACXX} "${nvcc}")
  endif()
endif()

include(CheckLanguage)
check_language(CUDA)
if(NOT CMAKE_CUDA_COMPILER)
  # check_language caches a miss, which would hide a toolkit that is installed later.
  unset(CMAKE_CUDA_COMPILER CACHE)
  acl_shim_without_cuda("no working CUDA toolkit was found")
  return()
endif()

execute_process(COMMAND "${CMAKE_CUDA_COMPILER}" --version OUTPUT_VARIABLE nvcc_banner)
string(REGEX MATCH "release ([0-9]+\\.[0-9]+)" _ "${nvcc_banner}")
if(CMAKE_MATCH_1 VERSION_LESS 12.4)
  acl_shim_without_cuda("the CUDA toolkit is ${CMAKE_MATCH_1}, and 12.4 or newer is needed")
  return()
endif()

# The list is not named "architectures", which CMake 3.22 would take for its own.
if(ACL_SHIM_ALL_GPUS)
  execute_process(COMMAND "${CMAKE_CUDA_COMPILER}" --list-gpu-code OUTPUT_VARIABLE known)
  # The PTX of sm_90 serves the GPUs that the toolkit does not know.
  set(gpu_codes 75-real 80-real 86-real 89-real 90)
  foreach(gpu 100 120)
    if(known MATCHES "sm_${gpu}\n")
      list(APPEND gpu_codes ${gpu}-real)
    endif()
  endforeach()
  set(CMAKE_CUDA_ARCHITECTURES "${gpu_codes}" CACHE STRING "GPUs to compile for" FORCE)
elseif(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
  # PTX for the oldest supported GPU runs on every later one. SASS for this machine's GPUs spares
  # them the first-run compile, and works with a driver that is older than the toolkit.
  acl_shim_local_gpus(gpu_codes "${CMAKE_CUDA_COMPILER}")
  list(TRANSFORM gpu_codes APPEND -real)
  list(PREPEND gpu_codes 75-virtual)
  set(CMAKE_CUDA_ARCHITECTURES "${gpu_codes}" CACHE STRING "GPUs to compile for")
endif()

# A shared cudart and plain PTX are what lets the simulated GPU run the module that ships.
set(CMAKE_CUDA_RUNTIME_LIBRARY Shared)
set(CMAKE_CUDA_STANDARD 17)
set(CMAKE_CUDA_STANDARD_REQUIRED ON)
enable_language(CUDA)
find_package(CUDAToolkit REQUIRED)
add_compile_options("$<$<COMPILE_LANGUAGE:CUDA>:--no-compress>")

set(ACL_SHIM_HAVE_CUDA ON)
message(STATUS "acl-shim: building the CUDA device with CUDA ${CUDAToolkit_VERSION}, "
  "for ${CMAKE_CUDA_ARCHITECTURES}")
