#pragma once

#include <cstdint>
#include <vector>

namespace acl_shim::model {

using Vertices = std::vector<std::uint32_t>;

// The strongly connected components of a graph, given as each vertex's successors. Every edge
// between two components leads to a later one.
std::vector<Vertices> strong_components(const std::vector<Vertices>& successors);

}  // namespace acl_shim::model
