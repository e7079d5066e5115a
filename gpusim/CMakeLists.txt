add_library(gpusim_control INTERFACE)
target_include_directories(gpusim_control INTERFACE
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>" "$<INSTALL_INTERFACE:include>")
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

file(GLOB sources CONFIGURE_DEPENDS *.cpp api/*.cpp blas/*.cpp ptx/*.cpp runtime/*.cpp)
list(FILTER sources EXCLUDE REGEX "/(launcher|options|status_strings|version)[.]cpp$")
add_library(gpusim_runtime OBJECT ${sources})
# Its weak definitions contradict the declarations that the other sources include.
set_source_files_properties(api/unknown.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(gpusim_runtime SYSTEM PUBLIC
  ${CUDAToolkit_INCLUDE_DIRS} "${CMAKE_CURRENT_BINARY_DIR}")
# PTX says where arithmetic is fused; the host compiler must not.
target_compile_options(gpusim_runtime PRIVATE -O2 -ffp-contract=off -fno-semantic-interposition)
target_link_libraries(gpusim_runtime PRIVATE gpusim_options Threads::Threads)
acl_shim_warnings(gpusim_runtime)

# A stand-in has the soname of NVIDIA's library, so it stays out of every directory that programs
# search. The launcher preloads it.
function(gpusim_stand_in target name folder exports_template)
  set(exports "${CMAKE_CURRENT_BINARY_DIR}/${target}.map")
  configure_file(${exports_template} "${exports}" @ONLY)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name}
    SOVERSION ${CUDAToolkit_VERSION_MAJOR}
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib64/${folder}"
    BUILD_WITH_INSTALL_RPATH ON
    INSTALL_RPATH "$ORIGIN"
    LINK_DEPENDS "${exports}")
  target_link_options(${target} PRIVATE "LINKER:--version-script=${exports}")
  acl_shim_warnings(${target})
  if(PROJECT_IS_TOP_LEVEL)
    install(TARGETS ${target} LIBRARY DESTINATION lib64/${folder} NAMELINK_SKIP)
  endif()
endfunction()

# The arguments after FOLDER are the calls that it lacks.
function(gpusim_add_cudart target version folder)
  set(hidden_symbols ${ARGN} *)  # a CMake list has the semicolons that the linker wants
  add_library(${target} SHARED api/version.cpp)
  target_compile_definitions(${target} PRIVATE GPUSIM_RUNTIME_VERSION=${version})
  target_link_options(${target} PRIVATE LINKER:-z,defs)
  target_link_libraries(${target} PRIVATE gpusim_runtime gpusim_options)
  gpusim_stand_in(${target} cudart ${folder} exports.map.in)
endfunction()
include(LaterCalls.cmake)
gpusim_add_cudart(gpusim_cudart ${toolkit_version} gpusim)
gpusim_add_cudart(gpusim_cudart_12_0 12000 gpusim/12000 ${calls_after_12_0})
gpusim_add_cudart(gpusim_cudart_12_2 12020 gpusim/12020 ${calls_after_12_2})

add_library(gpusim_cublas SHARED blas/status_strings.cpp)
target_include_directories(gpusim_cublas SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
target_link_options(gpusim_cublas PRIVATE LINKER:--no-as-needed)
target_link_libraries(gpusim_cublas PRIVATE gpusim_cudart)
gpusim_stand_in(gpusim_cublas cublas gpusim blas/exports.map.in)

add_executable(gpusim launcher.cpp)
target_compile_definitions(gpusim PRIVATE
  GPUSIM_CUDART="$<TARGET_SONAME_FILE_NAME:gpusim_cudart>"
  GPUSIM_CUBLAS="$<TARGET_SONAME_FILE_NAME:gpusim_cublas>")
target_link_libraries(gpusim PRIVATE gpusim_options)
add_dependencies(gpusim gpusim_cudart gpusim_cudart_12_0 gpusim_cudart_12_2 gpusim_cublas)
acl_shim_warnings(gpusim)
add_executable(acl_shim::gpusim ALIAS gpusim)
add_library(acl_shim::gpusim_control ALIAS gpusim_control)
# An enclosing project builds it only on request, so it cannot be part of that one's install.
if(PROJECT_IS_TOP_LEVEL)
  install(TARGETS gpusim gpusim_control EXPORT acl-shim RUNTIME DESTINATION bin)
  install(FILES control.h DESTINATION include/gpusim)
endif()

if(BUILD_TESTING)
  add_subdirectory(rules)
  add_subdirectory(tests)
endif()
