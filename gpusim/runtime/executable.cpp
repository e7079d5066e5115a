#include "gpusim/runtime/executable.h"

#include <cstdio>
#include <cstring>
#include <utility>

#include "gpusim/runtime/errors.h"
#include "gpusim/text.h"

namespace gpusim {
namespace {

constexpr int kDriverWithEmptyNodesInBodies = 12040;
constexpr int kDriverWithEmptyBodies = 12080;
constexpr int kFirstDriverThatMisplacesChildren = 12080;
constexpr int kDriverThatPlacesChildren = 13000;

void refuse_if(bool is_broken, std::string_view rule, std::string_view message) {
  if (is_broken) {
    refuse(rule, cudaErrorInvalidValue, std::string(message));
  }
}

// Depth first, without recursion, as a chain may be very long.
void rank_nodes(Graph& graph) {
  enum class Mark : uint8_t { kNew, kOpen, kRanked };
  std::vector<Mark> marks(graph.nodes.size());
  std::vector<std::pair<NodeIndex, size_t>> stack;
  NodeIndex rank = 0;
  const auto open = [&](NodeIndex node) {
    refuse_if(marks[node] == Mark::kOpen, "invalid-dependency", "the graph has a cycle");
    if (marks[node] == Mark::kNew) {
      marks[node] = Mark::kOpen;
      stack.emplace_back(node, 0);
    }
  };
  for (NodeIndex root = 0; root < graph.nodes.size(); ++root) {
    for (open(root); !stack.empty();) {
      auto& [index, next] = stack.back();
      if (Node& node = graph.nodes[index]; next < node.after.size()) {
        open(node.after[next++]);
      } else {
        marks[index] = Mark::kRanked;
        node.rank = rank++;
        stack.pop_back();
      }
    }
  }
}

bool touches_pageable_memory(const Action& action) {
  const auto* copy = std::get_if<Copy>(&action);
  return copy != nullptr && (copy->to.pageable() || copy->from.pageable());
}

// NVIDIA's graphConditionalNodes sample leaves out the edge from the kernel that sets a handle to
// its conditional. That race is tolerated between roots alone, which run in order of creation.
void order_root_conditionals(Graph& graph, const Options& options) {
  for (Node& node : graph.nodes) {
    const auto* conditional = std::get_if<Conditional>(&node.action);
    if (conditional == nullptr || !node.after.empty() ||
        graph.conditions[conditional->handle].default_value) {
      continue;
    }
    for (NodeIndex index = 0; &graph.nodes[index] != &node; ++index) {
      const auto* launch = std::get_if<ptx::Launch>(&graph.nodes[index].action);
      if (launch == nullptr || launch->arguments.empty() || !graph.nodes[index].after.empty() ||
          memmem(launch->arguments.data(), launch->arguments.size(), &conditional->handle,
                 sizeof(conditional->handle)) == nullptr) {
        continue;
      }
      const std::string message = "no edge leads to a conditional from " + launch->name();
      refuse_if(options.enforces(Switch::kRootConditional), "root-conditional", message);
      std::fprintf(stderr, "gpusim: warning [root-conditional]: %s\n", message.c_str());
      node.after.push_back(index);
    }
  }
}

class Validator {
 public:
  Validator(Graph& root, const Options& options)
      : options_(options), has_conditionals_(root.contains<Conditional>()) {
    check(root);
  }

 private:
  void check(Graph& graph) {
    rank_nodes(graph);
    for (const auto& [handle, condition] : graph.conditions) {
      if (!condition.used) {
        refuse("unused-condition", cudaErrorInvalidValue,
               concat("no node uses condition handle ", hex(handle)));
      }
    }
    refuse_if(graph.is_body && graph.nodes.empty() &&
                  (options_.driver_version < kDriverWithEmptyBodies ||
                   options_.enforces(Switch::kEmptyBody)),
              "empty-body", "a conditional's body is empty, which hangs drivers before 12.8");
    for (const Node& node : graph.nodes) {
      if (graph.in_body()) {
        check_in_body(node.action);
      } else if (has_conditionals_) {
        check_beside_conditionals(node.action);
      }
      if (const auto* conditional = std::get_if<Conditional>(&node.action)) {
        check_conditional(graph, *conditional);
      }
      for (Graph* inner : graphs_in(node.action)) {
        check(*inner);
      }
    }
  }

  void check_in_body(const Action& action) {
    refuse_if(std::holds_alternative<HostCall>(action), "body-node",
              "a conditional's body holds a host node");
    refuse_if(std::holds_alternative<EventAction>(action), "body-node",
              "a conditional's body holds an event node");
    refuse_if(std::holds_alternative<Lifetime>(action), "body-node",
              "a conditional's body holds an allocation or free node");
    refuse_if(touches_pageable_memory(action), "body-pageable",
              "a copy in a conditional's body touches pageable memory");
    refuse_if(std::holds_alternative<Nothing>(action) &&
                  options_.driver_version < kDriverWithEmptyNodesInBodies,
              "driver-version", "an empty node in a conditional's body needs driver 12.4");
    if (const auto* launch = std::get_if<ptx::Launch>(&action)) {
      refuse_if(body_device_.value_or(launch->device) != launch->device, "body-device",
                "the kernels in conditional bodies are on several devices");
      body_device_ = launch->device;
    }
  }

  void check_beside_conditionals(const Action& action) const {
    const auto forbid = [&](Switch rule, bool present, const char* what) {
      if (present && options_.enforces(rule)) {
        refuse(kSwitches.at(static_cast<size_t>(rule)), cudaErrorInvalidValue,
               concat("a graph with conditionals also holds ", what, " (unconfirmed)"));
      }
    };
    forbid(Switch::kTopLevelPageable, touches_pageable_memory(action), "a pageable copy");
    forbid(Switch::kTopLevelHostNode, std::holds_alternative<HostCall>(action), "a host node");
    forbid(Switch::kTopLevelEventNode, std::holds_alternative<EventAction>(action),
           "an event node");
  }

  void check_conditional(const Graph& holder, const Conditional& conditional) const {
    if (holder.parent != nullptr && !holder.is_body) {
      refuse("conditional-copy", cudaErrorNotSupported, "a child graph holds a conditional node");
    }
    const bool misplaces = options_.driver_version >= kFirstDriverThatMisplacesChildren &&
                           options_.driver_version < kDriverThatPlacesChildren;
    refuse_if(misplaces && conditional.type == Conditional::kIf && conditional.bodies.size() == 2 &&
                  (conditional.bodies[0]->contains<Subgraph>() ||
                   conditional.bodies[1]->contains<Subgraph>()),
              "driver-version", "drivers 12.8 and 12.9 misplace child graphs in a two-body IF");
  }

  const Options& options_;
  bool has_conditionals_;
  std::optional<int> body_device_;
};

std::shared_ptr<Graph> validated_clone(const Graph& source, const Options& options) {
  std::shared_ptr<Graph> graph = source.clone();
  order_root_conditionals(*graph, options);
  const Validator validator(*graph, options);
  return graph;
}

bool can_replace(const Region& old, const Region& fresh) {
  return old.kind == fresh.kind && fresh.span() > 0 && old.height == fresh.height;
}

bool can_replace(const Action& old, const Action& fresh) {
  if (const auto* copy = std::get_if<Copy>(&old)) {
    const Copy& other = std::get<Copy>(fresh);
    return can_replace(copy->to, other.to) && can_replace(copy->from, other.from);
  }
  if (const auto* fill = std::get_if<Fill>(&old)) {
    return can_replace(fill->region, std::get<Fill>(fresh).region);
  }
  const auto* launch = std::get_if<ptx::Launch>(&old);
  return launch == nullptr || launch->device == std::get<ptx::Launch>(fresh).device;
}

// Pairs two graphs node by node, and gives the fresh one the old one's identity.
class Matcher {
 public:
  cudaGraphExecUpdateResult match(const Graph& old, Graph& fresh) {
    if (old.nodes.size() != fresh.nodes.size() ||
        old.conditions.size() != fresh.conditions.size()) {
      return cudaGraphExecUpdateErrorTopologyChanged;
    }
    fresh.original = old.original;
    auto partner = fresh.conditions.begin();
    for (const auto& [handle, condition] : old.conditions) {
      partners_[handle] = (partner++)->first;
    }
    auto result = cudaGraphExecUpdateSuccess;
    for (size_t index = 0; index < old.nodes.size() && result == cudaGraphExecUpdateSuccess;
         ++index) {
      result = match(old.nodes[index], fresh.nodes[index]);
    }
    return result;
  }

 private:
  cudaGraphExecUpdateResult match(const Node& old, const Node& fresh) {
    if (old.after != fresh.after) {
      return cudaGraphExecUpdateErrorTopologyChanged;
    }
    if (node_type(old.action) != node_type(fresh.action)) {
      return cudaGraphExecUpdateErrorNodeTypeChanged;
    }
    if (!can_replace(old.action, fresh.action)) {
      return cudaGraphExecUpdateErrorParametersChanged;
    }
    if (const auto* a = std::get_if<Conditional>(&old.action)) {
      const auto& b = std::get<Conditional>(fresh.action);
      if (a->type != b.type || a->bodies.size() != b.bodies.size() ||
          partners_[a->handle] != b.handle) {
        return cudaGraphExecUpdateErrorParametersChanged;
      }
    }
    const std::vector<Graph*> olds = graphs_in(old.action);
    const std::vector<Graph*> freshes = graphs_in(fresh.action);
    auto result = cudaGraphExecUpdateSuccess;
    for (size_t index = 0; index < olds.size() && result == cudaGraphExecUpdateSuccess; ++index) {
      result = match(*olds[index], *freshes[index]);
    }
    return result;
  }

  std::map<uint64_t, uint64_t> partners_;
};

Graph* find_clone_of(Graph& graph, cudaGraph_t original) {
  if (graph.original == original) {
    return &graph;
  }
  for (const Node& node : graph.nodes) {
    for (Graph* inner : graphs_in(node.action)) {
      if (Graph* found = find_clone_of(*inner, original)) {
        return found;
      }
    }
  }
  return nullptr;
}

}  // namespace

Executable::Executable(const Graph& source, const Options& options)
    : graph(validated_clone(source, options)) {}

cudaGraphExecUpdateResult Executable::update(const Graph& source, const Options& options) {
  std::shared_ptr<Graph> fresh = validated_clone(source, options);
  const cudaGraphExecUpdateResult result = Matcher().match(*graph, *fresh);
  if (result == cudaGraphExecUpdateSuccess) {
    graph = std::move(fresh);
  }
  return result;
}

void Executable::update_node(cudaGraphNode_t handle, Action action, const Options& options) {
  if (graph.use_count() > 1) {  // a launch still holds it
    update(*graph, options);
  }
  const auto [source, index] = Graph::from(handle);
  Graph* holder = find_clone_of(*graph, source.handle());
  if (holder == nullptr || index >= holder->nodes.size()) {
    refuse("node-update", cudaErrorInvalidValue, "the node is not part of this executable");
  }
  refuse_if(holder->in_body() && options.enforces(Switch::kUpdateInBody), "update-in-body",
            "the node is inside a conditional's body (unconfirmed)");
  Action& old = holder->nodes[index].action;
  const auto* copy = std::get_if<Copy>(&action);
  refuse_if(node_type(old) != node_type(action) || !can_replace(old, action) ||
                (copy != nullptr && copy->to.height > 1),
            "node-update",
            "a node keeps its type and device, and a copy stays one-dimensional, not empty "
            "and between the same kinds of memory");
  old = std::move(action);
}

}  // namespace gpusim
