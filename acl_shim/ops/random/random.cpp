// How each operator uses its stream is a stable format: see docs/reference/random-numbers.md.

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <utility>

#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/indexing.h"
#include "acl_shim/ops/steps/reduction.h"
#include "acl_shim/ops/steps/scan_sort.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/comparison.h"
#include "core/elementwise/steps.h"
#include "generated/ops/random/planners.h"

namespace acl_shim::ops {
namespace {

// Seeds and offsets are signed for some operators, and count by their bits.
template <typename Integer>
RandomTask random_task(Distribution distribution, Integer seed, Integer offset) {
  RandomTask task{};
  task.distribution = distribution;
  task.seed.bits = static_cast<std::uint64_t>(seed);
  task.offset = static_cast<std::uint64_t>(offset);
  return task;
}

RandomParameter random_parameter(double value, aclDataType type) {
  return {nullptr, math::read<std::uint64_t>(element_of(scalar_of(value), type).bytes.data())};
}

// Draws values of `type`, in the row-major order of `out`. A complex one takes two.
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

// Uniform in [0, 1).
Tensor append_fractions(OperatorPlan& plan, std::int64_t seed, std::int64_t offset,
                        aclDataType type, const Dims& shape) {
  RandomTask task = random_task(Distribution::kUniform, seed, offset);
  task.second = random_parameter(1, type);
  const Tensor fractions = scratch(plan, type, shape);
  append_draws(plan, task, type, fractions);
  return fractions;
}

// The whole numbers of a real type that INT64 also has.
struct WholeNumbers {
  std::int64_t least = INT64_MIN;
  std::int64_t most = INT64_MAX;
  int digits = 64;  // Significant bits.

  explicit WholeNumbers(aclDataType type) {
    const auto bits = static_cast<int>(8 * element_size(type));
    if (kind_of(type) == TypeKind::kFloat) {
      digits = type == ACL_FLOAT16 ? 11 : type == ACL_BF16 ? 8 : type == ACL_FLOAT ? 24 : 53;
      most = type == ACL_FLOAT16 ? 65504 : most;
      least = type == ACL_FLOAT16 ? -most : least;
    } else if (type == word_type(element_size(type)) || type == ACL_BOOL) {
      least = 0;
      most = type == ACL_BOOL ? 1 : INT64_MAX >> std::max(63 - bits, 0);
    } else {
      most = INT64_MAX >> (64 - bits);
      least = -most - 1;
    }
  }

  // Between those on either side of `value`.
  std::int64_t spacing(std::int64_t value) const {
    const auto size = static_cast<std::uint64_t>(value < 0 ? ~value : value);
    return std::int64_t{1} << std::max(static_cast<int>(std::bit_width(size)) - digits, 0);
  }
  std::int64_t floor(std::int64_t value) const { return value & -spacing(value); }
  std::int64_t ceil(std::int64_t value) const {
    return floor(value) == value ? value : floor(value) + spacing(value);
  }
};

// Reports the rows whose weights have no usable total as bad indices, which is how a task faults.
void append_total_check(OperatorPlan& plan, const Tensor& totals) {
  const Tensor is_bad = scratch(plan, ACL_INT64, shape_of(totals));
  append_elementwise<math::IsBadTotal>(plan, ACL_DOUBLE, is_bad, {&totals});
  append_take_along(plan, is_bad, 1, is_bad, scratch(plan, ACL_INT64, shape_of(totals)));
}

}  // namespace

void plan_inplace_uniform(OperatorPlan& plan, const Tensor& selfRef, double from, double to,
                          uint64_t seed, uint64_t offset) {
  check_type(selfRef, Types::kInexact);
  check_overlap(selfRef, {});
  const aclDataType type = real_type(selfRef.type);
  for (const auto& [name, bound] : {std::pair("from", from), std::pair("to", to)}) {
    if (!std::isfinite(real_value(element_of(scalar_of(bound), type)))) {
      refuse(name, " is ", bound, "; expected a number that is finite in ", type_name(type));
    }
  }
  if (from > to || !std::isfinite(to - from)) {
    refuse("to is ", to, "; expected from, which is ", from, ", or a finite distance above it");
  }
  RandomTask task = random_task(Distribution::kUniform, seed, offset);
  task.first = random_parameter(from, type);
  task.second = random_parameter(to, type);
  append_draws(plan, task, selfRef.type, selfRef);
}

void plan_normal_float_float(OperatorPlan& plan, float mean, float std, int64_t seed,
                             int64_t offset, const Tensor& out) {
  plan.output_type(out, one_of(Types::kInexact, ACL_FLOAT));
  check_overlap(out, {});
  if (!std::isfinite(mean)) {
    refuse("mean is ", mean, "; expected a finite number");
  }
  if (!std::isfinite(std) || std < 0) {
    refuse("std is ", std, "; expected a finite number that is not negative");
  }
  const aclDataType type = math::compute_class(real_type(out.type));
  RandomTask task = random_task(Distribution::kNormal, seed, offset);
  task.has_float_moments = true;
  task.first = random_parameter(mean, type);
  task.second = random_parameter(
      kind_of(out.type) == TypeKind::kComplex ? std / std::numbers::sqrt2 : std, type);
  append_draws(plan, task, out.type, out);
}

void plan_inplace_normal(OperatorPlan& plan, const Tensor& selfRef, float mean, float std,
                         int64_t seed, int64_t offset) {
  plan_normal_float_float(plan, mean, std, seed, offset, selfRef);
}

void plan_inplace_random(OperatorPlan& plan, const Tensor& selfRef, int64_t from, int64_t to,
                         int64_t seed, int64_t offset) {
  check_type(selfRef, Types::kReals);
  check_overlap(selfRef, {});
  const WholeNumbers numbers(selfRef.type);
  const std::int64_t last = std::min(numbers.most, INT64_MAX - 1);
  check_range("from", from, numbers.least, last);
  check_range("to", to, from + 1, last + 1);
  // Bounds that the type holds, so that rounding cannot cross them.
  const std::int64_t highest = numbers.floor(to - 1);
  if (highest < from) {
    refuse("from is ", from, " and to is ", to, "; expected a range that has a value of ",
           type_name(selfRef.type));
  }
  RandomTask task = random_task(Distribution::kUniform, seed, offset);
  task.first.bits = numbers.ceil(from);
  task.second.bits = highest + 1;
  append_draws(plan, task, ACL_INT64, selfRef);
}

void plan_bernoulli_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& prob, int64_t seed,
                           int64_t offset, const Tensor& out) {
  check_type(self, Types::kReals);
  check_type(prob, Types::kFloats);
  plan.output_type(out, one_of(Types::kReals, self.type));
  check_broadcasts(prob, shape_of(self));
  plan.output_shape(out, shape_of(self));
  check_overlap(out, {}, {&prob});
  const aclDataType type = math::compute_class(prob.type);
  const Tensor fractions = append_fractions(plan, seed, offset, type, shape_of(out));
  append_elementwise<math::Less>(plan, type, out, {&fractions, &prob});
}

void plan_randperm(OperatorPlan& plan, int64_t n, int64_t seed, int64_t offset, const Tensor& out) {
  plan.output_type(out, one_of(Types::kQuantities, ACL_INT64));
  const WholeNumbers numbers(out.type);
  const std::int64_t exact = std::int64_t{1} << std::min(numbers.digits, 32);
  check_range("n", n, 0, std::min({numbers.most, exact, SortTask::kMaxLength - 1}) + 1);
  plan.output_shape(out, {n});
  check_overlap(out, {});
  if (n > 0) {
    const Tensor keys = append_fractions(plan, seed, offset, ACL_DOUBLE, {n});
    append_sorted_positions(plan, keys, 0, false, out);
  }
}

void plan_multinomial(OperatorPlan& plan, const Tensor& self, int64_t numSamples, bool replacement,
                      int64_t seed, int64_t offset, const Tensor& out) {
  check_type(self, Types::kFloats);
  check_rank(self, 1, 2);
  const std::int64_t categories = extent_at(self, 0);
  if (categories == 0) {
    refuse("self has shape ", text_of(shape_of(self)), "; expected at least one category");
  }
  check_range("numSamples", numSamples, 1, replacement ? INT64_MAX : categories);
  output_positions(plan, out, categories);
  plan.output_shape(out, shape_of(self).slice(0, self.rank - 1) + Dims{numSamples});
  check_overlap(out, {&self});
  if (out.element_count == 0) {
    return;
  }
  const std::int64_t rows = extent_at(self, 1);
  const Tensor weights = scratch(plan, ACL_DOUBLE, {rows, categories});
  append_elementwise<math::SamplingWeight>(plan, ACL_DOUBLE, weights, {&self});
  if (replacement || numSamples == 1) {
    append_scan(plan, weights, 1, weights);
    append_total_check(plan, narrow(weights, 1, categories - 1, 1));
    RandomTask task = random_task(Distribution::kUniform, seed, offset);
    task.categories = {math::elements<double>(weights.data), categories, numSamples};
    append_draws(plan, task, ACL_INT64, out);
    return;
  }
  const Tensor totals = scratch(plan, ACL_DOUBLE, {rows, 1});
  append_reduction(plan, ReduceOp::kSum, 1, ACL_DOUBLE, weights, {1}, totals);
  append_total_check(plan, totals);
  const Tensor keys = append_fractions(plan, seed, offset, ACL_DOUBLE, shape_of(weights));
  append_elementwise<math::GumbelKey>(plan, ACL_DOUBLE, keys, {&weights, &keys});
  append_sorted_positions(plan, keys, 1, true, self.rank == 1 ? unsqueeze(out, 0) : out);
}

}  // namespace acl_shim::ops
