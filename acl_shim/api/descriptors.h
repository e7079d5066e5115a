#pragma once

#include <type_traits>

#include "acl_shim/ops/arguments.h"
#include "aclnn/aclnn_base.h"

// Turns the arguments of an operator's first phase into the values that its planner takes. Each
// fails, naming the parameter, if its argument is unfit for any operator.
namespace acl_shim {

ops::Tensor resolve(const aclTensor* tensor, const char* name);
ops::Scalar resolve(const aclScalar* scalar, const char* name);

template <typename T>
std::enable_if_t<!std::is_pointer_v<T>, T> resolve(T value, const char* /*name*/) {
  return value;
}

}  // namespace acl_shim
