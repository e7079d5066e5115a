add_library(gpusim_control INTERFACE)
target_include_directories(gpusim_control INTERFACE "${PROJECT_SOURCE_DIR}")
target_link_libraries(gpusim_control INTERFACE ${CMAKE_DL_LIBS})
