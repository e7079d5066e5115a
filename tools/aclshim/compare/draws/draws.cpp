#include "tools/aclshim/compare/draws/draws.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace aclshim {
namespace {

// With fewer, even a sampler that always picks one token may pass.
constexpr size_t kFewestPooled = 64;
constexpr size_t kMostPooled = size_t{1} << 20;

std::string pool_name(const RecordedCall& call) {
  const std::string distribution = text_member(call.fields->at("arguments"), "distribution");
  return distribution.empty() ? call.name : fmt::format("{} ({:.40})", call.name, distribution);
}

// Empty if the line does not give it.
std::string generator_state(const RecordedCall& call) {
  if (call.fields->contains("generator")) {
    return call.fields->at("generator").dump();
  }
  const nlohmann::json& arguments = call.fields->at("arguments");
  return arguments.contains("seed") && arguments.contains("offset")
             ? arguments["seed"].dump() + ' ' + arguments["offset"].dump()
             : "";
}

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

void DrawPools::add(const Sides& sides, const std::array<DrawCheck, 2>& checks) {
  Pool& pool = pools_[pool_name(sides[0].call)];
  for (size_t i = 0; i < sides.size(); ++i) {
    Sample& sample = pool.sides[i];
    const std::vector<double>& shares = checks[i].shares;
    const std::string state = generator_state(sides[i].call);
    // A draw from the same state is not independent of the first.
    if (!shares.empty() && sample.shares.size() < kMostPooled &&
        (state.empty() || sample.generator_states.insert(state).second)) {
      sample.shares.insert(sample.shares.end(), shares.begin(), shares.end());
      sample.total_slack += checks[i].slack * static_cast<double>(shares.size());
    }
  }
}

void DrawPools::await_verdict(const RecordedCall& call) {
  std::optional<size_t>& entry = pools_[pool_name(call)].entry;
  entry = entry.value_or(report_.entries.size());
}

void DrawPools::conclude() {
  for (const auto& [name, pool] : pools_) {
    if (!pool.entry) {
      continue;
    }
    Entry& entry = report_.entries.at(*pool.entry);
    --report_.counts.at(static_cast<size_t>(entry.status));
    RightSides is_right{true, true};
    for (size_t i = 0; i < pool.sides.size(); ++i) {
      const Sample& sample = pool.sides[i];
      const size_t count = sample.shares.size();
      const double slack = sample.total_slack / static_cast<double>(std::max<size_t>(count, 1));
      if (const Flaw flaw = test_uniformity(sample.shares, slack)) {
        is_right[i] = false;
        entry.remark(
            Status::kDiffer,
            fmt::format(
                "{}'s small draws of {} are faulty. Their {} values were tested "
                "as one draw, and {}",
                i == 0 ? "A" : "B", name, count,
                name.starts_with("aclnnMultinomial") ? "do not follow their weights" : *flaw));
      }
    }
    const size_t fewest = std::min(pool.sides[0].shares.size(), pool.sides[1].shares.size());
    if (!is_right[0] || !is_right[1]) {
      if (!entry.tensors.empty()) {
        entry.tensors.back().is_right = is_right;
      }
    } else if (fewest < kFewestPooled) {
      entry.remark(Status::kMissing,
                   fmt::format("not judged: the sides draw other values, and the small draws of {} "
                               "give only {} to test. Draw at least {} in the run, each from a new "
                               "seed or offset",
                               name, fewest, kFewestPooled));
    }
    report_.count_unlisted(entry.status);
  }
}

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
    values[i] = values_of(arrays[i]);
    checks[i] = check_draw(sides[i], arrays[i].dtype(), values[i]);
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
