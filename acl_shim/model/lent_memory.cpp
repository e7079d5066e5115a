#include "acl_shim/model/lent_memory.h"

#include <algorithm>
#include <iterator>
#include <unordered_set>

namespace acl_shim::model {
namespace {

template <typename Memory>
void append_lent(const Memory& memory, Allocations& found) {
  std::copy_if(memory.begin(), memory.end(), std::back_inserter(found),
               [](const auto& allocation) { return allocation->loan() != nullptr; });
}

void search(const Recording& recording, std::unordered_set<const Recording*>& seen,
            Allocations& found) {
  if (!seen.insert(&recording).second) {
    return;
  }
  append_lent(recording.memory, found);
  for (const Lane& lane : recording.lanes) {
    for (const Step& step : lane.steps) {
      if (const auto* call = std::get_if<CallStep>(&step)) {
        search(*call->callee, seen, found);
      } else if (const auto* conditional = std::get_if<ConditionalStep>(&step)) {
        for (const auto& branch : conditional->branches) {
          search(*branch, seen, found);
        }
      }
    }
  }
}

}  // namespace

Allocations find_lent_memory(const Recording& recording) {
  std::unordered_set<const Recording*> seen;
  Allocations found;
  search(recording, seen, found);
  return found;
}

Allocations find_lent_memory(const GroupContents& groups) {
  Allocations found;
  for (const auto& [group, tasks] : groups) {
    append_lent(tasks->memory, found);
  }
  return found;
}

void require_still_lent(const Allocations& memory) {
  for (const auto& allocation : memory) {
    if (allocation->loan()->has_ended()) {
      fail(ACL_ERROR_RT_PARAM_INVALID, "the model uses the host memory at ", allocation->begin(),
           ", which has been unregistered since it was recorded");
    }
  }
}

}  // namespace acl_shim::model
