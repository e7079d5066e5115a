# Defines acl_shim::ascendcl, acl_shim::acl_rt, acl_shim::nnopbase, acl_shim::opapi,
# acl_shim::acl_op_compiler, acl_shim::acl_cblas, acl_shim::acl_dvpp, acl_shim::runtime and
# acl_shim::ascend_hal, the command acl_shim::aclshim, and acl_shim_add_comparison_test(). An install
# with CUDA also has the simulated GPU: the command acl_shim::gpusim, and acl_shim::gpusim_control
# for <gpusim/control.h>.
include("${CMAKE_CURRENT_LIST_DIR}/acl-shim-targets.cmake")
if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.18)
  include("${CMAKE_CURRENT_LIST_DIR}/comparison-test.cmake")
endif()
