// Expands a list of operators into the core's exports for both phases of each.
#pragma once

#include "acl_shim/api/core_symbols.h"
#include "acl_shim/api/entry.h"
#include "acl_shim/api/opapi/executor.h"

namespace acl_shim {

// Operators with the same types of parameters share an instance, as there are hundreds to compile.
struct PhaseOne {
  const ops::Operator& op;
  const char* function;
  const char* parameter_names;

  template <typename... Arguments>
  [[gnu::noinline]] aclnnStatus operator()(Arguments... arguments) const {
    const auto body = [this](Arguments... each) { make_executor(op, {each...}); };
    return entry<aclnnStatus>(function, parameter_names, body)(arguments...);
  }
};

aclnnStatus phase_two(const ops::Operator& op, void* workspace, uint64_t workspace_size,
                      aclOpExecutor* executor, aclrtStream stream);

}  // namespace acl_shim

// NOLINTBEGIN(bugprone-macro-parentheses): the lists arrive with their own parentheses.
#define ACL_SHIM_OPERATOR(name, parameters, arguments)                                    \
  namespace acl_shim::ops::registered {                                                   \
  extern const Operator name;                                                             \
  }                                                                                       \
  ACL_SHIM_EXPORT aclnnStatus ACL_SHIM_CORE(name##GetWorkspaceSize) parameters {          \
    return acl_shim::PhaseOne{acl_shim::ops::registered::name, #name "GetWorkspaceSize",  \
                              #arguments} arguments;                                      \
  }                                                                                       \
  ACL_SHIM_EXPORT aclnnStatus ACL_SHIM_CORE(name) ACL_SHIM_LAUNCH_PARAMETERS {            \
    return acl_shim::phase_two(acl_shim::ops::registered::name, workspace, workspaceSize, \
                               executor, stream);                                         \
  }
// NOLINTEND(bugprone-macro-parentheses)
