# acl_shim_facade(NAME LISTS...): libNAME.so, as the target acl_shim::NAME. It bears one of CANN's
# names, and forwards the functions of those export lists to the core.
function(acl_shim_facade name)
  set(target acl_shim_${name})
  add_library(${target} SHARED facade.cpp)
  add_library(acl_shim::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} EXPORT_NAME ${name})
  list(TRANSFORM ARGN PREPEND ACL_SHIM_EXPORT_)
  target_compile_definitions(${target} PRIVATE ${ARGN})
  target_compile_options(${target} PRIVATE -fno-plt)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_link_libraries(${target} PUBLIC acl_shim_headers PRIVATE acl_shim_core)
  # Needing libc gives it a table of symbol versions. Without one, the loader aborts a program that
  # was linked against a library of this name with versioned symbols.
  target_link_options(${target} PRIVATE LINKER:--push-state,--no-as-needed,-lc,--pop-state)
  acl_shim_library(${target})
endfunction()

acl_shim_facade(ascendcl RUNTIME)
acl_shim_facade(acl_rt RUNTIME)
acl_shim_facade(nnopbase ARGUMENTS)
# Frameworks open libopapi.so alone, and look up aclCreateTensor through that handle.
acl_shim_facade(opapi ARGUMENTS OPERATORS)
acl_shim_facade(acl_op_compiler COMPILER)
acl_shim_facade(msprofiler)
# torch_npu looks up calls of the runtime and the profiler through these libraries' handles.
foreach(name acl_op_compiler msprofiler)
  target_link_libraries(acl_shim_${name} PRIVATE
    -Wl,--push-state,--no-as-needed acl_shim_ascendcl -Wl,--pop-state)
endforeach()
acl_shim_facade(acl_cblas CBLAS)
acl_shim_facade(acl_dvpp DVPP)
acl_shim_facade(hccl)
target_sources(acl_shim_hccl PRIVATE hccl.cpp)
acl_shim_facade(ascend_hal)
target_sources(acl_shim_ascend_hal PRIVATE hal.cpp)
# These are empty. Programs, torch_npu among them, link them without calling into them.
foreach(name runtime ge_runner graph acl_tdt_channel)
  acl_shim_facade(${name})
endforeach()
