#include "tools/aclshim/compare/results/element_bounds.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numbers>
#include <random>

#include "tools/aclshim/compare/calls/call_facts.h"
#include "tools/aclshim/compare/results/drift.h"

namespace aclshim {
namespace {

// Far above float32's rounding, so that a step in the function cannot pass for a steep slope.
constexpr double kNoise = 0x1p-12;

void add_noise(std::span<std::byte> doubles, std::mt19937_64& random) {
  for (size_t at = 0; at < doubles.size(); at += sizeof(double)) {
    const double from_minus_one_to_one = static_cast<double>(random() >> 11) * 0x1p-52 - 1;
    double value = 0;
    std::memcpy(&value, &doubles[at], sizeof value);
    value *= 1 + kNoise * std::numbers::sqrt3 * from_minus_one_to_one;
    std::memcpy(&doubles[at], &value, sizeof value);
  }
}

// An element's atol, as a function of its sensitivity.
struct AtolRule {
  double share = 0;
  double most = HUGE_VAL;     // that `share` may give
  double rounding_share = 0;  // which has no such limit
  double least = 0;

  double operator()(double sensitivity) const {
    return std::max({least, std::min(most, share * sensitivity), rounding_share * sensitivity});
  }
};

// Devices compute 16-bit results in float32.
const DtypeInfo& working_type(Dtype dtype) {
  return info(dtype == Dtype::kFloat64 ? dtype : Dtype::kFloat32);
}

AtolRule rule_for(const RecordedCall& call, const TensorResult& whole) {
  const Tolerance defaults =
      TolerancePolicy({}).choose(whole.dtype.value(), call.name, class_of(call));
  const double whole_atol = whole.applied_tolerance().atol;
  const DtypeInfo& type = info(*whole.dtype);
  const DtypeInfo& working = working_type(*whole.dtype);
  const Formula formula = formula_of(call);
  AtolRule rule{.share = defaults.atol_share};
  if (formula.adds_a_product) {
    rule.share = std::max(rule.share, defaults.rtol);
  }
  if (formula.is_product) {
    rule.share /= std::numbers::sqrt2;  // Both factors of each term have noise.
  }
  // A steep function magnifies only the rounding of its own steps, as its inputs are exact.
  if (!formula.is_arithmetic) {
    rule.most = whole_atol;
    rule.rounding_share = class_of(call) == OperatorClass::kPlain ? 0 : 16 * working.epsilon;
  }
  const double underflow = 256 * working.least_normal;
  const double of_hidden_terms =
      std::max(defaults.unit_atol, whole_atol * defaults.unit_atol / defaults.atol_share);
  rule.least =
      std::max(type.least_normal * type.epsilon,
               std::min(whole_atol, formula.has_hidden_terms ? of_hidden_terms : underflow));
  return rule;
}

// GELU is x (1 + erf) / 2. The sum cancels for a negative x, until erf is -1 in every type.
constexpr double kEndOfCancelling = 9;

// The input has two halves, either of which may go through GELU and multiply the other.
void allow_for_gated_gelu(const Side& side, Dtype dtype, std::vector<double>& atols) {
  const Shape& shape = side.call.inputs[0].shape;
  const auto rank = static_cast<double>(shape.size());
  const double given = number_argument(side.call, "dim").value_or(-1);
  const double dim = given < 0 ? given + rank : given;
  const std::vector<double> x = values_of(side.input(0));
  if (!(dim >= 0 && dim < rank) || x.size() != 2 * atols.size()) {
    return;
  }
  const size_t half = *element_count(Shape(shape.begin() + static_cast<int>(dim), shape.end())) / 2;
  for (size_t i = 0; half != 0 && i < atols.size(); ++i) {
    const size_t first = std::min(i / half * 2 * half + i % half, x.size() - half - 1);
    const double a = std::abs(x[first]);
    const double b = std::abs(x[first + half]);
    if (std::isfinite(a * b) && std::min(a, b) < kEndOfCancelling) {
      atols[i] = std::max(atols[i], 4 * working_type(dtype).epsilon * std::max({a, b, a * b}));
    }
  }
}

void allow_for_gelu(const Side& side, Dtype dtype, std::vector<double>& atols) {
  if (!formula_of(side.call).is_gelu || side.call.inputs.empty()) {
    return;
  }
  if (side.call.name == "aclnnGeGluV3") {
    allow_for_gated_gelu(side, dtype, atols);
    return;
  }
  const std::vector<double> x = values_of(side.input(0));
  for (size_t i = 0; i < std::min(x.size(), atols.size()); ++i) {
    if (std::abs(x[i]) < kEndOfCancelling) {
      atols[i] = std::max(atols[i], 4 * working_type(dtype).epsilon * std::abs(x[i]));
    }
  }
}

// The sizes of a product's rows and columns: geometric means, which a few large values do not
// raise. Each value is rounded up to a power of two. For normal data, that is half the sensitivity.
class LineSizes {
 public:
  explicit LineSizes(const ArrayPair& pair)
      : columns_(pair.shape().empty() ? 1 : pair.shape().back()),
        rows_(pair.count() / columns_.size()) {
    pair.walk("", [&](uint64_t first, std::span<const double> a, auto) {
      for (size_t i = 0; i < a.size(); ++i) {
        if (std::isnormal(a[i])) {
          const int exponent = std::ilogb(a[i]);
          rows_[(first + i) / columns_.size()].add(exponent);
          columns_[(first + i) % columns_.size()].add(exponent);
        }
      }
    });
  }

  double at(uint64_t index) const {
    return std::min(rows_[index / columns_.size()].size(),
                    columns_[index % columns_.size()].size());
  }

 private:
  struct Line {
    double exponents = 0;
    double count = 0;

    void add(int exponent) {
      exponents += exponent;
      count += 1;
    }
    double size() const { return count > 0 ? std::exp2(exponents / count + 1) : 0; }
  };

  std::vector<Line> columns_;
  std::vector<Line> rows_;
};

bool is_within(const ArrayPair& pair, double rtol, const AtolRule& rule, bool is_product) {
  std::optional<LineSizes> sizes;
  bool is_close = true;
  const auto check = [&](uint64_t first, std::span<const double> a, std::span<const double> b) {
    for (size_t i = 0; i < a.size() && is_close; ++i) {
      const double excess = std::abs(b[i] - a[i]) - rtol * std::abs(a[i]);
      if (excess > rule.least) {
        is_close = sizes && excess <= rule(sizes->at(first + i));
      }
    }
  };
  pair.walk("", check);
  if (!is_close && is_product) {
    sizes.emplace(pair);
    is_close = true;
    pair.walk("", check);
  }
  return is_close;
}

// Counts the finite elements anew.
void count_mismatches(const ArrayPair& pair, double rtol, std::span<const double> atols,
                      Errors& errors) {
  const auto keep_first = [&](const std::optional<Element>& element) {
    std::optional<Element>& first = errors.mismatches.first;
    if (element && (!first || element->index < first->index)) {
      first = element;
    }
  };
  errors.mismatches = {errors.nan_mismatches.count + errors.infinity_mismatches.count, {}};
  keep_first(errors.nan_mismatches.first);
  keep_first(errors.infinity_mismatches.first);
  errors.worst_ratio.reset();
  pair.walk("", [&](uint64_t first, std::span<const double> a, std::span<const double> b) {
    for (size_t i = 0; i < a.size(); ++i) {
      if (a[i] == b[i] || !std::isfinite(a[i]) || !std::isfinite(b[i])) {
        continue;
      }
      const double error = std::abs(b[i] - a[i]);
      const double ratio = error / (atols[first + i] + rtol * std::abs(a[i]));
      if (ratio > 1) {
        ++errors.mismatches.count;
        keep_first(Element{a[i], b[i], first + i, error});
      }
      if (!errors.worst_ratio || ratio > errors.worst_ratio->error) {
        errors.worst_ratio = {a[i], b[i], first + i, ratio};
      }
    }
  });
}

// A few runs may give a sensitivity that is far too low. More follow only while they could help.
bool needs_more_runs(const Errors& errors, int runs) {
  constexpr int kMostRuns = 32;
  const double ratio = errors.worst_ratio.value_or(Element{}).error;
  return ratio > 1 && runs < kMostRuns && (runs == 0 || ratio < std::exp2(kMostRuns / runs));
}

void bound_elements(const Side& side, const ArrayPair& pair, Sensitivity& sensitivity,
                    TensorResult& result) {
  const AtolRule rule = rule_for(side.call, result);
  std::vector<double> atols(pair.count(), rule.least);
  allow_for_gelu(side, pair.dtype(), atols);
  Errors errors = result.errors.value();
  const bool uses_runs = rule.least < rule.most || rule.rounding_share > 0;
  while (true) {
    for (size_t i = 0; i < atols.size(); ++i) {
      atols[i] = std::max(atols[i], rule(sensitivity.at(i)));
    }
    count_mismatches(pair, result.tolerance.rtol, atols, errors);
    if (!uses_runs || !needs_more_runs(errors, sensitivity.runs())) {
      break;
    }
    if (!sensitivity.refine()) {
      return;
    }
  }
  if (errors.worst_ratio && (uses_runs || formula_of(side.call).is_gelu)) {
    result.tolerance =
        TolerancePolicy({}).choose(pair.dtype(), side.call.name, class_of(side.call));
    result.tolerance.atol = atols[errors.worst_ratio->index];
    result.tolerance.source += "; atol of the worst element, from its own terms";
    result.scaled_atol = 0;
  }
  result.status = errors.mismatches.count == 0 ? Status::kAgree : Status::kDiffer;
  result.errors = std::move(errors);
}

}  // namespace

bool Sensitivity::refine() {
  for (const int wanted = std::max(2, 2 * runs_); runs_ < wanted; ++runs_) {
    std::mt19937_64 random(runs_);
    const ReferenceRun run =
        reference_.run_unrounded(side_.recording, side_.call, Precision::kFloat64,
                                 [&](std::span<std::byte> input) { add_noise(input, random); });
    if (run.outputs.empty() || run.outputs[index_].count() != exact_.size()) {
      return false;
    }
    const std::vector<double> moved = values_of(run.outputs[index_]);
    for (size_t i = 0; i < exact_.size(); ++i) {
      if (const double move = moved[i] - exact_[i]; std::isfinite(move)) {
        norms_[i] = std::hypot(norms_[i], move);
      }
    }
  }
  return true;
}

double Sensitivity::at(size_t element) const {
  return runs_ == 0 ? 0 : norms_[element] / (kNoise * std::sqrt(runs_));
}

bool has_element_bounds(const RecordedCall& call, const TensorResult& result) {
  const Tolerance& tolerance = result.tolerance;
  return call.kind == CallKind::kOperator && result.errors && result.dtype &&
         info(*result.dtype).is_float() && info(*result.dtype).parts() == 1 &&
         !tolerance.is_given() && !tolerance.acceptance.max_mismatches &&
         !tolerance.acceptance.min_cosine;
}

bool is_clearly_close(const Sides& sides, size_t index, const TensorResult& direct,
                      Progress& progress) {
  const RecordedCall& call = sides[0].call;
  const ArrayPair pair(sides[0].output(index), sides[1].output(index), progress);
  return is_within(pair, direct.tolerance.rtol, rule_for(call, direct),
                   formula_of(call).is_product) &&
         !find_bias(pair, class_of(call)) &&
         !find_lost_update(sides[0], index, pair.b(), progress) &&
         !find_lost_update(sides[1], index, pair.a(), progress);
}

void judge_by_element(const Side& side, size_t index, const ArrayFile& expected,
                      Sensitivity* sensitivity, Progress& progress, TensorResult& result) {
  const ArrayPair pair(expected, side.output(index), progress);
  if (sensitivity != nullptr && sensitivity->exact().size() == pair.count()) {
    bound_elements(side, pair, *sensitivity, result);
  }
  if (result.status != Status::kAgree) {
    return;
  }
  if (std::optional<std::string> bias = find_bias(pair, class_of(side.call))) {
    result.remark(Status::kDiffer, fmt::format("{} is biased: {}", side.label, *bias));
  }
}

}  // namespace aclshim
