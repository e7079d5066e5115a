#include "acl_shim/ops/random/draws.h"

#include <cmath>
#include <numbers>

#include "acl_shim/ops/promotion.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/types/convert.h"

namespace acl_shim::ops {
namespace {

RandomParameter random_parameter(double value, aclDataType type) {
  return {nullptr, math::read<std::uint64_t>(element_of(scalar_of(value), type).bytes.data())};
}

}  // namespace

void append_draws(OperatorPlan& plan, RandomTask task, aclDataType type, const Tensor& out) {
  if (out.element_count == 0) {
    return;
  }
  const StagedOutput result(plan, out, type);
  task.type = real_type(type);
  task.result = result->data;
  task.capacity = task.count.bits = product({out.element_count, task.type == type ? 1 : 2});
  plan.append(task);
  result.finish();
}

Tensor append_fractions(OperatorPlan& plan, const RandomStream& stream, aclDataType type,
                        const Dims& shape) {
  const Tensor fractions = scratch(plan, type, shape);
  append_uniform(plan, stream, {"", 0}, {"", 1}, fractions);
  return fractions;
}

void append_uniform(OperatorPlan& plan, const RandomStream& stream, NamedBound from, NamedBound to,
                    const Tensor& out) {
  const aclDataType type = real_type(out.type);
  for (const auto& [name, bound] : {from, to}) {
    if (!std::isfinite(real_value(element_of(scalar_of(bound), type)))) {
      refuse(name, " is ", bound, "; expected a number that is finite in ", type_name(type));
    }
  }
  if (from.value > to.value || !std::isfinite(to.value - from.value)) {
    refuse(to.name, " is ", to.value, "; expected ", from.name, ", which is ", from.value,
           ", or a finite distance above it");
  }
  RandomTask task = stream.task(Distribution::kUniform);
  task.first = random_parameter(from.value, type);
  task.second = random_parameter(to.value, type);
  append_draws(plan, task, out.type, out);
}

void check_moments(float mean, float std) {
  if (!std::isfinite(mean)) {
    refuse("mean is ", mean, "; expected a finite number");
  }
  if (!std::isfinite(std) || std < 0) {
    refuse("std is ", std, "; expected a finite number that is not negative");
  }
}

void append_normal(OperatorPlan& plan, const RandomStream& stream, float mean, float std,
                   const Tensor& out) {
  check_moments(mean, std);
  const aclDataType type = math::compute_class(real_type(out.type));
  RandomTask task = stream.task(Distribution::kNormal);
  task.has_float_moments = true;
  task.first = random_parameter(mean, type);
  task.second = random_parameter(
      kind_of(out.type) == TypeKind::kComplex ? std / std::numbers::sqrt2 : std, type);
  append_draws(plan, task, out.type, out);
}

}  // namespace acl_shim::ops
