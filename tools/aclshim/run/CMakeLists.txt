target_sources(aclshim PRIVATE reach.cpp)
target_link_libraries(aclshim PRIVATE aclshim_elf)

# It is loaded into shells and the like, apart from the program's libraries. No sanitizer's runtime
# can live there, and libstdc++ would slow every start.
add_library(aclshim_redirect MODULE redirect.cpp static_tls.cpp)
target_include_directories(aclshim_redirect PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_options(aclshim_redirect PRIVATE -fno-exceptions -fno-sanitize=all)
target_link_options(aclshim_redirect PRIVATE -fno-sanitize=all LINKER:--as-needed)
target_link_libraries(aclshim_redirect PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(aclshim_redirect PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/aclshim")
acl_shim_warnings(aclshim_redirect)
install(TARGETS aclshim_redirect LIBRARY DESTINATION lib64/aclshim)
add_dependencies(aclshim aclshim_redirect)
