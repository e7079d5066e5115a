// PyTorch's type promotion, and the conversion of scalars.
#pragma once

#include <cstddef>

#include "acl_shim/ops/arguments.h"

namespace acl_shim::ops {

// The type that two tensors are converted to before an operator combines them.
aclDataType promote(const Tensor& a, const Tensor& b);

// Refuses a type that operators do not take.
void check_element_type(const char* name, aclDataType type);

// Refuses an `out` of a lower kind than `result`, in the order bool, integer, float, complex.
void check_holds_kind(const Tensor& out, aclDataType result);

// Writes the scalar as an element of `type`. It may be of any kind, but must not lose a fraction
// or an imaginary part.
void convert_scalar(const Scalar& scalar, aclDataType type, std::byte* element);

bool is_integer(aclDataType type);

}  // namespace acl_shim::ops
