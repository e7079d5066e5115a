#include "acl_shim/graph/components.h"

#include <algorithm>
#include <limits>

namespace acl_shim::model {

// Tarjan's algorithm, with a stack of its own: a model may chain millions of segments.
std::vector<Vertices> strong_components(const std::vector<Vertices>& successors) {
  constexpr std::uint32_t kUnseen = 0;
  constexpr std::uint32_t kAssigned = std::numeric_limits<std::uint32_t>::max();
  struct Visit {
    std::uint32_t vertex;
    std::uint32_t number;
    std::size_t next_edge;
  };

  std::vector<Vertices> components;
  std::vector<std::uint32_t> lowest(successors.size(), kUnseen);
  std::vector<Visit> path;
  Vertices unassigned;
  std::uint32_t seen = 0;
  const auto enter = [&](std::uint32_t vertex) {
    lowest[vertex] = ++seen;
    path.push_back({vertex, seen, 0});
    unassigned.push_back(vertex);
  };

  // Components come out last first, so starting from the back keeps unrelated ones in order.
  for (auto root = static_cast<std::uint32_t>(successors.size()); root-- > 0;) {
    if (lowest[root] == kUnseen) {
      enter(root);
    }
    while (!path.empty()) {
      auto& [vertex, number, next_edge] = path.back();
      if (next_edge < successors[vertex].size()) {
        const std::uint32_t successor = successors[vertex][next_edge];
        if (lowest[successor] == kUnseen) {
          enter(successor);
        } else {
          lowest[vertex] = std::min(lowest[vertex], lowest[successor]);
          ++next_edge;
        }
        continue;
      }
      if (lowest[vertex] == number) {
        Vertices& component = components.emplace_back();
        do {
          component.push_back(unassigned.back());
          lowest[unassigned.back()] = kAssigned;
          unassigned.pop_back();
        } while (component.back() != vertex);
        std::sort(component.begin(), component.end());
      }
      path.pop_back();
    }
  }
  std::reverse(components.begin(), components.end());
  return components;
}

}  // namespace acl_shim::model
