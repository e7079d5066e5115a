// PyTorch's type promotion, and the conversion of scalars.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "acl_shim/ops/operands.h"

namespace acl_shim::ops {

// The type that two operands are converted to before an operator combines them.
aclDataType promote(const Tensor& a, const Tensor& b);
aclDataType promote(const Tensor& tensor, const Scalar& scalar);
// For one tensor or more.
aclDataType promote(std::span<const Tensor* const> tensors);
// For a list that is not empty, whose 0-D members count as much as the others.
aclDataType promote_members(TensorList tensors);
// As promote(a, b), but a 0-D factor is not rounded to 16 bits, just as a scalar is not.
aclDataType scaling_type(const Tensor& a, const Tensor& b);

// Integers meet a scalar in 64 bits, so that one outside their range does not wrap into it.
aclDataType comparison_type(aclDataType type);
// What a sum of type `result` converts its terms to: nothing, where that would change no value.
aclDataType summand_type(aclDataType term, aclDataType result);
// The type in which reductions and sorts take a real type's values.
aclDataType kernel_type(aclDataType type);

// Writes the scalar as an element of `type`. It may be of any kind, but must not lose a fraction
// or an imaginary part.
void convert_scalar(const Scalar& scalar, aclDataType type, std::byte* element);

// Refuses a scalar outside the range of an integer type, but on the sides that are allowed.
void check_fits(const Scalar& scalar, aclDataType type, bool may_be_lower, bool may_be_higher);
// The scalar as aclnnCast would convert it, so it may lose a fraction. It must fit an integer type.
Scalar element_of(const Scalar& scalar, aclDataType type);
double real_value(const Scalar& scalar);
Scalar scalar_of(double value);

}  // namespace acl_shim::ops
