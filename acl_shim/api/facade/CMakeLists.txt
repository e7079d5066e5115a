# acl_shim_facade(NAME LISTS...): a library under one of CANN's names, which forwards the
# functions of those export lists to the core.
function(acl_shim_facade name)
  add_library(${name} SHARED facade.cpp)
  add_library(acl_shim::${name} ALIAS ${name})
  list(TRANSFORM ARGN PREPEND ACL_SHIM_EXPORT_)
  target_compile_definitions(${name} PRIVATE ${ARGN})
  target_compile_options(${name} PRIVATE -fno-plt)
  target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name} PUBLIC acl_shim_headers PRIVATE acl_shim_core)
  acl_shim_library(${name})
  set_property(GLOBAL APPEND PROPERTY ACL_SHIM_FACADES ${name})
endfunction()

acl_shim_facade(ascendcl RUNTIME)
acl_shim_facade(acl_rt RUNTIME)
acl_shim_facade(nnopbase ARGUMENTS)
# Frameworks open libopapi.so alone, and look up aclCreateTensor through that handle.
acl_shim_facade(opapi ARGUMENTS OPERATORS)
acl_shim_facade(acl_op_compiler COMPILER)
# Programs link these two without calling into them.
acl_shim_facade(runtime)
acl_shim_facade(ascend_hal)
