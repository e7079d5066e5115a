// The planning of matrix products, for the operators that are one or contain some.
#pragma once

#include <cstdint>

#include "acl_shim/ops/operator_plan.h"
#include "acl_shim/ops/views.h"

namespace acl_shim::ops {

// How to multiply two tensors, by their types and the caller's cubeMathType.
struct ProductMath {
  aclDataType type;
  Precision precision;
};

ProductMath product_math(const Tensor& a, const Tensor& b, std::int8_t cube_math_type);

// The bytes that cuBLAS can use for a product with that many results.
std::size_t blas_workspace_size(std::int64_t results);

// The products of one operator, which share a workspace.
class ProductPlanner {
 public:
  ProductPlanner(OperatorPlan& plan, ProductMath math) : plan_(plan), math_(math) {}

  // Both take [batch..., m, k], [batch..., k, n] and [batch..., m, n]. The factors' batches
  // broadcast.
  void multiply(const Tensor& a, const Tensor& b, const Tensor& out) {
    append(a, b, out, 1, false);
  }
  // `out` is of the factors' type or its compute class, and has rows that BLAS can take.
  void add_product(const Tensor& a, const Tensor& b, const Tensor& out, double alpha = 1) {
    append(a, b, out, alpha, true);
  }

 private:
  void append(Tensor a, Tensor b, Tensor out, double alpha, bool accumulates);

  OperatorPlan& plan_;
  ProductMath math_;
  std::byte* workspace_ = nullptr;
  std::size_t workspace_size_ = 0;
};

}  // namespace acl_shim::ops
