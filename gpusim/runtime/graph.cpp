#include "gpusim/runtime/graph.h"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

#include "gpusim/runtime/errors.h"
#include "gpusim/text.h"

namespace gpusim {
namespace {

// A node's handle is its graph's, plus its position counted from 1.
constexpr uint64_t kHandleStride = uint64_t{1} << 26;

std::unordered_map<uint64_t, Graph*>& all_graphs() {
  static auto& graphs = *new std::unordered_map<uint64_t, Graph*>;
  return graphs;
}

}  // namespace

uint64_t new_handle() {
  static uint64_t last = 0;
  return last += kHandleStride;
}

void refuse_handle(const char* kind, const void* handle) {
  refuse("invalid-handle",
         std::string_view(kind) == "stream" || std::string_view(kind) == "event"
             ? cudaErrorInvalidResourceHandle
             : cudaErrorInvalidValue,
         concat(hex(reinterpret_cast<uint64_t>(handle)), " is not a live ", kind));
}

cudaGraphNodeType node_type(const Action& action) {
  if (const auto* event = std::get_if<EventAction>(&action)) {
    return event->records ? cudaGraphNodeTypeEventRecord : cudaGraphNodeTypeWaitEvent;
  }
  if (const auto* lifetime = std::get_if<Lifetime>(&action)) {
    return lifetime->begins ? cudaGraphNodeTypeMemAlloc : cudaGraphNodeTypeMemFree;
  }
  static constexpr std::array kTypes = {cudaGraphNodeTypeEmpty,      cudaGraphNodeTypeKernel,
                                        cudaGraphNodeTypeMemcpy,     cudaGraphNodeTypeMemset,
                                        cudaGraphNodeTypeHost,       cudaGraphNodeTypeGraph,
                                        cudaGraphNodeTypeConditional};
  return kTypes.at(action.index());
}

std::vector<Graph*> graphs_in(const Action& action) {
  std::vector<Graph*> graphs;
  if (const auto* subgraph = std::get_if<Subgraph>(&action)) {
    graphs.push_back(subgraph->graph.get());
  } else if (const auto* conditional = std::get_if<Conditional>(&action)) {
    for (const auto& body : conditional->bodies) {
      graphs.push_back(body.get());
    }
  }
  return graphs;
}

Graph::Graph() : id_(new_handle()) { all_graphs()[id_] = this; }

Graph::~Graph() { all_graphs().erase(id_); }

Graph& Graph::from(cudaGraph_t handle) {
  const auto found = all_graphs().find(reinterpret_cast<uint64_t>(handle));
  if (found == all_graphs().end()) {
    refuse_handle("graph", handle);
  }
  return *found->second;
}

std::pair<Graph&, NodeIndex> Graph::from(cudaGraphNode_t handle) {
  const auto value = reinterpret_cast<uint64_t>(handle);
  const uint64_t index = value % kHandleStride - 1;
  const auto found = all_graphs().find(value - value % kHandleStride);
  if (found == all_graphs().end() || index >= found->second->nodes.size()) {
    refuse_handle("graph node", handle);
  }
  return {*found->second, static_cast<NodeIndex>(index)};
}

cudaGraphNode_t Graph::handle(NodeIndex node) const {
  return reinterpret_cast<cudaGraphNode_t>(id_ + node + 1);
}

std::vector<NodeIndex> Graph::indices_of(const cudaGraphNode_t* handles, size_t count) const {
  require(handles != nullptr || count == 0);
  std::vector<NodeIndex> indices;
  for (size_t position = 0; position < count; ++position) {
    const auto [graph, index] = from(handles[position]);
    if (&graph != this) {
      refuse("invalid-dependency", cudaErrorInvalidValue, "a dependency is in another graph");
    }
    indices.push_back(index);
  }
  std::vector<NodeIndex> sorted = indices;
  std::sort(sorted.begin(), sorted.end());
  if (std::adjacent_find(sorted.begin(), sorted.end()) != sorted.end()) {
    refuse("invalid-dependency", cudaErrorInvalidValue, "a dependency is listed twice");
  }
  return indices;
}

NodeIndex Graph::add(Action action, std::vector<NodeIndex> after) {
  require(nodes.size() + 1 < kHandleStride, cudaErrorMemoryAllocation);
  for (Graph* inner : graphs_in(action)) {
    inner->parent = this;
    inner->is_body = std::holds_alternative<Conditional>(action);
  }
  nodes.push_back({std::move(action), std::move(after)});
  return static_cast<NodeIndex>(nodes.size() - 1);
}

std::shared_ptr<Graph> Graph::clone() const {
  auto copy = std::make_shared<Graph>();
  copy->original = handle();
  copy->conditions = conditions;
  copy->nodes.reserve(nodes.size());
  for (const Node& node : nodes) {
    Action action = node.action;
    if (auto* subgraph = std::get_if<Subgraph>(&action)) {
      subgraph->graph = subgraph->graph->clone();
    } else if (auto* conditional = std::get_if<Conditional>(&action)) {
      for (auto& body : conditional->bodies) {
        body = body->clone();
      }
    }
    copy->add(std::move(action), node.after);
  }
  return copy;
}

}  // namespace gpusim
