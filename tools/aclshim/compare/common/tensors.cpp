#include "tools/aclshim/compare/common/tensors.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "tools/aclshim/base/text.h"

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

// A cause that shows in all of a tensor is suggested only if this share of it mismatches.
constexpr double kWidespreadShare = 0.02;
constexpr uint64_t kFewestWidespread = 4;

// Finds known causes that fit the errors of a tensor that fails element by element.
class HintFinder {
 public:
  HintFinder(const TensorResult& tensor, const std::optional<Producer>& producer)
      : tensor_(tensor),
        errors_(tensor.errors.value()),
        type_(info(tensor.dtype.value())),
        producer_(producer) {}

  std::vector<Hint> find() {
    for_extreme_values();
    if (errors_.worst_absolute && is_widespread()) {
      for_the_whole_tensor();
    }
    if (!type_.is_float()) {
      for_integers();
    }
    return std::move(hints_);
  }

 private:
  void suggest(const char* cause, std::string text) { hints_.push_back({cause, std::move(text)}); }

  bool is_widespread() const {
    const uint64_t finite =
        errors_.mismatches.count - errors_.nan_mismatches.count - errors_.infinity_mismatches.count;
    return finite >= kFewestWidespread &&
           static_cast<double>(finite) >= kWidespreadShare * static_cast<double>(tensor_.values);
  }

  void for_extreme_values() {
    if (const std::optional<Element>& first = errors_.saturated.first) {
      suggest("float16_saturation",
              fmt::format("float16 saturation: {} stops at 65504 where the other goes beyond it, "
                          "in {} of the mismatches. A device in saturation mode clamps where IEEE "
                          "arithmetic overflows to infinity.",
                          tensor_.labels[std::abs(first->a) == kLargestFloat16 ? 0 : 1],
                          errors_.saturated.count));
    } else if (errors_.infinity_mismatches.count > 0) {
      suggest("overflow", "An intermediate value may overflow on one side, in a narrower type.");
    }
    if (errors_.nan_mismatches.count > 0) {
      suggest("nan",
              "A NaN may come from an overflow (inf - inf, 0 * inf), which a device in saturation "
              "mode avoids, or from memory that was never written.");
    }
    if (const std::optional<Element>& worst = errors_.worst_absolute;
        worst && (worst->a == 0 || worst->b == 0) && worst->error < type_.least_normal) {
      suggest("flush_to_zero", "One side flushes subnormal values to zero.");
    }
  }

  void for_the_whole_tensor() {
    constexpr double kNearlyOne = 1e-6;
    const double scale = errors_.norm_b / errors_.norm_a;
    const double overall_error = errors_.norm_of_difference / errors_.norm_a;
    const double cosine = errors_.cosine.value_or(0);
    // The share of B that no multiple of A gives
    const double unexplained = std::sqrt(1 - cosine * cosine);
    if (errors_.norm_a == 0 || errors_.norm_b == 0) {
      suggest("all_zeros",
              fmt::format("All of {} is zeros: it may never have been written, or was read before "
                          "its stream was synchronised.",
                          tensor_.labels[errors_.norm_a == 0 ? 0 : 1]));
    } else if (std::abs(scale - 1) < kNearlyOne && cosine < 0.99 && cosine > kNearlyOne - 1) {
      suggest("layout",
              "The two have the same norm, so they may hold the same values in another order: a "
              "transpose, NCHW against NHWC, or a private format such as NZ.");
    } else if (unexplained < std::min(overall_error / 10, 1e-2)) {
      suggest("scale", fmt::format("{} is {} times {:.7g}: look for a missing factor.",
                                   tensor_.labels[1], tensor_.labels[0], scale * cosine));
    } else if (type_.is_float() && overall_error < 1e-2) {
      for_rounding(overall_error);
    }
  }

  void for_rounding(double overall_error) {
    // Inputs rounded to 10 or 7 bits leave 1e-4 to 4e-3; float32's own rounding leaves far less.
    const bool reduced = type_.part == Dtype::kFloat32 && overall_error > 2e-5;
    constexpr uint64_t kLongSum = 256;
    // A lone file may hold anything. Inputs and copies are not computed.
    if (reduced && (!producer_ || producer_->operator_class == OperatorClass::kMatmul)) {
      suggest("reduced_precision",
              fmt::format("An overall error of {:.1e} is typical of a reduced-precision matmul: "
                          "float32 inputs rounded to HF32, TF32 or 16 bits. See cubeMathType.",
                          overall_error));
    } else if (producer_ && producer_->terms >= kLongSum && is_like_rounding(overall_error)) {
      suggest("summation_order",
              fmt::format("An overall error of {:.1e} may come from adding in another order, or "
                          "in a narrower type. Long sums need a wider tolerance.",
                          overall_error));
    }
  }

  // Adding one by one leaves an error that grows with the root of the number of terms.
  bool is_like_rounding(double overall_error) const {
    return overall_error < 4 * type_.epsilon * std::sqrt(static_cast<double>(producer_->terms));
  }

  void for_integers() {
    if (producer_ &&
        contains_one_of(producer_->name,
                        {"ArgM", "MaxDim", "MinDim", "WithIndices", "aclnnSort"}) &&
        !is_widespread()) {
      suggest("ties",
              "These are indices: see whether they point at equal values. The first of those "
              "should win.");
    } else if (producer_ && producer_->is_copy && type_.dtype == Dtype::kUint8) {
      suggest("untyped_copy",
              "A copy from memory of no known type compares as bytes. If it holds floats, compare "
              "its two files with --dtype.");
    } else if (type_.dtype != Dtype::kBool && errors_.worst_absolute &&
               errors_.worst_absolute->error == 1) {
      suggest("rounding_mode", "No error is more than 1: one side may round where one truncates.");
    }
  }

  const TensorResult& tensor_;
  const Errors& errors_;
  const DtypeInfo& type_;
  const std::optional<Producer>& producer_;
  std::vector<Hint> hints_;
};

}  // namespace

std::optional<ArrayPair> pair_up(const ArrayFile& a, const ArrayFile& b, Progress& progress,
                                 TensorResult& result) {
  const bool shapes_fit = without_ones(a.shape()) == without_ones(b.shape());
  ArrayPair pair(a, shapes_fit ? b : a, progress);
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
  result.hints = HintFinder(result, producer).find();
  if (options.with_charts) {
    result.charts = std::make_unique<ErrorCharts>(chart_errors(pair, result.applied_tolerance()));
  }
}

}  // namespace aclshim
