#include "acl_shim/ops/random/draws.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/binary.h"
#include "core/elementwise/ternary.h"
#include "generated/ops/random/planners.h"

namespace acl_shim::ops {
namespace {

// States `out` for the moments that are tensors, and draws a standard normal for each element.
Tensor plan_deviates(OperatorPlan& plan, int64_t seed, int64_t offset,
                     std::initializer_list<const Tensor*> moments, const Tensor& out) {
  const aclDataType type = promote(std::span(moments));
  plan.output_type(out, able_to_hold(type));
  output_broadcast_shape(plan, out, moments);
  check_overlap(out, {}, moments);
  const Tensor deviates = scratch(plan, math::compute_class(type), shape_of(out));
  append_normal(plan, RandomStream::of(seed, offset), 0, 1, deviates);
  return deviates;
}

void append_placed(OperatorPlan& plan, const Tensor& mean, const Tensor& std,
                   const Tensor& deviates, const Tensor& out) {
  const Scalar one = scalar_of(1);
  append_elementwise<math::Addcmul>(plan, deviates.type, out, {&mean, &std, &deviates}, {&one});
}

}  // namespace

void plan_normal_float_float(OperatorPlan& plan, float mean, float std, int64_t seed,
                             int64_t offset, const Tensor& out) {
  plan.output_type(out, one_of(Types::kInexact, ACL_FLOAT));
  check_overlap(out, {});
  append_normal(plan, RandomStream::of(seed, offset), mean, std, out);
}

void plan_inplace_normal(OperatorPlan& plan, const Tensor& selfRef, float mean, float std,
                         int64_t seed, int64_t offset) {
  plan_normal_float_float(plan, mean, std, seed, offset, selfRef);
}

void plan_inplace_normal_tensor(OperatorPlan& plan, const Tensor& selfRef, float mean, float std,
                                const Tensor& seed, const Tensor& offset, uint64_t increment) {
  check_type(selfRef, Types::kInexact);
  append_normal(plan, RandomStream::on_device(seed, offset, increment, selfRef), mean, std,
                selfRef);
}

void plan_normal_tensor_float(OperatorPlan& plan, const Tensor& mean, float std, int64_t seed,
                              int64_t offset, const Tensor& out) {
  check_type(mean, Types::kInexact);
  check_moments(0, std);
  const Tensor deviates = plan_deviates(plan, seed, offset, {&mean}, out);
  const Scalar factor = scalar_of(std);
  append_elementwise<math::Add>(plan, deviates.type, out, {&mean, &deviates}, {&factor});
}

void plan_normal_float_tensor(OperatorPlan& plan, float mean, const Tensor& std, int64_t seed,
                              int64_t offset, const Tensor& out) {
  check_type(std, Types::kFloats);
  check_moments(mean, 0);
  const Tensor deviates = plan_deviates(plan, seed, offset, {&std}, out);
  if (out.element_count > 0) {
    const Tensor centre = scratch(plan, deviates.type, {});
    append_fill(plan, centre, scalar_of(mean));
    append_placed(plan, centre, std, deviates, out);
  }
}

void plan_normal_tensor_tensor(OperatorPlan& plan, const Tensor& mean, const Tensor& std,
                               int64_t seed, int64_t offset, const Tensor& out) {
  check_type(mean, Types::kInexact);
  check_type(std, Types::kFloats);
  append_placed(plan, mean, std, plan_deviates(plan, seed, offset, {&mean, &std}, out), out);
}

}  // namespace acl_shim::ops
