file(GLOB compiler_sources CONFIGURE_DEPENDS compiler/*.cpp)
add_executable(ascendc-compile ${compiler_sources})
target_include_directories(ascendc-compile PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_options(ascendc-compile PRIVATE -O1)  # nvcc takes far longer than it does.
# A launcher's path must be known before the build is generated, so it is the same in every
# configuration.
set(directory "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/aclshim")
set_target_properties(ascendc-compile PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${directory}>")
acl_shim_warnings(ascendc-compile)

# For our own kernels, and those of an enclosing project.
include(library.cmake)
set_property(GLOBAL PROPERTY ACL_SHIM_ASCENDC_COMPILER "${directory}/ascendc-compile")
set_property(GLOBAL PROPERTY ACL_SHIM_ASCENDC_INCLUDES
  "${CMAKE_CURRENT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}")
set_property(GLOBAL PROPERTY ACL_SHIM_ASCENDC_RUNTIME acl_shim::ascendcl)

if(PROJECT_IS_TOP_LEVEL AND ACL_SHIM_HAVE_CUDA)
  set(ACL_SHIM_ASCENDC_NVCC "${CMAKE_CUDA_COMPILER}" PARENT_SCOPE)
  set(gpus ${CMAKE_CUDA_ARCHITECTURES})
  list(FILTER gpus INCLUDE REGEX "^[0-9]+(-real)?$")
  list(TRANSFORM gpus REPLACE -real "")
  set(ACL_SHIM_ASCENDC_GPUS "${gpus}" PARENT_SCOPE)
endif()
set_property(GLOBAL PROPERTY ACL_SHIM_ASCENDC_HAS_CUDA ${ACL_SHIM_HAVE_CUDA})

set(cmake_directory tools/tikcpp/ascendc_kernel_cmake)
install(TARGETS ascendc-compile RUNTIME DESTINATION lib64/aclshim)
install(FILES ascendc.cmake library.cmake ../cmake/LocalGpus.cmake DESTINATION ${cmake_directory})
install(DIRECTORY include/ DESTINATION tools/tikcpp/include)
install(FILES ../core/types/half.h ../core/types/host_device.h
  DESTINATION tools/tikcpp/include/core/types)
