#include "acl_shim/ops/steps/product.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "acl_shim/ops/checks.h"
#include "acl_shim/ops/promotion.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/binary.h"
#include "core/types/types.h"

namespace acl_shim::ops {
namespace {

enum CubeMath : std::int8_t { kKeepType, kMayLower, kUseHalf, kUseHf32, kAccumulateInFloat };

std::optional<Matrix> as_matrix(const Tensor& tensor) {
  const Dims strides = strides_of(tensor);
  if (std::any_of(strides.begin(), strides.end(), [](std::int64_t each) { return each < 0; })) {
    return std::nullopt;
  }
  for (const bool lines_are_columns : {false, true}) {
    const int along = tensor.rank - (lines_are_columns ? 2 : 1);
    const int across = tensor.rank - (lines_are_columns ? 1 : 2);
    const std::int64_t length = tensor.shape[along];
    const std::int64_t line_stride = tensor.shape[across] > 1 ? strides[across] : length;
    if ((length == 1 || strides[along] == 1) && line_stride >= length) {
      return Matrix{tensor.data, line_stride, lines_are_columns};
    }
  }
  return std::nullopt;
}

bool is_same_matrix(const Tensor& a, const Tensor& b) {
  return a.data == b.data && a.type == b.type && strides_of(a) == strides_of(b);
}

void append_scaled(OperatorPlan& plan, const Tensor& out, const Tensor& addend, double beta) {
  if (beta == 0) {
    append_zero(plan, out);
  } else if (beta != 1 || !is_same_matrix(out, addend)) {
    const Scalar factor = scalar_of(beta);
    append_elementwise<math::WithScalar<math::Mul>>(
        plan, addend.type == out.type ? out.type : math::compute_class(addend.type), out, {&addend},
        {&factor});
  }
}

// Matrices that meet the same `b` are one taller matrix, if their rows run on.
bool stack_rows(MatmulTask& task, std::int64_t count, const StridedShape<3>::Offsets& steps) {
  const bool runs_on = task.m == 1 ? steps[0] >= task.k && steps[2] >= task.n
                                   : steps[0] == product({task.m, task.a.line_stride}) &&
                                         steps[2] == product({task.m, task.c.line_stride});
  const bool has_rows = !task.a.lines_are_columns && (task.m > 1 || task.a.line_stride == task.k);
  if (count == 1 || steps[1] != 0 || !has_rows || !runs_on) {
    return false;
  }
  if (task.m == 1) {
    task.a.line_stride = steps[0];
    task.c.line_stride = steps[2];
  }
  task.m *= count;
  return true;
}

}  // namespace

ProductMath product_math(const Tensor& a, const Tensor& b, std::int8_t cube_math_type,
                         Types accepted) {
  check_type(a, accepted);
  check_type(b, accepted);
  check_cube_math_type(cube_math_type);
  const aclDataType type = promote(a, b);
  if (type != ACL_FLOAT || cube_math_type == kKeepType || cube_math_type == kAccumulateInFloat) {
    return {type, Precision::kFull};
  }
  if (cube_math_type != kUseHalf) {
    return {type, Precision::kTensorFloat};
  }
  // Rounding the FLOAT side spares the other, which is usually the weights, a copy.
  if (is_half(a.type) != is_half(b.type)) {
    return {is_half(a.type) ? a.type : b.type, Precision::kFull};
  }
  return {type, Precision::kHalf};
}

Dims matrix_batch(const Tensor& matrices) { return shape_of(matrices).slice(0, matrices.rank - 2); }

Tensor transposed(const Tensor& matrices) {
  return transpose(matrices, matrices.rank - 2, matrices.rank - 1);
}

// A copy holds a repeated matrix once, and keeps the direction in which the elements are closer.
Tensor stage_factor(OperatorPlan& plan, Tensor factor, aclDataType type) {
  for (int dim = 0; dim < factor.rank - 2; ++dim) {
    if (factor.strides[dim] == 0) {
      factor = narrow(factor, dim, 0, 1);
    }
  }
  const std::optional<Matrix> matrix = as_matrix(factor);
  if (matrix && matrix->lines_are_columns) {
    return transposed(stage_input(plan, transposed(factor), type, true));
  }
  return stage_input(plan, factor, type, matrix.has_value());
}

void append_real_product(OperatorPlan& plan, ProductMath math, Tensor a, Tensor b, Tensor out,
                         double alpha, const Tensor* addend, double beta) {
  if (out.element_count == 0) {
    return;
  }
  Tensor start = addend != nullptr ? expand(*addend, shape_of(out)) : out;
  if (a.element_count == 0 || alpha == 0) {
    append_scaled(plan, out, start, beta);
    return;
  }
  if (const auto layout = as_matrix(out); layout && layout->lines_are_columns) {
    a = transposed(std::exchange(b, transposed(a)));
    out = transposed(out);
    start = transposed(start);
  }
  const ScratchScope scope(plan);
  const int batch_rank = out.rank - 2;
  const Dims batch = matrix_batch(out);
  const auto prepare = [&](const Tensor& factor) {
    return expand(stage_factor(plan, factor, math.type),
                  batch + shape_of(factor).slice(factor.rank - 2, factor.rank));
  };
  a = prepare(a);
  b = prepare(b);
  const bool has_one_type = out.type == math.type && start.type == math.type;
  const StagedOutput c(plan, out, has_one_type ? out.type : math::compute_class(math.type),
                       as_matrix(out).has_value());
  if (beta != 0 && !is_same_matrix(*c, start)) {
    append_copy(plan, *c, start);
  }

  MatmulTask task{};
  task.type = math.type;
  task.result_type = c->type;
  task.alpha = alpha;
  task.beta = beta;
  task.m = out.shape[batch_rank];
  task.n = out.shape[batch_rank + 1];
  task.k = a.shape[batch_rank + 1];
  task.a = *as_matrix(a);
  task.b = *as_matrix(b);
  task.c = *as_matrix(*c);
  for (int dim = batch_rank - 1; dim >= 0; --dim) {
    const StridedShape<3>::Offsets steps{{a.strides[dim], b.strides[dim], c->strides[dim]}};
    if (!stack_rows(task, batch[dim], steps)) {
      task.batch.append(batch[dim], steps);
    }
  }
  task.precision = precision_for(task, math.precision);
  plan.append(task);
  c.finish();
}

}  // namespace acl_shim::ops
