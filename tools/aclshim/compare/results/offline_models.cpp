#include "tools/aclshim/compare/results/offline_models.h"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

namespace aclshim {
namespace {

// Rounding leaves most elements well within their bound. A factor or a shift does not.
constexpr double kMostFloat16ModelError = 0.01;

double overall_error(const Errors& errors) { return errors.norm_of_difference / errors.norm_a; }

TensorResult compare_as_float16_model(const Sides& sides, size_t index, Producer producer,
                                      const Comparison& comparison) {
  producer.operator_class = OperatorClass::kFloat16Model;
  TensorResult result = compare_recorded(sides, false, index, producer, comparison);
  if (result.status == Status::kAgree && result.errors &&
      overall_error(*result.errors) > kMostFloat16ModelError) {
    result.errors->accepted_by.clear();
    result.remark(Status::kDiffer,
                  fmt::format("the overall error is {:.1e}, and --float16-models allows {}",
                              overall_error(*result.errors), kMostFloat16ModelError));
  }
  return result;
}

// `strict` and `lenient` are one output's errors, without and with --float16-models.
std::optional<Hint> float16_hint(const Errors& strict, const TensorResult& lenient) {
  constexpr uint64_t kFewOutliers = 100;  // One in this many
  const Errors& errors = lenient.errors.value();
  const std::string cause =
      fmt::format("the overall error is {:.1e}. An Ascend usually runs a float32 model in float16",
                  overall_error(errors));
  if (lenient.status == Status::kAgree) {
    return Hint{"float16_model", fmt::format("The difference is of float16's size: {}. "
                                             "--float16-models accepts it.",
                                             cause)};
  }
  if (overall_error(errors) <= kMostFloat16ModelError &&
      errors.nan_mismatches.count + errors.infinity_mismatches.count == 0 &&
      errors.mismatches.count <= strict.mismatches.count / kFewOutliers) {
    return Hint{"float16_model",
                fmt::format("The difference is of float16's size in all but {} of the values: {}. "
                            "--float16-models with --max-mismatches 0.01 accepts it.",
                            errors.mismatches.count, cause)};
  }
  return std::nullopt;
}

// An error in a logit becomes a relative error of that size in its probability.
std::optional<Hint> softmax_hint(const ArrayFile& a, const ArrayFile& b, Progress& progress) {
  const Shape shape = without_ones(a.shape());
  const std::vector<double> values = values_of(a);
  double sum = 0;
  for (const double value : values) {
    sum += value >= 0 ? value : NAN;
  }
  const double rows = static_cast<double>(values.size()) /
                      (shape.empty() ? 1.0 : static_cast<double>(shape.back()));
  const Tolerance tolerance{0.1, 1e-6, ""};
  if (!(std::abs(sum / rows - 1) < 0.01) ||
      measure_errors(ArrayPair(a, b, progress), tolerance).mismatches.count > 0) {
    return std::nullopt;
  }
  return Hint{"float16_softmax",
              fmt::format("These are probabilities, and a softmax magnifies the error of a model "
                          "that ran in float16. --rtol {} --atol {} accepts this. To judge more "
                          "closely, compare the logits.",
                          tolerance.rtol, tolerance.atol)};
}

// Such as `A ran resnet.om, which calls it "logits"`.
std::string origin_of(const Side& side, size_t index) {
  const nlohmann::json& fields = *side.call.fields;
  const std::string path = text_member(fields.value("om", nlohmann::json()), "path");
  return fmt::format("{} ran {:.300}", side.label, path.empty() ? "a model from memory" : path) +
         (side.recording.is_replay()
              ? ""
              : fmt::format(", which calls it \"{:.200}\"",
                            text_member(fields.at("outputs").at(index), "label")));
}

}  // namespace

std::vector<TensorResult> judge_offline_results(const Sides& sides, bool inputs_are_identical,
                                                const Comparison& comparison) {
  const Producer producer = producer_of(sides[0].call);
  const bool allows_float16 = comparison.options.float16_models;
  std::vector<TensorResult> results;
  for (size_t i = 0; i < sides[0].call.outputs.size(); ++i) {
    TensorResult& result =
        results.emplace_back(compare_recorded(sides, false, i, producer, comparison));
    if (result.status != Status::kDiffer || !result.errors) {
      continue;
    }
    TensorResult lenient = compare_as_float16_model(sides, i, producer, comparison);
    const bool is_like_float16 = lenient.status == Status::kAgree;
    std::optional<Hint> hint =
        lenient.errors ? float16_hint(*result.errors, lenient) : std::nullopt;
    if (!hint) {
      hint = softmax_hint(sides[0].output(i), sides[1].output(i), comparison.progress);
    }
    if (allows_float16) {
      result = std::move(lenient);
      if (is_like_float16) {
        result.is_like_float16 = true;
        continue;
      }
    }
    if (!inputs_are_identical && !hint) {
      withdraw_difference(result, Status::kMissing,
                          "not judged: its results differ, its inputs are not identical, and an "
                          "offline model has no reference. A replay gives it the same inputs");
      continue;
    }
    explain(sides[0].output(i), sides[1].output(i), producer, comparison, result);
    // That hint is about an argument of aclnn.
    std::erase_if(result.hints, [](const Hint& each) { return each.cause == "reduced_precision"; });
    if (hint) {
      result.hints = {*hint};
    }
    result.notes.push_back(fmt::format("{}. {}", origin_of(sides[0], i), origin_of(sides[1], i)));
  }
  return results;
}

}  // namespace aclshim
