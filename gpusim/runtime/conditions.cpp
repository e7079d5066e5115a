#include "gpusim/runtime/conditions.h"

#include <algorithm>
#include <utility>

#include "gpusim/fault.h"
#include "gpusim/text.h"

namespace gpusim {
namespace {

// Keeps a launch linear in the size of its graph. A longer search gives the benefit of the doubt.
constexpr int kMaxEdgesSearched = 256;

bool may_precede(const Graph& graph, NodeIndex earlier, NodeIndex later) {
  std::vector<NodeIndex> pending = {later};
  for (int searched = 0; !pending.empty();) {
    const Node& node = graph.nodes[pending.back()];
    pending.pop_back();
    for (const NodeIndex before : node.after) {
      if (before == earlier || ++searched > kMaxEdgesSearched) {
        return true;
      }
      if (graph.nodes[before].rank > graph.nodes[earlier].rank) {
        pending.push_back(before);
      }
    }
  }
  return false;
}

void check_ordered(uint64_t handle, const Position& earlier, const Position& later) {
  const auto [a, b] = std::mismatch(earlier.begin(), earlier.end(), later.begin(), later.end());
  if (a != earlier.end() && b != later.end() && a->pass == b->pass &&
      !may_precede(*a->graph, a->node, b->node)) {
    throw Fault{Fault::kConditionRace,
                concat("nodes ", a->node, " and ", b->node, " both use condition handle ",
                       hex(handle), ", and no path of edges orders them")};
  }
}

}  // namespace

void Conditions::add_handles_of(const Graph& graph) {
  for (const auto& [handle, condition] : graph.conditions) {
    states_[handle].value = condition.default_value;
  }
}

void Conditions::enter(const Graph& body, bool strict) {
  for (const auto& [handle, condition] : body.conditions) {
    State& state = states_[handle];
    if (condition.default_value && state.value != condition.default_value) {
      state.value = condition.default_value;
      state.may_be_reset = strict;
    }
  }
}

void Conditions::set(uint64_t handle, uint32_t value, Position position, uint64_t thread) {
  const auto found = states_.find(handle);
  if (found == states_.end()) {
    throw Fault{Fault::kForeignCondition,
                concat(hex(handle), " is not a condition handle of the graph that is running")};
  }
  State& state = found->second;
  if (state.writer == position && state.writing_thread != thread) {
    throw Fault{Fault::kConditionRace,
                concat("several threads set condition handle ", hex(handle))};
  }
  check_ordered(handle, state.writer, position);
  check_ordered(handle, state.reader, position);
  state = {value, false, std::move(position), thread, {}};
}

uint32_t Conditions::get(uint64_t handle, Position position) {
  State& state = states_[handle];
  if (!state.value) {
    throw Fault{Fault::kUndefinedCondition,
                concat("condition handle ", hex(handle),
                       " has no default, and no kernel has set it in this launch")};
  }
  if (state.may_be_reset) {
    throw Fault{Fault::kConditionReset,
                concat("the node's choice depends on whether condition handle ", hex(handle),
                       " returns to its default at each pass of the outer loop (unconfirmed)")};
  }
  check_ordered(handle, state.writer, position);
  state.reader = std::move(position);
  return *state.value;
}

}  // namespace gpusim
