#include "acl_shim/graph/definition.h"

#include <algorithm>

namespace acl_shim::model {

std::vector<const Definition*> with_inner_definitions(const Definition& definition) {
  std::vector<const Definition*> found = {&definition};
  std::unordered_set<const Definition*> seen;
  const auto add = [&](const std::shared_ptr<const Definition>& inner) {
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
