add_library(gpusim_control INTERFACE)
target_include_directories(gpusim_control INTERFACE "${PROJECT_SOURCE_DIR}")
target_link_libraries(gpusim_control INTERFACE ${CMAKE_DL_LIBS})

# Writes MACRO(name) for each name that PATTERN's first group finds in a toolkit header.
function(gpusim_list_names header pattern macro output)
  find_file(path ${header} PATHS ${CUDAToolkit_INCLUDE_DIRS} NO_DEFAULT_PATH NO_CACHE REQUIRED)
  file(READ "${path}" text)
  string(REGEX MATCHALL "${pattern}" names "${text}")
  list(TRANSFORM names REPLACE "${pattern}" "${macro}(\\1)")
  list(REMOVE_DUPLICATES names)
  list(JOIN names "\n" names)
  file(CONFIGURE OUTPUT ${output} CONTENT "${names}\n")
endfunction()
gpusim_list_names(cuda_runtime_api.h "CUDARTAPI (cuda[A-Za-z0-9_]+)" GPUSIM_CALL call_names.inc)
gpusim_list_names(driver_types.h "\n +(cudaError[A-Za-z0-9]+|cudaSuccess) +=" GPUSIM_ERROR
  error_names.inc)

math(EXPR toolkit_version "${CUDAToolkit_VERSION_MAJOR} * 1000 + ${CUDAToolkit_VERSION_MINOR} * 10")
add_library(gpusim_options OBJECT options.cpp)
target_compile_definitions(gpusim_options PUBLIC GPUSIM_TOOLKIT_VERSION=${toolkit_version})
target_include_directories(gpusim_options PUBLIC "${PROJECT_SOURCE_DIR}")
acl_shim_warnings(gpusim_options)

add_library(gpusim_runtime OBJECT
  memory.cpp
  violation.cpp
  api/contexts.cpp
  api/cublas.cpp
  api/device.cpp
  api/driver.cpp
  api/graphs.cpp
  api/kernels.cpp
  api/memory.cpp
  api/modules.cpp
  api/streams.cpp
  api/unknown.cpp
  api/virtual_memory.cpp
  blas/gemm.cpp
  ptx/builtins.cpp
  ptx/decoder.cpp
  ptx/floats.cpp
  ptx/grid.cpp
  ptx/module.cpp
  ptx/ops_async.cpp
  ptx/ops_bits.cpp
  ptx/ops_collective.cpp
  ptx/ops_compare.cpp
  ptx/ops_control.cpp
  ptx/ops_float.cpp
  ptx/ops_integer.cpp
  ptx/ops_matrix.cpp
  ptx/ops_memory.cpp
  ptx/ops_move.cpp
  ptx/program.cpp
  ptx/syntax.cpp
  ptx/warp.cpp
  ptx/warp_memory.cpp
  runtime/binaries.cpp
  runtime/conditions.cpp
  runtime/contexts.cpp
  runtime/errors.cpp
  runtime/executable.cpp
  runtime/graph.cpp
  runtime/hardware_queues.cpp
  runtime/injection.cpp
  runtime/printf_buffers.cpp
  runtime/runtime.cpp
  runtime/scheduler.cpp
  runtime/streams.cpp
  runtime/transfers.cpp)
# Its weak definitions contradict the declarations that the other sources include.
set_source_files_properties(api/unknown.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(gpusim_runtime SYSTEM PUBLIC
  ${CUDAToolkit_INCLUDE_DIRS} "${CMAKE_CURRENT_BINARY_DIR}")
# PTX says where arithmetic is fused; the host compiler must not.
target_compile_options(gpusim_runtime PRIVATE -ffp-contract=off -fno-semantic-interposition)
target_link_libraries(gpusim_runtime PRIVATE gpusim_options Threads::Threads)
acl_shim_warnings(gpusim_runtime)

# A stand-in has libcudart's soname, so it stays out of every directory that programs search.
# The arguments after FOLDER are the calls that it lacks.
function(gpusim_add_cudart target version folder)
  set(hidden_symbols ${ARGN} *)  # a CMake list has the semicolons that the linker wants
  set(exports "${CMAKE_CURRENT_BINARY_DIR}/${target}.map")
  configure_file(exports.map.in "${exports}" @ONLY)
  add_library(${target} SHARED api/version.cpp)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME cudart
    SOVERSION ${CUDAToolkit_VERSION_MAJOR}
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}"
    LINK_DEPENDS "${exports}")
  target_compile_definitions(${target} PRIVATE GPUSIM_RUNTIME_VERSION=${version})
  target_link_options(${target} PRIVATE "LINKER:--version-script=${exports}" LINKER:-z,defs)
  target_link_libraries(${target} PRIVATE gpusim_runtime gpusim_options)
  acl_shim_warnings(${target})
endfunction()
include(LaterCalls.cmake)
gpusim_add_cudart(gpusim_cudart ${toolkit_version} gpusim)
gpusim_add_cudart(gpusim_cudart_12_0 12000 gpusim/12000 ${calls_after_12_0})
gpusim_add_cudart(gpusim_cudart_12_2 12020 gpusim/12020 ${calls_after_12_2})

# Once this is preloaded, opening libcublas by name gives it instead.
add_library(gpusim_cublas SHARED blas/status_strings.cpp)
configure_file(blas/exports.map.in cublas_exports.map @ONLY)
set(exports "${CMAKE_CURRENT_BINARY_DIR}/cublas_exports.map")
set_target_properties(gpusim_cublas PROPERTIES
  OUTPUT_NAME cublas
  SOVERSION ${CUDAToolkit_VERSION_MAJOR}
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/gpusim"
  LINK_DEPENDS "${exports}")
target_include_directories(gpusim_cublas SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
target_link_options(gpusim_cublas PRIVATE "LINKER:--version-script=${exports}" LINKER:--no-as-needed)
target_link_libraries(gpusim_cublas PRIVATE gpusim_cudart)
acl_shim_warnings(gpusim_cublas)

add_executable(gpusim launcher.cpp)
target_compile_definitions(gpusim PRIVATE
  GPUSIM_CUDART="$<TARGET_FILE_NAME:gpusim_cudart>"
  GPUSIM_CUBLAS="../gpusim/$<TARGET_FILE_NAME:gpusim_cublas>")
target_link_libraries(gpusim PRIVATE gpusim_options)
add_dependencies(gpusim gpusim_cudart gpusim_cudart_12_0 gpusim_cudart_12_2 gpusim_cublas)
acl_shim_warnings(gpusim)

if(BUILD_TESTING)
  add_subdirectory(rules)
  add_subdirectory(tests)
endif()
