// Affine quantisation, to integers or back to floats.

#include <optional>

#include "acl_shim/ops/promotion.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/positional/quantisation.h"
#include "generated/ops/quantisation/planners.h"

namespace acl_shim::ops {
namespace {

// Checks the operands and stages them. With no axis, one scale and zero point serve all of `self`.
Quantise quantiser(OperatorPlan& plan, const Tensor& self, const Tensor& scale,
                   const Tensor* zero_point, std::optional<std::int64_t> axis) {
  check_type(self, Types::kFloats);
  check_type(scale, Types::kFloats);
  Quantise work{};
  work.channels = work.inner = 1;
  if (axis) {
    check_rank(self, 1, kMaxRank);
    const int dim = wrap_dim("axis", *axis, self.rank);
    work.channels = self.shape[dim];
    work.inner = product(shape_of(self).slice(dim + 1, self.rank));
  }
  const auto staged = [&](const Tensor& values, aclDataType type) {
    if (axis) {
      check_shape(values, {work.channels}, ", with an element for each place along axis");
    }
    return dense_input(plan, axis ? values : only_element(values), type).data;
  };
  work.scales = math::elements<float>(staged(scale, ACL_FLOAT));
  if (zero_point != nullptr) {
    check_type(*zero_point, Types::kQuantities);
    work.zero_points = math::elements<double>(staged(*zero_point, ACL_DOUBLE));
    work.shifts_first = !is_integer(zero_point->type);
  }
  work.in = dense_input(plan, self, self.type).data;
  return work;
}

void append_quantise(OperatorPlan& plan, Quantise work, aclDataType type, const Tensor& out) {
  if (out.element_count > 0) {
    const StagedOutput result(plan, out, out.type);
    work.out = result->data;
    work.out_type = out.type;
    plan.append(PositionalTask{type, out.element_count, work});
    result.finish();
  }
}

void plan_fake_quant(OperatorPlan& plan, const Tensor& self, const Tensor& scale,
                     const Tensor& zero_point, std::optional<std::int64_t> axis, bool is_enabled,
                     std::int64_t least, std::int64_t most, const Tensor& out, const Tensor& mask) {
  Quantise work = quantiser(plan, self, scale, &zero_point, axis);
  check_range("quantMax", most, least);
  plan.output(out, shape_of(self), like(self));
  plan.output(mask, shape_of(self), exactly(ACL_BOOL, "a mask"));
  check_overlap(out, {&self, &scale, &zero_point});
  check_overlap(mask, {&self, &scale, &zero_point, &out});
  if (!is_enabled) {
    append_copy(plan, out, self);
    append_fill(plan, mask, scalar_of(1));
    return;
  }
  const StagedOutput flags(plan, mask, ACL_BOOL);
  work.mask = math::elements<std::uint8_t>(flags->data);
  work.least = static_cast<double>(least);
  work.most = static_cast<double>(most);
  append_quantise(plan, work, self.type, out);
  flags.finish();
}

}  // namespace

void plan_fake_quant_per_channel(OperatorPlan& plan, const Tensor& self, const Tensor& scale,
                                 const Tensor& zeroPoint, int64_t axis, int64_t quantMin,
                                 int64_t quantMax, const Tensor& out, const Tensor& mask) {
  plan_fake_quant(plan, self, scale, zeroPoint, axis, true, quantMin, quantMax, out, mask);
}

void plan_fake_quant_per_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& scale,
                                const Tensor& zeroPoint, float fakeEnabled, int64_t quantMin,
                                int64_t quantMax, const Tensor& out, const Tensor& mask) {
  plan_fake_quant(plan, self, scale, zeroPoint, std::nullopt, fakeEnabled >= 1, quantMin, quantMax,
                  out, mask);
}

void plan_quantize(OperatorPlan& plan, const Tensor& self, const Tensor& scales,
                   const Tensor* zeroPoints, aclDataType dtype, int64_t axis, const Tensor& out) {
  Quantise work = quantiser(plan, self, scales, zeroPoints,
                            scales.element_count == 1 ? std::nullopt : std::optional(axis));
  if (!math::contains(math::QuantisedTypes{}, dtype)) {
    refuse("dtype is ", type_name(dtype), "; expected ACL_INT8, ACL_UINT8 or ACL_INT32");
  }
  math::visit_type(math::QuantisedTypes{}, dtype, [&]<typename Level>(math::Tag<Level>) {
    work.least = math::kLowest<Level>;
    work.most = math::kHighest<Level>;
  });
  plan.output(out, shape_of(self), exactly(dtype, "dtype"));
  check_overlap(out, {&self, &scales, zeroPoints});
  append_quantise(plan, work, self.type, out);
}

}  // namespace acl_shim::ops
