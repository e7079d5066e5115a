// Matrix products of any numbers. Complex and integer ones are composed of real ones.
#pragma once

#include "acl_shim/ops/steps/product.h"

namespace acl_shim::ops {

// As append_real_product(). Integers are summed modulo 2^64, and then converted to `out`.
void append_matrix_product(OperatorPlan& plan, ProductMath math, const Tensor& a, const Tensor& b,
                           const Tensor& out);

}  // namespace acl_shim::ops
