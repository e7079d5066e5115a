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

// The bytes that cuBLAS can use for a product with that many results.
std::size_t blas_workspace_size(std::int64_t results);

// These two take [batch..., rows, columns].
Dims matrix_batch(const Tensor& matrices);
Tensor transposed(const Tensor& matrices);

// The factor itself if BLAS can take it as `type`, and otherwise a copy. Its batch may shrink to
// one that broadcasts.
Tensor stage_factor(OperatorPlan& plan, Tensor factor, aclDataType type);

// As check_shape(), but a 0-D result may have the shape [1].
void check_product_shape(const Tensor& out, const Dims& shape);

// The real products of one operator, which share a workspace.
class ProductPlanner {
 public:
  ProductPlanner(OperatorPlan& plan, ProductMath math) : plan_(plan), math_(math) {}

  // All take [batch..., m, k], [batch..., k, n] and [batch..., m, n]. The factors' batches
  // broadcast.
  void multiply(const Tensor& a, const Tensor& b, const Tensor& out) {
    append(a, b, out, 1, nullptr, 0);
  }
  // `out` is of the factors' type or its compute class, and has rows that BLAS can take.
  void add_product(const Tensor& a, const Tensor& b, const Tensor& out, double alpha = 1) {
    append(a, b, out, alpha, &out, 1);
  }
  // out = alpha * a @ b + beta * addend, which broadcasts and may be `out`. A term whose weight is
  // 0 is not read. No other alpha or beta takes more workspace than 1 and 1 do.
  void multiply_add(const Tensor& a, const Tensor& b, const Tensor& out, double alpha,
                    const Tensor& addend, double beta) {
    append(a, b, out, alpha, &addend, beta);
  }

 private:
  void append(Tensor a, Tensor b, Tensor out, double alpha, const Tensor* addend, double beta);

  OperatorPlan& plan_;
  ProductMath math_;
  std::byte* workspace_ = nullptr;
  std::size_t workspace_size_ = 0;
};

}  // namespace acl_shim::ops
