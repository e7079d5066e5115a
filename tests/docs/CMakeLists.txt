add_test(NAME docs.pages
  COMMAND "${ACL_SHIM_PATH_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/pages_test.py")
set_tests_properties(docs.pages PROPERTIES TIMEOUT 60)

# guide.h starts in docs/start, so those pages come first.
file(GLOB start CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/start/*.md")
file(GLOB guides CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/guides/*.md")
add_custom_command(OUTPUT programs.cpp guide.h
  COMMAND "${ACL_SHIM_PATH_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/extract_programs.py"
    "${CMAKE_CURRENT_BINARY_DIR}" ${start} ${guides}
  DEPENDS extract_programs.py pages.py ${start} ${guides}
  COMMENT "Extracting the programs of the manual" VERBATIM)

add_executable(guide_programs run_programs.cpp "${CMAKE_CURRENT_BINARY_DIR}/programs.cpp")
target_include_directories(guide_programs PRIVATE .)
target_link_libraries(guide_programs PRIVATE acl_shim::ascendcl acl_shim::nnopbase acl_shim::opapi)
set_target_properties(guide_programs PROPERTIES CXX_STANDARD 17 UNITY_BUILD OFF)
acl_shim_warnings(guide_programs)

acl_shim_add_device_test(NAME docs.programs COMMAND guide_programs DEVICES cpu)
# The guides say that each of their models is a CUDA graph.
acl_shim_add_device_test(NAME docs.programs COMMAND guide_programs
  DEVICES gpusim gpu ENVIRONMENT ACL_SHIM_MODELS=graph)
