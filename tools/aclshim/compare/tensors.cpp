#include "tools/aclshim/compare/tensors.h"

#include <fmt/format.h>

namespace aclshim {

std::optional<ArrayPair> pair_up(const ArrayFile& a, const ArrayFile& b, Progress& progress,
                                 TensorResult& result) {
  const ArrayPair pair(a, b, progress);
  const DtypeInfo& type_a = info(a.dtype());
  const DtypeInfo& type_b = info(b.dtype());
  result.dtype = pair.dtype();
  result.shape = pair.shape();
  if (a.shape() != b.shape() || type_a.parts() != type_b.parts()) {
    result.remark(Status::kDiffer,
                  fmt::format("A is {} {}, and B is {} {}", type_a.name, shape_text(a.shape()),
                              type_b.name, shape_text(b.shape())));
    return std::nullopt;
  }
  if (a.dtype() != b.dtype()) {
    result.notes.push_back(fmt::format("A is {} and B is {}; their values compare as {}",
                                       type_a.name, type_b.name, info(pair.dtype()).name));
  }
  result.values = pair.count();
  return pair;
}

void judge_elements(const ArrayPair& pair, const Tolerance& tolerance, TensorResult& result) {
  result.tolerance = tolerance;
  result.scaled_atol = 0;
  result.errors = measure_errors(pair, tolerance);
  // Scaling takes two more passes, which most tensors can do without.
  if (tolerance.atol_share > 0 && result.errors->mismatches.count > 0) {
    result.scaled_atol = tolerance.atol_share * typical_size(pair);
    if (result.scaled_atol > tolerance.atol) {
      result.errors = measure_errors(pair, result.applied_tolerance());
    }
  }
  result.status = result.errors->mismatches.count > 0 ? Status::kDiffer : Status::kAgree;
}

void judge_distribution(const ArrayPair& pair, const RandomOrigin& origin, TensorResult& result) {
  result.distribution = std::make_unique<DistributionTest>(test_distribution(pair, origin));
  const DistributionTest& test = *result.distribution;
  // Elements that correspond are the stronger evidence.
  if (result.errors) {
    return;
  }
  if (test.leaves_range && origin.range) {
    result.notes.push_back(fmt::format("the draw's arguments allow only values from {:g} to {:g}",
                                       origin.range->least, origin.range->greatest));
  } else if (test.tails_differ) {
    result.notes.emplace_back("the tails differ: one has values well outside the other's range");
  }
  if (!test.passes()) {
    result.status = Status::kDiffer;
  } else if (pair.count() < kFewestRandomValues && !test.identical) {
    result.values = 0;
    if (origin.is_drawn || result.is_input) {
      result.remark(Status::kSkipped,
                    fmt::format("a draw of fewer than {} values, checked for impossible values but "
                                "not for its distribution",
                                kFewestRandomValues));
    } else {
      result.remark(Status::kMissing,
                    fmt::format("not judged: it comes from random output, and a distribution needs "
                                "{} values. A replay judges each operator by element",
                                kFewestRandomValues));
    }
  }
}

void explain_mismatches(const ArrayPair& pair, const std::optional<Producer>& producer,
                        const CompareOptions& options, TensorResult& result) {
  if (!result.errors || result.errors->mismatches.count == 0) {
    return;
  }
  result.hints = suggest_causes(result, producer);
  if (options.with_charts) {
    result.charts = std::make_unique<ErrorCharts>(chart_errors(pair, result.applied_tolerance()));
  }
}

}  // namespace aclshim
