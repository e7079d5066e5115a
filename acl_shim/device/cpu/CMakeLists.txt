target_sources(acl_shim_objects PRIVATE
  random.cpp
)

find_path(RANDOM123_INCLUDE_DIR Random123/philox.h DOC "The directory that holds Random123/")
if(NOT RANDOM123_INCLUDE_DIR)
  message(FATAL_ERROR "Random123 was not found. Install it (librandom123-dev on Debian and "
    "Ubuntu), or set RANDOM123_INCLUDE_DIR to the directory that holds Random123/philox.h")
endif()
target_include_directories(acl_shim_objects SYSTEM PRIVATE "${RANDOM123_INCLUDE_DIR}")
