#pragma once

#include <type_traits>

#include "acl/acl.h"
#include "acl/acl_op_compiler.h"
#include "acl/acl_prof.h"
#include "acl/acl_rt_allocator.h"
#include "acl/ops/acl_cblas.h"
#include "acl/ops/acl_dvpp.h"
#include "aclnn/aclnn_base.h"

// The implementation of each ACL function, under the same name and parameters. One that returns a
// code in C returns nothing here, and throws Error instead.
namespace acl_shim::api {

template <typename CResult>
using Result = std::conditional_t<std::is_same_v<CResult, aclError>, void, CResult>;

#define ACL_SHIM_FUNCTION(returns, name, parameters, arguments) Result<returns> name parameters;
#define ACL_SHIM_UNSUPPORTED(returns, name, parameters, arguments)
#include "generated/exports/arguments.def"
#include "generated/exports/cblas.def"
#include "generated/exports/compiler.def"
#include "generated/exports/dvpp.def"
#include "generated/exports/runtime.def"
#undef ACL_SHIM_FUNCTION
#undef ACL_SHIM_UNSUPPORTED

}  // namespace acl_shim::api
