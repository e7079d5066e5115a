#include "tools/aclshim/compare/results/results.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "tools/aclshim/compare/calls/call_facts.h"
#include "tools/aclshim/compare/calls/models.h"
#include "tools/aclshim/compare/common/tensors.h"
#include "tools/aclshim/compare/results/drift.h"
#include "tools/aclshim/compare/results/element_bounds.h"
#include "tools/aclshim/compare/results/similar_operators.h"

namespace aclshim {
namespace {

bool same_value(double x, double y) { return x == y || (std::isnan(x) && std::isnan(y)); }
bool comes_before(double x, double y) { return x < y || (!std::isnan(x) && std::isnan(y)); }

// The lines of a tensor along one dimension.
struct Lines {
  uint64_t outer = 1;
  uint64_t inner = 1;

  std::vector<double> line(const std::vector<double>& values, uint64_t number) const {
    const uint64_t length = values.size() / outer / inner;
    std::vector<double> found(length);
    for (uint64_t i = 0; i < length; ++i) {
      found[i] = values[(number / inner * length + i) * inner + number % inner];
    }
    return found;
  }
};

// Nothing, if an index is out of range or comes twice.
std::optional<std::vector<double>> picked(const std::vector<double>& line,
                                          std::vector<double> indices) {
  std::vector<bool> taken(line.size());
  for (double& each : indices) {
    if (!(each >= 0 && each < static_cast<double>(line.size())) ||
        taken[static_cast<size_t>(each)]) {
      return std::nullopt;
    }
    taken[static_cast<size_t>(each)] = true;
    each = line[static_cast<size_t>(each)];
  }
  return indices;
}

// Whether the call is a sort or a top-k that may put equal values in any order.
bool leaves_order_open(const RecordedCall& call) {
  return call.inputs.size() == 1 && !call.outputs.empty() &&
         (call.name == "aclnnTopk" || call.name == "aclnnArgsort" ||
          (call.name == "aclnnSort" && number_argument(call, "stable") == 0));
}

// Whether the side's own outputs are as right for its input as the `expected` ones are: they pick
// different elements, but of the same values.
bool differs_only_in_ties(const Side& side, const std::vector<ArrayFile>& expected) {
  const RecordedCall& call = side.call;
  const Shape& shape = call.inputs[0].shape;
  const auto rank = static_cast<double>(shape.size());
  const double given = number_argument(call, "dim").value_or(NAN);
  const double dim = given < 0 ? given + rank : given;
  const std::vector<double> input = values_of(side.input(0));
  const std::vector<double> indices = values_of(side.output(call.outputs.size() - 1));
  const std::vector<double> expected_indices = values_of(expected.back());
  const bool has_values = call.outputs.size() > 1;
  const std::vector<double> values = has_values ? values_of(side.output(0)) : indices;
  if (!(dim >= 0 && dim < rank) || input.empty() || values.size() != indices.size() ||
      expected_indices.size() != indices.size()) {
    return false;
  }
  Lines lines;
  for (size_t d = 0; d < shape.size(); ++d) {
    if (d != static_cast<size_t>(dim)) {
      (d < static_cast<size_t>(dim) ? lines.outer : lines.inner) *= shape[d];
    }
  }
  for (uint64_t number = 0; number < lines.outer * lines.inner; ++number) {
    const std::vector<double> line = lines.line(input, number);
    auto found = picked(line, lines.line(indices, number));
    auto wanted = picked(line, lines.line(expected_indices, number));
    if (!found || !wanted ||
        (has_values && !std::ranges::equal(*found, lines.line(values, number), same_value))) {
      return false;
    }
    if (number_argument(call, "sorted") == 0) {
      std::sort(found->begin(), found->end(), comes_before);
      std::sort(wanted->begin(), wanted->end(), comes_before);
    }
    if (!std::ranges::equal(*found, *wanted, same_value)) {
      return false;
    }
  }
  return indices.size() % (lines.outer * lines.inner) == 0;
}

// One output of both sides, each against its own reference.
struct Check {
  Precision precision;
  std::array<TensorResult, 2> sides;
  bool has_ties = false;

  bool agrees(size_t side) const { return sides[side].status == Status::kAgree; }
  int agreeing() const { return (agrees(0) ? 1 : 0) + (agrees(1) ? 1 : 0); }
};

class ResultJudge {
 public:
  ResultJudge(const Sides& sides, bool inputs_are_identical, Reference& reference,
              const Comparison& comparison)
      : sides_(sides),
        producer_(producer_of(sides[0].call)),
        is_one_call_(inputs_are_identical),
        reference_(reference),
        comparison_(comparison) {}

  TensorResult judge(size_t index) {
    sensitivities_ = {};
    TensorResult direct = compare_directly(index);
    if (why_unspecified(sides_[0].call, sides_[0].call.outputs[index]) != nullptr) {
      return direct;
    }
    const bool is_close = direct.status != Status::kDiffer;
    if (is_close && (!has_element_bounds(sides_[0].call, direct) || direct.identical() ||
                     is_clearly_close(sides_, index, direct, comparison_.progress))) {
      return direct;
    }
    if (is_drawn_in_model(sides_[0].call, index)) {
      withdraw_difference(direct, Status::kMissing,
                          "not judged: it differs, and comes from random numbers that the model "
                          "draws. Turn capture off to judge its calls");
      return direct;
    }
    std::optional<Check> check = best_check(index, direct.dtype.value());
    if (is_close && (!check || check->agreeing() == 2)) {
      return direct;
    }
    // Two sides that agree with each other need not agree with the CPU device.
    if (is_close && check->agreeing() == 0) {
      refine(1, index, sides_[0].output(index), sides_[0].output(index), direct);
      if (direct.status == Status::kAgree) {
        return direct;
      }
    }
    if (!check) {
      return without_reference(index, std::move(direct));
    }
    // A bound that the user gave is one between A and B, wherever those can be compared.
    const bool is_bound = direct.tolerance.is_given() && !check->has_ties;
    const bool shows_direct = is_one_call_ && !is_close && (check->agreeing() < 2 || is_bound);
    // If both agree, the one with the larger error is shown.
    const size_t shown = check->agrees(0) != check->agrees(1) ? (check->agrees(0) ? 1 : 0)
                         : error_ratio(check->sides[0]) > error_ratio(check->sides[1]) ? 0
                                                                                       : 1;
    auto summary = std::make_unique<ReferenceCheck>(summary_of(*check));
    const std::array is_right{check->agrees(0), check->agrees(1)};
    TensorResult result = std::move(shows_direct ? direct : check->sides[shown]);
    result.reference = std::move(summary);
    if (!shows_direct) {
      result.method = Method::kReference;
      result.labels = {"the reference", sides_[shown].label};
    }
    if (result.status != Status::kDiffer) {
      return result;
    }
    result.is_right = is_right;
    explain(shows_direct ? sides_[0].output(index) : run(shown, check->precision).outputs[index],
            sides_[shows_direct ? 1 : shown].output(index), producer_, comparison_, result);
    if (!is_close && !is_right[shown] && check->precision == Precision::kFloat64) {
      if (auto hint = find_similar_operator(sides_[shown], index, reference_, comparison_)) {
        result.hints = {std::move(*hint)};
      }
    }
    return result;
  }

 private:
  // Measuring the terms takes a pass over the inputs, which most calls can do without.
  TensorResult compare_directly(size_t index) {
    producer_.term_size = 0;
    const std::string& file = sides_[0].call.outputs[index].file;
    if (sides_[0].call.kind == CallKind::kModel && file != sides_[1].call.outputs[index].file) {
      if (model_classes_.empty()) {
        model_classes_ = classes_of_outputs(sides_[0]);
      }
      producer_.operator_class = model_classes_[index];
    }
    TensorResult result = compare_recorded(sides_, false, index, producer_, comparison_);
    if (result.status == Status::kDiffer && is_one_call_) {
      producer_.term_size = term_size(sides_[0], index);
    }
    return producer_.term_size > 0 ? compare_recorded(sides_, false, index, producer_, comparison_)
                                   : std::move(result);
  }

  Sensitivity* sensitivity(size_t side, size_t index) {
    side = is_one_call_ ? 0 : side;
    const std::vector<ArrayFile>& exact = run(side, Precision::kFloat64).unrounded;
    if (!sensitivities_[side] && !exact.empty()) {
      sensitivities_[side] =
          std::make_unique<Sensitivity>(sides_[side], index, values_of(exact[index]), reference_);
    }
    return sensitivities_[side].get();
  }

  // `exact` is `expected` before it was rounded to the recorded type.
  void refine(size_t side, size_t index, const ArrayFile& expected, const ArrayFile& exact,
              TensorResult& result) {
    if (!has_element_bounds(sides_[side].call, result)) {
      return;
    }
    Progress& progress = comparison_.progress;
    judge_by_element(sides_[side], index, expected, sensitivity(side, index), progress, result);
    if (result.status != Status::kAgree) {
      return;
    }
    if (const auto lost = find_lost_update(sides_[side], index, exact, progress)) {
      result.remark(Status::kDiffer, fmt::format("in {}, {}", sides_[side].label, *lost));
    }
  }

  const ReferenceRun& run(size_t side, Precision precision) {
    side = is_one_call_ ? 0 : side;
    std::optional<ReferenceRun>& run = runs_[side][precision == Precision::kFloat64 ? 1 : 0];
    if (!run) {
      run = reference_.run(sides_[side].recording, sides_[side].call, precision);
    }
    return *run;
  }

  bool can_run(Precision precision) {
    return !run(0, precision).outputs.empty() && !run(1, precision).outputs.empty();
  }

  // float64 misjudges what depends on the type, such as a cast, a comparison with a scalar, or the
  // value that stands in for infinity. For those, both sides may agree with a run in the recorded
  // types instead. One side that agrees with each is a real difference.
  std::optional<Check> best_check(size_t index, Dtype dtype) {
    std::optional<Check> wide;
    if (info(dtype).is_float() && can_run(Precision::kFloat64)) {
      wide = check(index, Precision::kFloat64);
    }
    if ((wide && wide->agreeing() == 2) || !can_run(Precision::kAsRecorded)) {
      return wide;
    }
    Check narrow = check(index, Precision::kAsRecorded);
    const bool is_plain = producer_.operator_class == OperatorClass::kPlain;
    if (!wide || narrow.agreeing() == 2 || (is_plain && narrow.agreeing() > wide->agreeing())) {
      return narrow;
    }
    return wide;
  }

  Check check(size_t index, Precision precision) {
    Check check{precision, {}};
    for (size_t side = 0; side < sides_.size(); ++side) {
      const RecordedCall& call = sides_[side].call;
      const std::vector<ArrayFile>& expected = run(side, precision).outputs;
      TensorResult& result = check.sides[side];
      producer_.term_size = term_size(sides_[side], index);
      result = compare_elements(expected[index], sides_[side].output(index),
                                call.outputs[index].name, producer_, comparison_);
      if (result.errors) {
        result.notes.clear();  // The reference has another type by design.
      }
      refine(side, index, expected[index], run(side, precision).unrounded[index], result);
      if (result.status != Status::kDiffer || !result.errors) {
        continue;
      }
      if (leaves_order_open(call) && differs_only_in_ties(sides_[side], expected)) {
        withdraw_difference(result, Status::kAgree,
                            "it differs only in an order that is left open");
        check.has_ties = true;
      } else if (call.kind == CallKind::kModel && precision == Precision::kFloat64) {
        allow_for_depth(side, index, result);
      }
    }
    return check;
  }

  // A model's calls cannot be judged one by one, and their rounding adds up. The CPU device shows
  // how far, by running the model in the recorded types as well.
  void allow_for_depth(size_t side, size_t index, TensorResult& result) {
    constexpr double kTimesOwnError = 8;
    constexpr double kMostShare = 0.1;
    if (result.tolerance.is_given() || !can_run(Precision::kAsRecorded)) {
      return;
    }
    const ArrayFile& wide = run(side, Precision::kFloat64).outputs[index];
    const ArrayPair own(wide, run(side, Precision::kAsRecorded).outputs[index],
                        comparison_.progress);
    const double error =
        measure_errors(own, {}).norm_of_difference / std::sqrt(static_cast<double>(own.count()));
    Tolerance tolerance = result.applied_tolerance();
    const double atol = std::min(kTimesOwnError * error, kMostShare * measure_scale(wide).typical);
    if (atol > tolerance.atol) {
      tolerance.atol = atol;
      tolerance.atol_share = 0;
      tolerance.source = "atol from the CPU device's own rounding in this model";
      const ArrayFile recorded = sides_[side].output(index);
      judge_elements(ArrayPair(wide, recorded, comparison_.progress), tolerance, result);
    }
  }

  TensorResult without_reference(size_t index, TensorResult direct) {
    const std::string refusal = run(0, Precision::kAsRecorded).outputs.empty()
                                    ? run(0, Precision::kAsRecorded).refusal
                                    : run(1, Precision::kAsRecorded).refusal;
    if (is_one_call_) {
      explain(sides_[0].output(index), sides_[1].output(index), producer_, comparison_, direct);
    }
    note_lack_of_reference(refusal, is_one_call_, direct);
    return direct;
  }

  static ReferenceCheck summary_of(const Check& check) {
    ReferenceCheck summary{.in_float64 = check.precision == Precision::kFloat64, .sides = {}};
    for (size_t side = 0; side < check.sides.size(); ++side) {
      summary.sides[side].agrees = check.agrees(side);
      if (const std::optional<Errors>& errors = check.sides[side].errors) {
        summary.sides[side].mismatches = errors->mismatches.count;
        summary.sides[side].worst_absolute = errors->worst_absolute.value_or(Element{}).error;
      }
    }
    return summary;
  }

  const Sides& sides_;
  Producer producer_;
  bool is_one_call_;
  Reference& reference_;
  const Comparison& comparison_;
  std::array<std::array<std::optional<ReferenceRun>, 2>, 2> runs_;  // by side and precision
  std::array<std::unique_ptr<Sensitivity>, 2> sensitivities_;       // of the output being judged
  std::vector<OperatorClass> model_classes_;                        // by output
};

}  // namespace

std::vector<TensorResult> judge_results(const Sides& sides, bool inputs_are_identical,
                                        Reference& reference, const Comparison& comparison) {
  ResultJudge judge(sides, inputs_are_identical, reference, comparison);
  std::vector<TensorResult> results;
  results.reserve(sides[0].call.outputs.size());
  for (size_t index = 0; index < sides[0].call.outputs.size(); ++index) {
    results.push_back(judge.judge(index));
  }
  return results;
}

}  // namespace aclshim
