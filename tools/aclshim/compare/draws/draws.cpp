#include "tools/aclshim/compare/draws/draws.h"

#include <fmt/format.h>

#include "tools/aclshim/compare/draws/draw_checks.h"

namespace aclshim {
namespace {

// Unrelated values also pass a tolerance, if they are all smaller than its atol.
bool elements_correspond(const TensorResult& result) {
  return result.status == Status::kAgree && result.errors &&
         result.errors->norm_of_difference <= result.errors->norm_a / 10;
}

// Two fair generators do not come this close.
bool share_a_generator(const std::array<std::vector<double>, 2>& values, double chance) {
  const size_t count = values[0].size();
  return count >= 2 * kFewestRandomValues &&
         unrepeatable_length(count, chance) < static_cast<double>(count) / 2 &&
         correlation(values[0], values[1]) > 0.9;
}

void judge_by_distribution(const ArrayPair& pair, const DrawCheck& check, TensorResult& result) {
  result.distribution =
      std::make_unique<DistributionTest>(test_distribution(pair, check.range.has_value()));
  const DistributionTest& test = *result.distribution;
  if (!test.passes()) {
    result.remark(Status::kDiffer,
                  test.tails_differ
                      ? "the tails differ: one has values well outside the other's range"
                      : "the two draws do not have one distribution");
  }
}

}  // namespace

TensorResult DrawJudge::judge(const Sides& sides, size_t index, bool inputs_are_identical) {
  // One generator gives normal values that differ from device to device as sums do.
  Producer producer = producer_of(sides[0].call);
  producer.operator_class = OperatorClass::kReduction;
  TensorResult result = compare_recorded(sides, false, index, producer, comparison_);
  const bool is_small = result.values < kFewestRandomValues;
  if (!result.errors || (result.identical() && !is_small)) {
    return result;
  }
  const std::array arrays{sides[0].output(index), sides[1].output(index)};
  std::array<std::vector<double>, 2> values;
  std::array<DrawCheck, 2> checks;
  for (size_t i = 0; i < sides.size(); ++i) {
    values[i] = values_of(arrays[i], comparison_.progress);
    checks[i] = check_draw(sides[i], arrays[i].dtype(), values[i], comparison_.progress);
  }
  const bool is_broken = checks[0].flaw || checks[1].flaw;
  if (is_small && !is_broken) {
    pools_.add(sides, checks);
  }
  if (result.identical() || (!is_broken && elements_correspond(result))) {
    return result;
  }
  if (!is_broken && inputs_are_identical && result.status == Status::kDiffer &&
      share_a_generator(values, checks[0].chance)) {
    result.notes.emplace_back(
        "the two draws come from one generator, so they must agree by element");
    explain(arrays[0], arrays[1], producer, comparison_, result);
    return result;
  }

  result.errors.reset();
  result.status = Status::kAgree;
  result.method = Method::kDistribution;
  for (size_t i = 0; i < sides.size(); ++i) {
    if (const Flaw& flaw = checks[i].flaw) {
      result.remark(Status::kDiffer, fmt::format("{}'s draw is faulty: {}", sides[i].label, *flaw));
    }
  }
  if (is_broken) {
    result.is_right = {!checks[0].flaw, !checks[1].flaw};
  }
  if (inputs_are_identical) {
    judge_by_distribution(ArrayPair(arrays[0], arrays[1], comparison_.progress), checks[0], result);
  }
  const size_t count = values[0].size();
  if (unrepeatable_length(1, checks[0].chance) <= static_cast<double>(count)) {
    find_stuck_generator(sides, index, result);
  }
  if (result.status != Status::kAgree) {
    return result;
  }
  if (!checks[0].is_known || !checks[1].is_known) {
    result.remark(Status::kMissing, "not judged: what this draw promises is not known");
  } else if (is_small && !checks[0].shares.empty()) {
    pools_.await_verdict(sides[0].call);
  }
  return result;
}

void DrawJudge::find_stuck_generator(const Sides& sides, size_t index, TensorResult& result) {
  for (size_t i = 0; i < sides.size(); ++i) {
    const std::string& other = sides[1 - i].call.outputs[index].file;
    const EarlierDraw& earlier = by_file_[i]
                                     .try_emplace(sides[i].call.outputs[index].file,
                                                  EarlierDraw{sides[i].call.number, other})
                                     .first->second;
    if (earlier.file_of_other_side != other) {
      result.remark(Status::kDiffer, fmt::format("{} draws the values of its call {} again, and {} "
                                                 "draws new ones",
                                                 sides[i].label, earlier.call, sides[1 - i].label));
    }
  }
}

}  // namespace aclshim
