// The operators of probes.tsv. They go through the same generator and edge as the real ones.
#pragma once

#include "acl_shim/api/core_symbols.h"

// NOLINTBEGIN(bugprone-macro-parentheses): the lists arrive with their own parentheses.
#define ACL_SHIM_OPERATOR(name, parameters, arguments)                                  \
  ACL_SHIM_EXPORT aclnnStatus ACL_SHIM_CORE(name##GetWorkspaceSize) parameters;         \
  ACL_SHIM_EXPORT aclnnStatus ACL_SHIM_CORE(name) ACL_SHIM_LAUNCH_PARAMETERS;           \
  inline constexpr auto name##GetWorkspaceSize = ACL_SHIM_CORE(name##GetWorkspaceSize); \
  inline constexpr auto name = ACL_SHIM_CORE(name);
#include "generated/probes/probes.def"
#undef ACL_SHIM_OPERATOR
// NOLINTEND(bugprone-macro-parentheses)
