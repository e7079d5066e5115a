// The core's exports for both phases of every operator.

#include <tuple>

#include "acl_shim/api/core_symbols.h"
#include "acl_shim/api/entry.h"
#include "acl_shim/api/executor.h"
#include "acl_shim/ops/planners.h"

#define ACL_SHIM_UNPACK(...) __VA_ARGS__

// The braces make the arguments resolve from left to right, so the first bad one is reported.
// NOLINTBEGIN(bugprone-macro-parentheses): the lists arrive with their own parentheses.
#define ACL_SHIM_OPERATOR(name, planner, parameters, arguments, resolved)                   \
  namespace acl_shim::phase_one {                                                           \
  static void name parameters {                                                             \
    make_executor(#name, ops::planner, std::tuple{ACL_SHIM_UNPACK resolved}, workspaceSize, \
                  executor);                                                                \
  }                                                                                         \
  }                                                                                         \
  ACL_SHIM_EXPORT aclnnStatus ACL_SHIM_CORE(name##GetWorkspaceSize) parameters {            \
    return acl_shim::entry<aclnnStatus>(#name "GetWorkspaceSize", #arguments,               \
                                        acl_shim::phase_one::name) arguments;               \
  }                                                                                         \
  ACL_SHIM_EXPORT aclnnStatus ACL_SHIM_CORE(name) ACL_SHIM_LAUNCH_PARAMETERS {              \
    return phase_two(#name, workspace, workspaceSize, executor, stream);                    \
  }
// NOLINTEND(bugprone-macro-parentheses)

namespace {

aclnnStatus phase_two(const char* name, void* workspace, uint64_t workspace_size,
                      aclOpExecutor* executor, aclrtStream stream) {
  const auto body = [name](auto... arguments) { acl_shim::launch_executor(name, arguments...); };
  return acl_shim::entry<aclnnStatus>(name, "(workspace, workspaceSize, executor, stream)", body)(
      workspace, workspace_size, executor, stream);
}

}  // namespace

#include "acl_shim/api/generated/operators.def"
