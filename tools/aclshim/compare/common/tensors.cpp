#include "tools/aclshim/compare/common/tensors.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace aclshim {
namespace {

// Rounding to a type can be off by this much, however small the value.
double subnormal_step(const ArrayFile& array) {
  return info(array.dtype()).least_normal * info(array.dtype()).epsilon;
}

// Large floats are whole by chance, or because their type has no bits left for a fraction.
bool holds_whole_numbers(const ArrayPair& pair, const Scale& scale) {
  constexpr double kFewestZeroBits = 24;
  const DtypeInfo& type_a = info(pair.a().dtype());
  if (!type_a.is_float() || !info(pair.b().dtype()).is_float()) {
    return true;
  }
  return scale.whole_below > 0 && scale.whole_below <= 2 / info(pair.dtype()).epsilon &&
         -std::log2(type_a.epsilon * scale.median) * static_cast<double>(scale.count) >=
             kFewestZeroBits;
}

// Returns whether the user's own rules pass a tensor whose elements mismatch, and notes why.
bool is_accepted(const Acceptance& rules, uint64_t values, TensorResult& result) {
  Errors& errors = result.errors.value();
  if (!rules.max_mismatches && !rules.min_cosine) {
    return false;
  }
  if (errors.nan_mismatches.count + errors.infinity_mismatches.count > 0) {
    result.notes.emplace_back("no acceptance rule excuses a NaN or an infinity that differs");
    return false;
  }
  std::vector<std::string> held;
  std::vector<std::string> reasons;
  bool all_hold = true;
  const auto check = [&](const char* rule, bool holds, double limit, const std::string& found) {
    held.emplace_back(rule);
    reasons.push_back(
        fmt::format("{} the rule {} {}: {}", holds ? "passes" : "fails", rule, limit, found));
    all_hold = all_hold && holds;
  };
  if (rules.max_mismatches) {
    const double share = static_cast<double>(errors.mismatches.count) / static_cast<double>(values);
    check("max_mismatches", share <= *rules.max_mismatches, *rules.max_mismatches,
          fmt::format("a share of {:.3g} mismatches", share));
  }
  if (rules.min_cosine) {
    // A cosine is blind to a constant factor, so the note shows that too.
    check("min_cosine", errors.cosine >= rules.min_cosine, *rules.min_cosine,
          errors.cosine ? fmt::format("the cosine is {:.9f}, and B's norm is {:.6g} times A's",
                                      *errors.cosine, errors.norm_b / errors.norm_a)
                        : "the two have no cosine");
  }
  result.notes.insert(result.notes.end(), reasons.begin(), reasons.end());
  if (all_hold) {
    errors.accepted_by = std::move(held);
  }
  return all_hold;
}

}  // namespace

std::optional<ArrayPair> pair_up(const ArrayFile& a, const ArrayFile& b, Progress& progress,
                                 TensorResult& result) {
  const bool shapes_fit = without_ones(a.shape()) == without_ones(b.shape());
  const ArrayPair pair(a, shapes_fit ? b : a, progress);
  const DtypeInfo& type_a = info(a.dtype());
  const DtypeInfo& type_b = info(b.dtype());
  result.dtype = pair.dtype();
  result.shape = pair.shape();
  if (!shapes_fit || type_a.parts() != type_b.parts()) {
    result.remark(Status::kDiffer,
                  fmt::format("A is {} {}, and B is {} {}", type_a.name, shape_text(a.shape()),
                              type_b.name, shape_text(b.shape())));
    return std::nullopt;
  }
  if (a.dtype() != b.dtype()) {
    result.notes.push_back(fmt::format("A is {} and B is {}; their values compare as {}",
                                       type_a.name, type_b.name, info(pair.dtype()).name));
  }
  if (a.shape() != b.shape()) {
    result.notes.push_back(fmt::format("A is {} and B is {}, which differ only by 1s",
                                       shape_text(a.shape()), shape_text(b.shape())));
  }
  result.values = pair.count();
  return pair;
}

void judge_elements(const ArrayPair& pair, const Tolerance& tolerance, TensorResult& result) {
  result.tolerance = tolerance;
  result.scaled_atol = 0;
  if (tolerance.atol_share > 0) {
    const Scale scale = measure_scale(pair.a());
    // Where the operator is not known, whole numbers may be indices.
    if (tolerance.sum_rtol > 0 && holds_whole_numbers(pair, scale)) {
      result.tolerance.whole_rtol = info(pair.dtype()).epsilon / 2;
      result.tolerance.source += "; whole numbers must round to the same";
    }
    result.scaled_atol = std::max(
        {scaled_atol(tolerance, scale), subnormal_step(pair.a()), subnormal_step(pair.b())});
    if (tolerance.atol >= result.scaled_atol) {
      result.tolerance.source += "; atol scaled to the inputs";
    }
  }
  result.errors = measure_errors(pair, result.applied_tolerance());
  const bool agrees = result.errors->mismatches.count == 0 ||
                      is_accepted(tolerance.acceptance, pair.count(), result);
  result.status = agrees ? Status::kAgree : Status::kDiffer;
}

void explain_mismatches(const ArrayPair& pair, const std::optional<Producer>& producer,
                        const CompareOptions& options, TensorResult& result) {
  if (!result.errors || result.errors->mismatches.count == 0 ||
      !result.errors->accepted_by.empty()) {
    return;
  }
  result.hints = suggest_causes(result, producer);
  if (options.with_charts) {
    result.charts = std::make_unique<ErrorCharts>(chart_errors(pair, result.applied_tolerance()));
  }
}

}  // namespace aclshim
