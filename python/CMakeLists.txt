# The launcher finds the package and the libraries relative to itself, in a build as in an install.
set(packages python/site-packages)
configure_file(atc "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/atc" COPYONLY)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${packages}")
foreach(package acl aclshim_atc)
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/${package}"
    "${PROJECT_BINARY_DIR}/${packages}/${package}" SYMBOLIC)
endforeach()

# Programs ask importlib.metadata for the version of a distribution named acl.
set(metadata "${PROJECT_BINARY_DIR}/${packages}/acl.dist-info")
file(CONFIGURE OUTPUT "${metadata}/METADATA" CONTENT
  "Metadata-Version: 2.1\nName: acl\nVersion: ${PROJECT_VERSION}\nSummary: pyACL on acl-shim\n")

install(PROGRAMS atc DESTINATION bin)
install(DIRECTORY acl aclshim_atc "${metadata}" DESTINATION ${packages}
  PATTERN __pycache__ EXCLUDE)
