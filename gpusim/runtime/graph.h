// Work, and graphs of it.
#pragma once

#include <cuda_runtime_api.h>

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "gpusim/ptx/grid.h"

namespace gpusim {

class Graph;
struct Event;
struct Executable;

struct Nothing {};

// `height` rows of `width` bytes.
struct Region {
  uint64_t address = 0;
  uint64_t width = 0;
  uint64_t height = 1;
  uint64_t pitch = 0;
  std::optional<MemoryKind> kind = std::nullopt;  // none for pageable memory

  uint64_t span() const { return width == 0 || height == 0 ? 0 : (height - 1) * pitch + width; }
  bool pageable() const { return !kind; }
  bool on_host() const {
    return !kind || kind == MemoryKind::kPinned || kind == MemoryKind::kRegistered;
  }
};

struct Copy {
  Region to;
  Region from;
  std::shared_ptr<std::vector<std::byte>> staging = nullptr;  // what `from` points into, if any
};

struct Fill {
  Region region;
  uint32_t value = 0;
  uint32_t element_bytes = 1;
};

struct HostCall {
  std::function<void()> function;
};

struct Subgraph {
  std::shared_ptr<Graph> graph;
};

struct Conditional {
  // cudaGraphConditionalNodeType's values; CUDA 12.4's header lacks the last.
  enum Type { kIf, kWhile, kSwitch };
  uint64_t handle = 0;
  Type type = kIf;
  std::vector<std::shared_ptr<Graph>> bodies;
};

struct EventAction {
  std::shared_ptr<Event> event;
  bool records = false;  // or else it waits
};

// A stream-ordered allocation or free.
struct Lifetime {
  uint64_t address = 0;
  bool begins = false;
};

using Action = std::variant<Nothing, ptx::Launch, Copy, Fill, HostCall, Subgraph, Conditional,
                            EventAction, Lifetime>;

cudaGraphNodeType node_type(const Action& action);

using NodeIndex = uint32_t;

struct Node {
  Action action;
  std::vector<NodeIndex> after;
  NodeIndex rank = 0;  // its place in a topological order, once instantiated
};

struct ConditionHandle {
  std::optional<uint32_t> default_value;
  bool used = false;
};

class Graph {
 public:
  Graph();
  ~Graph();
  Graph(const Graph&) = delete;
  Graph& operator=(const Graph&) = delete;

  // These refuse a handle that is null, stale or of another kind.
  static Graph& from(cudaGraph_t handle);
  static std::pair<Graph&, NodeIndex> from(cudaGraphNode_t handle);
  std::vector<NodeIndex> indices_of(const cudaGraphNode_t* handles, size_t count) const;

  cudaGraph_t handle() const { return reinterpret_cast<cudaGraph_t>(id_); }
  cudaGraphNode_t handle(NodeIndex node) const;

  NodeIndex add(Action action, std::vector<NodeIndex> after);
  std::shared_ptr<Graph> clone() const;
  // Whether it or a graph inside it has a node of that kind.
  template <class Kind>
  bool contains() const;
  // Whether it is a conditional's body, or inside one.
  bool in_body() const { return is_body || (parent != nullptr && parent->in_body()); }

  std::vector<Node> nodes;
  std::map<uint64_t, ConditionHandle> conditions;  // in order of creation
  Graph* parent = nullptr;
  bool is_body = false;
  cudaGraph_t original = nullptr;  // what it is a clone of
  std::weak_ptr<Executable> instance;
  std::vector<cudaGraph_t> sibling_handles;  // of all its node's bodies, if it is the first

 private:
  uint64_t id_;
};

// The graphs that a node owns.
std::vector<Graph*> graphs_in(const Action& action);

template <class Kind>
bool Graph::contains() const {
  for (const Node& node : nodes) {
    if (std::holds_alternative<Kind>(node.action)) {
      return true;
    }
    for (const Graph* inner : graphs_in(node.action)) {
      if (inner->contains<Kind>()) {
        return true;
      }
    }
  }
  return false;
}

// Handles are never reused, and no two objects of any kind share one.
uint64_t new_handle();
[[noreturn]] void refuse_handle(const char* kind, const void* handle);

}  // namespace gpusim
