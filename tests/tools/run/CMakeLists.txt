set(mocks "${CMAKE_CURRENT_BINARY_DIR}/mocks")

# add_mock_library(FOLDER NAME) makes mocks/FOLDER/lib64/libNAME.so.
function(add_mock_library folder name)
  add_library(mock_${folder}_${name} SHARED mock_cann.c)
  target_compile_definitions(mock_${folder}_${name} PRIVATE LIBRARY_NAME="${name}")
  set_target_properties(mock_${folder}_${name} PROPERTIES
    OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY "${mocks}/${folder}/lib64")
endfunction()

foreach(name ascendcl opapi runtime acl_dvpp acl_dvpp_mpi)
  add_mock_library(cann ${name})
endforeach()
add_mock_library(versioned ascendcl)
target_link_options(mock_versioned_ascendcl PRIVATE
  "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/versions.map")

add_library(mock_large_tls MODULE large_tls.c)
set_target_properties(mock_large_tls PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${mocks}")

# add_mock_program(NAME [LIBRARY]) makes mocks/NAME.
function(add_mock_program name)
  add_executable(mock_${name} cann_program.cpp)
  target_link_libraries(mock_${name} PRIVATE ${ARGN} ${CMAKE_DL_LIBS})
  if(ARGN)
    target_compile_definitions(mock_${name} PRIVATE LINKS_ACL)
  endif()
  set_target_properties(mock_${name} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "${mocks}")
  acl_shim_warnings(mock_${name})
endfunction()

add_mock_program(opens)
add_mock_program(rpath mock_cann_ascendcl)
add_mock_program(runpath mock_cann_ascendcl)
add_mock_program(versions mock_versioned_ascendcl)
target_link_options(mock_rpath PRIVATE LINKER:--disable-new-dtags)
target_link_options(mock_runpath PRIVATE LINKER:--enable-new-dtags)

set(run_test "${ACL_SHIM_NUMPY_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/run_test.py")
set(environment "ACL_SHIM_BUILD=${PROJECT_BINARY_DIR}" "PYTHONPATH=${PROJECT_SOURCE_DIR}")
acl_shim_add_device_test(NAME run COMMAND ${run_test} DEVICES cpu ENVIRONMENT ${environment})
acl_shim_add_device_test(NAME run COMMAND ${run_test} -k chosen_device DEVICES gpusim gpu
  ENVIRONMENT ${environment})
