#include "acl_shim/graph/recording.h"

#include <algorithm>

namespace acl_shim::model {

std::vector<const Recording*> with_inner_recordings(const Recording& recording) {
  std::vector<const Recording*> found = {&recording};
  std::unordered_set<const Recording*> seen;
  const auto add = [&](const std::shared_ptr<const Recording>& inner) {
    if (seen.insert(inner.get()).second) {
      found.push_back(inner.get());
    }
  };
  for (std::size_t next = 0; next < found.size();) {
    for (const Lane& lane : found[next++]->lanes) {
      for (const Step& step : lane.steps) {
        if (const auto* call = std::get_if<CallStep>(&step)) {
          add(call->callee);
        } else if (const auto* conditional = std::get_if<ConditionalStep>(&step)) {
          std::for_each(conditional->branches.begin(), conditional->branches.end(), add);
        }
      }
    }
  }
  return found;
}

}  // namespace acl_shim::model
