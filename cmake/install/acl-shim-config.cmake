# Defines acl_shim::ascendcl, acl_shim::acl_rt, acl_shim::nnopbase, acl_shim::opapi,
# acl_shim::acl_op_compiler, acl_shim::runtime and acl_shim::ascend_hal.
include("${CMAKE_CURRENT_LIST_DIR}/acl-shim-targets.cmake")
