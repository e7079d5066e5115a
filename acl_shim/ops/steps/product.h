// The planning of matrix products, for the operators that are one or contain some.
#pragma once

#include <cstdint>

#include "acl_shim/ops/checks.h"
#include "acl_shim/ops/operator_plan.h"
#include "acl_shim/ops/views.h"

namespace acl_shim::ops {

// How to multiply two tensors, by their types and the caller's cubeMathType.
struct ProductMath {
  aclDataType type;
  Precision precision;
};

ProductMath product_math(const Tensor& a, const Tensor& b, std::int8_t cube_math_type,
                         Types accepted = Types::kFloats);

// These two take [batch..., rows, columns].
Dims matrix_batch(const Tensor& matrices);
Tensor transposed(const Tensor& matrices);

// The factor itself if BLAS can take it as `type`, and otherwise a copy. Its batch may shrink to
// one that broadcasts.
Tensor stage_factor(OperatorPlan& plan, Tensor factor, aclDataType type);

// out = alpha * a @ b + beta * addend, of floats: [batch..., m, k], [batch..., k, n] and
// [batch..., m, n]. The factors' batches broadcast, and so does the addend, which may be `out`. A
// term whose weight is 0 is not read.
void append_real_product(OperatorPlan& plan, ProductMath math, Tensor a, Tensor b, Tensor out,
                         double alpha = 1, const Tensor* addend = nullptr, double beta = 0);

// out -= a @ b, with no rounding of the factors.
inline void subtract_product(OperatorPlan& plan, const Tensor& a, const Tensor& b,
                             const Tensor& out) {
  append_real_product(plan, {out.type, Precision::kFull}, a, b, out, -1, &out, 1);
}

}  // namespace acl_shim::ops
