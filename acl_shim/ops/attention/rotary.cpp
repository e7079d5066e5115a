#include <array>

#include "acl_shim/ops/checks.h"
#include "acl_shim/ops/promotion.h"
#include "acl_shim/ops/steps/staging.h"
#include "generated/ops/attention/planners.h"

namespace acl_shim::ops {
namespace {

enum RotaryMode : std::int64_t { kHalves, kAdjacent, kQuarters, kAdjacentToHalves };

// x, cos, sin and out, of one shape.
using RotaryOperands = std::array<Tensor, 4>;

void append_rotation(OperatorPlan& plan, const RotaryOperands& operands, std::int64_t mode) {
  const auto& [x, cos, sin, out] = operands;
  const int last = x.rank - 1;
  const std::int64_t pairs = x.shape[last] / 2;
  Rotation work{x.data, cos.data, sin.data, out.data, {}, {}};
  StridedShape<4>::Offsets steps{};
  for (std::size_t i = 0; i < operands.size(); ++i) {
    const bool is_adjacent = mode == kAdjacent || (mode == kAdjacentToHalves && i == 0);
    const std::int64_t stride = operands[i].strides[last];
    steps.values[i] = is_adjacent && pairs > 1 ? 2 * stride : stride;
    work.second.values[i] = is_adjacent ? stride : pairs * stride;
  }
  work.shape.append(pairs, steps);
  for (int dim = last - 1; dim >= 0; --dim) {
    work.shape.append(x.shape[dim],
                      {{x.strides[dim], cos.strides[dim], sin.strides[dim], out.strides[dim]}});
  }
  plan.append(PositionalTask{x.type, work.shape.count(), work});
}

}  // namespace

void plan_rotary_position_embedding(OperatorPlan& plan, const Tensor& x, const Tensor& cos,
                                    const Tensor& sin, int64_t mode, const Tensor& out) {
  check_rank(x, 1, kMaxRank);
  check_range("mode", mode, kHalves, kAdjacentToHalves);
  const Dims shape = shape_of(x);
  Tensor promoted = x;
  for (const Tensor* tensor : {&x, &cos, &sin}) {
    check_type(*tensor, Types::kFloats);
    check_broadcasts(*tensor, shape);
    promoted.type = promote(promoted, *tensor);
  }
  const int last = x.rank - 1;
  const int parts = mode == kQuarters ? 2 : 1;
  if (shape[last] % (2 * parts) != 0) {
    refuse("x has shape ", text_of(shape), "; expected a last dimension that is a multiple of ",
           2 * parts, ", for mode ", mode);
  }
  plan.output(out, shape, one_of(Types::kFloats, promoted.type));
  check_overlap(out, {&cos, &sin}, {&x});
  if (out.element_count == 0) {
    return;
  }
  const auto input = [&](const Tensor& tensor) {
    return expand(stage_input(plan, tensor, promoted.type, true), shape);
  };
  // The last mode moves elements between pairs, and `out` may be `x`.
  const StagedOutput result(plan, out, promoted.type, mode != kAdjacentToHalves);
  const RotaryOperands whole = {input(x), input(cos), input(sin), *result};
  const std::int64_t width = shape[last] / parts;
  for (int part = 0; part < parts; ++part) {
    RotaryOperands operands;
    for (std::size_t i = 0; i < whole.size(); ++i) {
      operands[i] = narrow(whole[i], last, part * width, width);
    }
    append_rotation(plan, operands, mode);
  }
  result.finish();
}

}  // namespace acl_shim::ops
