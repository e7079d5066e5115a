target_sources(acl_shim_objects PRIVATE
  cpu_backend.cpp
  elementwise.cpp
  elementwise_loops.cpp
  memory.cpp
  random.cpp
  transfer.cpp
  workers.cpp
)

# Both devices fuse a multiply and an add only where the maths says fma, so their bits agree.
# Without floating-point traps the compiler may vectorise the selects of the conversions.
set_source_files_properties(elementwise_loops.cpp TARGET_DIRECTORY acl_shim_objects
  PROPERTIES COMPILE_OPTIONS "-ffp-contract=off;-fno-trapping-math")

find_path(RANDOM123_INCLUDE_DIR Random123/philox.h DOC "The directory that holds Random123/")
if(NOT RANDOM123_INCLUDE_DIR)
  message(FATAL_ERROR "Random123 was not found. Install it (librandom123-dev on Debian and "
    "Ubuntu), or set RANDOM123_INCLUDE_DIR to the directory that holds Random123/philox.h")
endif()
target_include_directories(acl_shim_objects SYSTEM PRIVATE "${RANDOM123_INCLUDE_DIR}")
