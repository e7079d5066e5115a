# The files that every export holds become strings in the program.
set(project "${CMAKE_CURRENT_SOURCE_DIR}/project")
foreach(name CMakeLists.txt README.md support.h)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${project}/${name}")
  file(READ "${project}/${name}" text)
  file(CONFIGURE OUTPUT "${name}.inc" CONTENT "R\"file(@text@)file\"\n" @ONLY)
endforeach()

add_library(aclshim_export STATIC command.cpp literals.cpp operands.cpp source.cpp)
target_include_directories(aclshim_export PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(aclshim_export PRIVATE aclshim_compare aclshim_writer CLI11::CLI11)
acl_shim_warnings(aclshim_export)
target_link_libraries(aclshim PRIVATE aclshim_export)
