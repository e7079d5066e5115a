// The names that a manifest gives to the parts of an aclrtRandomNumTaskInfo.
#pragma once

#include <array>
#include <cstddef>

#include "acl/acl.h"

namespace aclshim::format {

constexpr std::size_t kCounterBytes = 16;

struct Distribution {
  aclrtRandomNumFuncType id;
  const char* name;
  std::array<const char*, 2> parameters;  // Null where there is no second.
};

constexpr Distribution kDistributions[] = {
    {ACL_RT_RANDOM_NUM_FUNC_TYPE_DROPOUT_BITMASK, "dropout_mask", {"ratio", nullptr}},
    {ACL_RT_RANDOM_NUM_FUNC_TYPE_UNIFORM_DIS, "uniform", {"min", "max"}},
    {ACL_RT_RANDOM_NUM_FUNC_TYPE_NORMAL_DIS, "normal", {"mean", "stddev"}},
    {ACL_RT_RANDOM_NUM_FUNC_TYPE_TRUNCATED_NORMAL_DIS, "truncated_normal", {"mean", "stddev"}},
};

// All members of that union start alike, so any may be read as this one.
template <typename TaskInfo>
auto& distribution_parameter(TaskInfo& task, std::size_t index) {
  auto& pair = task.randomNumFuncParaInfo.paramInfo.uniformDisInfo;
  return index == 0 ? pair.min : pair.max;
}

// Null if there is none. The key is an id or a name.
template <typename Member, typename Key>
const Distribution* find_distribution(Member Distribution::*member, const Key& key) {
  for (const Distribution& distribution : kDistributions) {
    if (key == distribution.*member) {
      return &distribution;
    }
  }
  return nullptr;
}

}  // namespace aclshim::format
