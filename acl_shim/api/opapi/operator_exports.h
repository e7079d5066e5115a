// Expands a list of operators into the core's exports for both phases of each.
#pragma once

#include "acl_shim/api/core_symbols.h"
#include "acl_shim/api/entry.h"
#include "acl_shim/api/opapi/executor.h"

// `resolved` is a comma expression, which runs from left to right, so the first bad argument is
// the one reported.
// NOLINTBEGIN(bugprone-macro-parentheses): the lists arrive with their own parentheses.
#define ACL_SHIM_OPERATOR(name, planner, parameters, arguments, resolved)              \
  namespace acl_shim::phase_one {                                                      \
  static void name parameters {                                                        \
    make_executor<ops::planner>(                                                       \
        #name, [&](OperatorArguments& copies) { resolved; }, workspaceSize, executor); \
  }                                                                                    \
  }                                                                                    \
  ACL_SHIM_EXPORT aclnnStatus ACL_SHIM_CORE(name##GetWorkspaceSize) parameters {       \
    return acl_shim::entry<aclnnStatus>(#name "GetWorkspaceSize", #arguments,          \
                                        acl_shim::phase_one::name) arguments;          \
  }                                                                                    \
  ACL_SHIM_EXPORT aclnnStatus ACL_SHIM_CORE(name) ACL_SHIM_LAUNCH_PARAMETERS {         \
    return acl_shim::phase_two(#name, workspace, workspaceSize, executor, stream);     \
  }
// NOLINTEND(bugprone-macro-parentheses)

namespace acl_shim {

aclnnStatus phase_two(const char* name, void* workspace, uint64_t workspace_size,
                      aclOpExecutor* executor, aclrtStream stream);

}  // namespace acl_shim
