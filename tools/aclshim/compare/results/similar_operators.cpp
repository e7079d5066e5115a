#include "tools/aclshim/compare/results/similar_operators.h"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

namespace aclshim {
namespace {

struct SimilarOperator {
  std::string_view of;
  const char* name;
  const char* argument;  // that it sets, if any
  int value;
  const char* text;
};

constexpr std::array<SimilarOperator, 12> kSimilarOperators{{
    {"aclnnGelu", "aclnnRelu", nullptr, 0, "ReLU"},
    {"aclnnGelu", "aclnnSilu", nullptr, 0, "SiLU"},
    {"aclnnGelu", "aclnnGeluV2", "approximate", 1, "GELU's approximation by tanh"},
    {"aclnnGeluV2", "aclnnRelu", nullptr, 0, "ReLU"},
    {"aclnnGeluV2", "aclnnGeluV2", "approximate", 0, "the exact GELU"},
    {"aclnnGeluV2", "aclnnGeluV2", "approximate", 1, "GELU's approximation by tanh"},
    {"aclnnSilu", "aclnnRelu", nullptr, 0, "ReLU"},
    {"aclnnSilu", "aclnnGelu", nullptr, 0, "GELU"},
    {"aclnnStd", "aclnnStd", "correction", 0, "a correction of 0"},
    {"aclnnStd", "aclnnStd", "correction", 1, "a correction of 1"},
    {"aclnnVarCorrection", "aclnnVarCorrection", "correction", 0, "a correction of 0"},
    {"aclnnVarCorrection", "aclnnVarCorrection", "correction", 1, "a correction of 1"},
}};

class Experiments {
 public:
  Experiments(const Side& side, size_t index, Reference& reference, const Comparison& comparison)
      : side_(side), index_(index), reference_(reference), comparison_(comparison) {}

  std::optional<ArrayFile> run(const std::string& name, const char* argument,
                               const nlohmann::json& value) const {
    RecordedCall call = side_.call;
    auto fields = std::make_shared<nlohmann::json>(*call.fields);
    (*fields)["name"] = call.name = name;
    if (argument != nullptr) {
      (*fields)["arguments"][argument] = value;
    }
    call.fields = fields;
    const ReferenceRun run = reference_.run(side_.recording, call, Precision::kFloat64);
    return run.outputs.empty() ? std::nullopt : std::optional(run.outputs[index_]);
  }

  bool fits(const std::optional<ArrayFile>& expected) const {
    return expected && compare_elements(*expected, side_.output(index_), "",
                                        producer_of(side_.call), comparison_)
                               .status == Status::kAgree;
  }

  // Tries each power of ten, and then closes in on the best by golden sections.
  std::optional<double> fit_epsilon(const char* argument) const {
    constexpr int kLeastPower = -12;
    constexpr int kSections = 10;
    constexpr double kGolden = 0.381966;
    const auto with = [&](double power) {
      return run(side_.call.name, argument, std::pow(10, power));
    };
    double best = kLeastPower;
    double least = distance(with(best));
    const auto improves = [&](double power) {
      const double found = distance(with(power));
      const bool is_better = found < least;
      best = is_better ? power : best;
      least = is_better ? found : least;
      return is_better;
    };
    for (int power = kLeastPower + 1; power < 0; ++power) {
      improves(power);
    }
    double low = best - 1;
    double high = best + 1;
    for (int i = 0; !fits(with(best)); ++i) {
      if (i == 2 * kSections) {
        return std::nullopt;
      }
      const double from = best;
      const bool goes_up = high - from > from - low;
      const double next = from + kGolden * ((goes_up ? high : low) - from);
      if (improves(next)) {
        (goes_up ? low : high) = from;
      } else {
        (goes_up ? high : low) = next;
      }
    }
    return best == kLeastPower ? 0 : std::pow(10, best);
  }

 private:
  double distance(const std::optional<ArrayFile>& expected) const {
    const ArrayFile found = side_.output(index_);
    if (!expected || expected->shape() != found.shape()) {
      return HUGE_VAL;
    }
    return measure_errors(ArrayPair(*expected, found, comparison_.progress), {}).norm_of_difference;
  }

  const Side& side_;
  size_t index_;
  Reference& reference_;
  const Comparison& comparison_;
};

}  // namespace

std::optional<Hint> find_similar_operator(const Side& side, size_t index, Reference& reference,
                                          const Comparison& comparison) {
  // The experiments take many runs, and the first faults are the ones that get read.
  constexpr uint64_t kMostCalls = 10;
  if (comparison.report.count(Status::kDiffer) >= kMostCalls) {
    return std::nullopt;
  }
  const Experiments experiments(side, index, reference, comparison);
  if (const char* argument = epsilon_argument(side.call)) {
    if (const std::optional<double> found = experiments.fit_epsilon(argument)) {
      return Hint{"epsilon",
                  fmt::format("{}'s result is what an epsilon of about {:.2g} gives. The call asks "
                              "for {:g}.",
                              side.label, *found, number_argument(side.call, argument).value())};
    }
  }
  for (const SimilarOperator& each : kSimilarOperators) {
    if (each.of == side.call.name &&
        experiments.fits(experiments.run(each.name, each.argument, each.value))) {
      return Hint{"other_formula",
                  fmt::format("{}'s result is what {} gives.", side.label, each.text)};
    }
  }
  return std::nullopt;
}

}  // namespace aclshim
