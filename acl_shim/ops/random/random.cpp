// How each operator uses its stream is a stable format: see docs/reference/random-numbers.md.

#include <algorithm>
#include <bit>

#include "acl_shim/ops/random/draws.h"
#include "acl_shim/ops/steps/dropout.h"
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

void plan_whole_numbers(OperatorPlan& plan, const Tensor& selfRef, int64_t from, int64_t to,
                        const RandomStream& stream) {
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
  RandomTask task = stream.task(Distribution::kUniform);
  task.first.bits = numbers.ceil(from);
  task.second.bits = highest + 1;
  append_draws(plan, task, ACL_INT64, selfRef);
}

void plan_samples(OperatorPlan& plan, const Tensor& self, int64_t numSamples, bool replacement,
                  const RandomStream& stream, const Tensor& out) {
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
    RandomTask task = stream.task(Distribution::kUniform);
    task.categories = {math::elements<double>(weights.data), categories, numSamples};
    append_draws(plan, task, ACL_INT64, out);
    return;
  }
  const Tensor totals = scratch(plan, ACL_DOUBLE, {rows, 1});
  append_reduction(plan, ReduceOp::kSum, 1, ACL_DOUBLE, weights, {1}, totals);
  append_total_check(plan, totals);
  const Tensor keys = append_fractions(plan, stream, ACL_DOUBLE, shape_of(weights));
  append_elementwise<math::GumbelKey>(plan, ACL_DOUBLE, keys, {&weights, &keys});
  append_sorted_positions(plan, keys, 1, true, self.rank == 1 ? unsqueeze(out, 0) : out);
}

}  // namespace

void plan_inplace_uniform(OperatorPlan& plan, const Tensor& selfRef, double from, double to,
                          uint64_t seed, uint64_t offset) {
  check_type(selfRef, Types::kInexact);
  check_overlap(selfRef, {});
  append_uniform(plan, RandomStream::of(seed, offset), {"from", from}, {"to", to}, selfRef);
}

void plan_inplace_uniform_tensor(OperatorPlan& plan, const Tensor& selfRef, double from, double to,
                                 const Tensor& seed, const Tensor& offset, uint64_t increment) {
  check_type(selfRef, Types::kInexact);
  append_uniform(plan, RandomStream::on_device(seed, offset, increment, selfRef), {"from", from},
                 {"to", to}, selfRef);
}

void plan_inplace_random(OperatorPlan& plan, const Tensor& selfRef, int64_t from, int64_t to,
                         int64_t seed, int64_t offset) {
  plan_whole_numbers(plan, selfRef, from, to, RandomStream::of(seed, offset));
}

void plan_inplace_random_tensor(OperatorPlan& plan, const Tensor& selfRef, int64_t from, int64_t to,
                                const Tensor& seed, const Tensor& offset, uint64_t increment) {
  plan_whole_numbers(plan, selfRef, from, to,
                     RandomStream::on_device(seed, offset, increment, selfRef));
}

void plan_inplace_bernoulli(OperatorPlan& plan, const Tensor& selfRef, const Scalar& prob,
                            int64_t seed, int64_t offset) {
  check_type(selfRef, Types::kReals);
  check_overlap(selfRef, {});
  const Scalar chance = scalar_of(checked_chance("prob", real_value(prob)));
  const Tensor fractions =
      append_fractions(plan, RandomStream::of(seed, offset), ACL_FLOAT, shape_of(selfRef));
  append_elementwise<math::WithScalar<math::Less>>(plan, ACL_FLOAT, selfRef, {&fractions},
                                                   {&chance});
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
  const Tensor fractions =
      append_fractions(plan, RandomStream::of(seed, offset), type, shape_of(out));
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
    const Tensor keys = append_fractions(plan, RandomStream::of(seed, offset), ACL_DOUBLE, {n});
    append_sorted_positions(plan, keys, 0, false, out);
  }
}

void plan_multinomial(OperatorPlan& plan, const Tensor& self, int64_t numSamples, bool replacement,
                      int64_t seed, int64_t offset, const Tensor& out) {
  plan_samples(plan, self, numSamples, replacement, RandomStream::of(seed, offset), out);
}

void plan_multinomial_tensor(OperatorPlan& plan, const Tensor& self, int64_t numSamples,
                             bool replacement, const Tensor& seed, const Tensor& offset,
                             uint64_t increment, const Tensor& out) {
  plan_samples(plan, self, numSamples, replacement,
               RandomStream::on_device(seed, offset, increment, out), out);
}

}  // namespace acl_shim::ops
