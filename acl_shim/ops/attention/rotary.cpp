// The rotary embedding whose cosines and sines are given, and its gradient.

#include "acl_shim/ops/attention/rotation.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/product.h"
#include "acl_shim/ops/steps/reduction.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/binary.h"
#include "core/elementwise/ternary.h"
#include "core/elementwise/unary.h"
#include "generated/ops/attention/planners.h"

namespace acl_shim::ops {
namespace {

using attention::Pairs;

enum RotaryMode : std::int64_t { kHalves, kAdjacent, kQuarters, kAdjacentToHalves };

// Where a mode's pairs lie, in each of the parts that it cuts a row into.
class RotaryPairs {
 public:
  RotaryPairs(const Tensor& x, std::int64_t mode) : mode_(mode) {
    check_range("mode", mode, kHalves, kAdjacentToHalves);
    if (x.shape[x.rank - 1] % (2 * parts()) != 0) {
      refuse(x.name, " has shape ", text_of(shape_of(x)),
             "; expected a last dimension that is a multiple of ", 2 * parts(), ", for mode ",
             mode);
    }
  }

  int parts() const { return mode_ == kQuarters ? 2 : 1; }
  // Whether elements move between pairs, so that the result cannot be written over the input.
  bool moves() const { return mode_ == kAdjacentToHalves; }
  Pairs of_input(const Tensor& tensor, int part) const {
    return of(tensor, part, mode_ == kAdjacent || moves());
  }
  // The cosines and the sines lie as the result does.
  Pairs of_result(const Tensor& tensor, int part) const {
    return of(tensor, part, mode_ == kAdjacent);
  }

 private:
  Pairs of(const Tensor& tensor, int part, bool are_adjacent) const {
    const std::int64_t width = tensor.shape[tensor.rank - 1] / parts();
    return attention::pairs_of(narrow(tensor, tensor.rank - 1, part * width, width), are_adjacent);
  }

  std::int64_t mode_;
};

Pairs swapped(const Pairs& pairs) { return {pairs[1], pairs[0]}; }

// Gives the promoted type.
aclDataType check_rotary_inputs(const Tensor& x, const Tensor& cos, const Tensor& sin) {
  check_rank(x, 1, kMaxRank);
  Tensor promoted = x;
  for (const Tensor* tensor : {&x, &cos, &sin}) {
    check_type(*tensor, Types::kFloats);
    check_broadcasts(*tensor, shape_of(x));
    promoted.type = promote(promoted, *tensor);
  }
  return promoted.type;
}

void plan_rotation_by_matrix(OperatorPlan& plan, const Tensor& x, const Tensor& cos,
                             const Tensor& sin, const Tensor& matrix, const Tensor& out) {
  const aclDataType type = check_rotary_inputs(x, cos, sin);
  check_type(matrix, Types::kFloats);
  check_shape(matrix, {x.shape[x.rank - 1], x.shape[x.rank - 1]});
  plan.output(out, shape_of(x), one_of(Types::kFloats, type));
  check_overlap(out, {&cos, &sin, &matrix}, {&x});
  if (out.element_count == 0) {
    return;
  }
  const aclDataType wide = math::compute_class(type);
  const Tensor rotated = scratch(plan, wide, shape_of(x));
  const auto as_rows = [](const Tensor& rows) { return rows.rank > 1 ? rows : unsqueeze(rows, 0); };
  append_real_product(plan,
                      {matrix.type == x.type && x.type == type ? type : wide, Precision::kFull},
                      as_rows(x), matrix, as_rows(rotated));
  append_elementwise<math::Mul>(plan, wide, rotated, {&rotated, &sin});
  const Scalar one = scalar_of(1);
  append_elementwise<math::Addcmul>(plan, wide, out, {&rotated, &x, &cos}, {&one});
}

// Sums over the dimensions along which `out` broadcasts.
void append_sum_to_shape(OperatorPlan& plan, const Tensor& terms, const Tensor& out) {
  Dims summed;
  for (int dim = 0; dim < terms.rank; ++dim) {
    if (extent_at(out, terms.rank - 1 - dim) != terms.shape[dim]) {
      summed.push_back(dim);
    }
  }
  if (summed.empty()) {
    append_copy(plan, out, as_dense(terms, shape_of(out)));
  } else {
    append_reduction(plan, ReduceOp::kSum, 1, terms.type, terms, summed, out);
  }
}

void append_angle_gradient(OperatorPlan& plan, const RotaryPairs& pairs, const Tensor& dy,
                           const Tensor& x, bool is_of_sine, const Tensor& out) {
  const ScratchScope scope(plan);
  const aclDataType wide = math::compute_class(promote(dy, x));
  const Tensor terms = scratch(plan, wide, shape_of(dy));
  for (int part = 0; part < pairs.parts(); ++part) {
    const Pairs of_result = pairs.of_result(dy, part);
    const Pairs products = pairs.of_result(terms, part);
    const Pairs factors = is_of_sine ? swapped(pairs.of_input(x, part)) : pairs.of_input(x, part);
    for (const int side : {0, 1}) {
      append_elementwise<math::Mul>(plan, wide, products[side], {&of_result[side], &factors[side]});
    }
    if (is_of_sine) {
      append_elementwise<math::Neg>(plan, wide, products[0], {products.data()});
    }
  }
  append_sum_to_shape(plan, terms, out);
}

}  // namespace

void plan_rotary_position_embedding(OperatorPlan& plan, const Tensor& x, const Tensor& cos,
                                    const Tensor& sin, int64_t mode, const Tensor& out) {
  const aclDataType type = check_rotary_inputs(x, cos, sin);
  const RotaryPairs pairs(x, mode);
  plan.output(out, shape_of(x), one_of(Types::kFloats, type));
  check_overlap(out, {&cos, &sin}, {&x});
  if (out.element_count == 0) {
    return;
  }
  const auto input = [&](const Tensor& tensor) {
    return expand(stage_input(plan, tensor, type, true), shape_of(x));
  };
  const StagedOutput result(plan, out, type, !pairs.moves());
  const std::array inputs = {input(x), input(cos), input(sin)};
  for (int part = 0; part < pairs.parts(); ++part) {
    attention::append_rotation(plan, pairs.of_input(inputs[0], part),
                               pairs.of_result(inputs[1], part), pairs.of_result(inputs[2], part),
                               pairs.of_result(*result, part));
  }
  result.finish();
}

void plan_rotary_position_embedding_v2(OperatorPlan& plan, const Tensor& x, const Tensor& cos,
                                       const Tensor& sin, int64_t mode, const Tensor* rotate,
                                       const Tensor& out) {
  if (rotate == nullptr) {
    plan_rotary_position_embedding(plan, x, cos, sin, mode, out);
  } else {
    check_range("mode", mode, kHalves, kAdjacent);
    plan_rotation_by_matrix(plan, x, cos, sin, *rotate, out);
  }
}

void plan_rotary_position_embedding_grad(OperatorPlan& plan, const Tensor& dy, const Tensor& cos,
                                         const Tensor& sin, const Tensor* x, int64_t mode,
                                         const Tensor& dx, const Tensor* dcos, const Tensor* dsin) {
  const aclDataType type = check_rotary_inputs(dy, cos, sin);
  const RotaryPairs pairs(dy, mode);
  if (x != nullptr) {
    check_type(*x, Types::kFloats);
    check_shape(*x, shape_of(dy));
  }
  plan.output(dx, shape_of(dy), one_of(Types::kFloats, type));
  check_overlap(dx, {&dy, &cos, &sin, x});
  for (const bool is_of_sine : {false, true}) {
    const Tensor* const gradient = is_of_sine ? dsin : dcos;
    if (gradient == nullptr) {
      continue;
    }
    plan.output(*gradient, shape_of(is_of_sine ? sin : cos), one_of(Types::kFloats, type));
    check_overlap(*gradient, {&dy, &cos, &sin, x, &dx, is_of_sine ? dcos : nullptr});
    if (x == nullptr || dy.element_count == 0) {
      append_zero(plan, *gradient);
    } else {
      append_angle_gradient(plan, pairs, dy, *x, is_of_sine, *gradient);
    }
  }
  if (dx.element_count == 0) {
    return;
  }
  const auto input = [&](const Tensor& tensor) {
    return expand(stage_input(plan, tensor, type, true), shape_of(dy));
  };
  const StagedOutput result(plan, dx, type, true);
  const std::array inputs = {input(dy), input(cos), input(sin)};
  // The transposed rotation is the same one, with the sides of all but the sines exchanged.
  for (int part = 0; part < pairs.parts(); ++part) {
    attention::append_rotation(
        plan, swapped(pairs.of_result(inputs[0], part)), swapped(pairs.of_result(inputs[1], part)),
        pairs.of_result(inputs[2], part), swapped(pairs.of_input(*result, part)));
  }
  result.finish();
}

}  // namespace acl_shim::ops
