// The values of the condition handles during one graph launch.
#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "gpusim/runtime/graph.h"

namespace gpusim {

// A node in one pass over its graph.
struct Place {
  const Graph* graph = nullptr;
  NodeIndex node = 0;
  uint64_t pass = 0;

  bool operator==(const Place&) const = default;
};

// The places that lead from the launched graph down to a node.
using Position = std::vector<Place>;

// Each member throws a Fault for a use that CUDA leaves undefined.
class Conditions {
 public:
  void add_handles_of(const Graph& graph);
  // A body starts a pass. Whether its own handles return to their defaults is unconfirmed.
  void enter(const Graph& body, bool strict);
  void set(uint64_t handle, uint32_t value, Position position, uint64_t thread);
  uint32_t get(uint64_t handle, Position position);

 private:
  struct State {
    std::optional<uint32_t> value;
    bool may_be_reset = false;
    Position writer;
    uint64_t writing_thread = 0;
    Position reader;
  };

  std::unordered_map<uint64_t, State> states_;
};

}  // namespace gpusim
