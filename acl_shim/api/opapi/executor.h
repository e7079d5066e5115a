// aclnn's two phases, over ops::Call.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <type_traits>

#include "acl_shim/ops/registry.h"
#include "aclnn/aclnn_base.h"

namespace acl_shim {

// An argument of phase one. Its parameter's kind says which member holds it.
union CArgument {
  CArgument(const void* value) : pointer(value) {}
  CArgument(double value) : real(value) {}
  template <typename T, typename = std::enable_if_t<std::is_integral_v<T> || std::is_enum_v<T>>>
  CArgument(T value) : integer(static_cast<std::int64_t>(value)) {}

  const void* pointer;
  double real;
  std::int64_t integer;
};

// `arguments` ends in workspaceSize and executor.
void make_executor(const ops::Operator& op, std::initializer_list<CArgument> arguments);

// Consumes the executor, unless it is repeatable or the launch is refused.
void launch_executor(const ops::Operator& op, void* workspace, std::uint64_t workspace_size,
                     aclOpExecutor* handle, aclrtStream stream);

}  // namespace acl_shim
