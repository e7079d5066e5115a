#include "tools/aclshim/compare/draws/draw_pools.h"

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
            fmt::format("{}'s small draws of {} are faulty. Their {} values were tested "
                        "as one draw, and {}",
                        i == 0 ? "A" : "B", name, count,
                        name == "aclnnMultinomial" ? "do not follow their weights" : *flaw));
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

}  // namespace aclshim
