# The launcher finds the package and the libraries relative to itself, in a build as in an install.
set(packages python/site-packages)
configure_file(atc "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/atc" COPYONLY)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${packages}")
file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/aclshim_atc"
  "${PROJECT_BINARY_DIR}/${packages}/aclshim_atc" SYMBOLIC)

install(PROGRAMS atc DESTINATION bin)
install(DIRECTORY aclshim_atc DESTINATION ${packages} PATTERN __pycache__ EXCLUDE)
