# It uses specialisations that the other files define.
set_source_files_properties(kernels.cpp TARGET_DIRECTORY acl_shim_objects
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

include("${PROJECT_SOURCE_DIR}/core/elementwise/families.cmake")
acl_shim_family_sources(families cpp acl_shim/device/cpu/elementwise_family.h cpu)
include("${PROJECT_SOURCE_DIR}/core/positional/families.cmake")
acl_shim_positional_sources(positional acl_shim/device/cpu/positional cpp family.h cpu)
target_sources(acl_shim_objects PRIVATE ${families} ${positional})
# The loop sees only the maths that comes before it.
set_source_files_properties(${positional} TARGET_DIRECTORY acl_shim_objects
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Both devices fuse a multiply and an add only where the maths says fma, so their bits agree.
# Without floating-point traps and errno the compiler may vectorise selects and square roots.
set_source_files_properties(${families} elementwise_loops.cpp TARGET_DIRECTORY acl_shim_objects
  PROPERTIES COMPILE_OPTIONS "-ffp-contract=off;-fno-math-errno;-fno-trapping-math")
set_source_files_properties(optimiser.cpp TARGET_DIRECTORY acl_shim_objects
  PROPERTIES COMPILE_OPTIONS "-fno-math-errno;-fno-trapping-math")

find_path(RANDOM123_INCLUDE_DIR Random123/philox.h DOC "The directory that holds Random123/")
if(NOT RANDOM123_INCLUDE_DIR)
  message(FATAL_ERROR "Random123 was not found. Install it (librandom123-dev on Debian and "
    "Ubuntu), or set RANDOM123_INCLUDE_DIR to the directory that holds Random123/philox.h")
endif()
target_include_directories(acl_shim_objects SYSTEM PRIVATE "${RANDOM123_INCLUDE_DIR}")

find_package(Eigen3 REQUIRED NO_MODULE)

# Eigen chooses its instructions when it is compiled, so each set gets a copy, in a namespace of its
# own. An archive is linked last, so the inline functions that all code shares stay baseline ones.
function(acl_shim_dense_math instruction_set)
  set(target acl_shim_dense_${instruction_set})
  add_library(${target} STATIC dense_math.cpp vector_math.cpp)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_compile_definitions(${target} PRIVATE ACL_SHIM_INSTRUCTION_SET=${instruction_set}
    Eigen=eigen_${instruction_set} EIGEN_DONT_PARALLELIZE EIGEN_MPL2_ONLY EIGEN_NO_IO)
  target_compile_options(${target} PRIVATE -fno-trapping-math -Wno-ignored-attributes ${ARGN})
  target_link_libraries(${target} PRIVATE Eigen3::Eigen)
  set_target_properties(${target} PROPERTIES
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON UNITY_BUILD OFF)
  acl_shim_warnings(${target})
  target_link_libraries(acl_shim_objects PUBLIC ${target})
endfunction()

acl_shim_dense_math(baseline)
# Panels are a small part of a decomposition, so one copy serves.
target_sources(acl_shim_dense_baseline PRIVATE linalg.cpp)
target_link_libraries(acl_shim_dense_baseline PRIVATE acl_shim_headers)
set_source_files_properties(linalg.cpp PROPERTIES COMPILE_OPTIONS -ffp-contract=off)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$")
  acl_shim_dense_math(avx2 -mavx2 -mfma)
  acl_shim_dense_math(avx512 -mavx512f -mavx512dq -mfma)
  # GCC 12 warns of its own AVX-512 headers, which leave unused lanes undefined.
  target_compile_options(acl_shim_dense_avx512 PRIVATE
    "$<$<CXX_COMPILER_ID:GNU>:-Wno-uninitialized;-Wno-maybe-uninitialized>")
endif()
