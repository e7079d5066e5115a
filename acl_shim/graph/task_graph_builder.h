#pragma once

#include <algorithm>
#include <unordered_map>
#include <utility>
#include <vector>

#include "acl_shim/device/task_graph.h"
#include "acl_shim/graph/definition.h"

namespace acl_shim::model {

// A task graph, and what only the host knows of its nodes.
struct CompiledModel {
  TaskGraph task_graph;
  std::unordered_map<TaskGraph::NodeId, const HostTask*> host_tasks;
  // The runs that stand for these are empty, and are filled in for each version.
  std::unordered_map<TaskGraph::NodeId, const TaskGroup*> groups;
};

// Where the next node of a task graph goes: into `block`, after the nodes of `tail`.
struct Cursor {
  TaskGraph::BlockId block = TaskGraph::kRoot;
  std::vector<TaskGraph::NodeId> tail;

  void follow(const Cursor& other) {
    tail.insert(tail.end(), other.tail.begin(), other.tail.end());
  }
};

// Appends nodes to a task graph. Each call moves the cursor behind what it adds.
class TaskGraphBuilder {
 public:
  TaskGraphBuilder() { task_graph_.blocks.emplace_back(); }

  Cursor new_body(const Cursor& parent, bool repeats) {
    const bool in_loop = repeats || task_graph_.blocks[parent.block].in_loop;
    task_graph_.blocks.push_back({{}, in_loop});
    return {static_cast<TaskGraph::BlockId>(task_graph_.blocks.size() - 1), {}};
  }

  bool is_empty(const Cursor& body) const { return task_graph_.blocks[body.block].nodes.empty(); }

  std::uint32_t new_flag() { return task_graph_.flag_count++; }
  std::uint32_t flag_count() const { return task_graph_.flag_count; }

  TaskGraph::NodeId add(Cursor& at, decltype(TaskGraph::Node::work) work) {
    drop_repeats(at);
    const auto id = static_cast<TaskGraph::NodeId>(task_graph_.nodes.size());
    for (const TaskGraph::NodeId earlier : at.tail) {
      task_graph_.nodes[earlier].before.push_back(id);
    }
    task_graph_.nodes.push_back({std::move(work), at.block, std::exchange(at.tail, {id}), {}});
    task_graph_.blocks[at.block].nodes.push_back(id);
    return id;
  }

  void add(Cursor& at, const HostTask& task) {
    model_.host_tasks[add(at, TaskGraph::Host{})] = &task;
  }
  void add(Cursor& at, const TaskGroup& group) {
    model_.groups[add(at, TaskGraph::Run{})] = &group;
  }

  // A gate that follows nothing but another gate shares its kernel.
  void add_gate(Cursor& at, std::vector<GateOp> ops) {
    if (ops.empty()) {
      return;
    }
    drop_repeats(at);
    auto* previous = at.tail.size() == 1
                         ? std::get_if<TaskGraph::Gate>(&task_graph_.nodes[at.tail[0]].work)
                         : nullptr;
    if (previous == nullptr) {
      add(at, TaskGraph::Gate{std::move(ops)});
      return;
    }
    previous->ops.push_back({GateOp::kBegin, 0, 0, 0, 0, 0});
    previous->ops.insert(previous->ops.end(), ops.begin(), ops.end());
  }

  // Leaves at most one node in the tail, so that many successors do not multiply the edges.
  void narrow(Cursor& at) {
    drop_repeats(at);
    if (at.tail.size() > 1) {
      add(at, TaskGraph::Join{});
    }
  }

  CompiledModel finish() { return std::move(model_); }

 private:
  static void drop_repeats(Cursor& at) {
    std::sort(at.tail.begin(), at.tail.end());
    at.tail.erase(std::unique(at.tail.begin(), at.tail.end()), at.tail.end());
  }

  CompiledModel model_;
  TaskGraph& task_graph_ = model_.task_graph;
};

}  // namespace acl_shim::model
