#pragma once

#include <cstdint>
#include <deque>
#include <list>
#include <memory>
#include <unordered_map>
#include <vector>

#include "acl_shim/graph/compile.h"

namespace acl_shim::model {

// One execution of a task graph, driven from the host. Tasks go to a single queue, and gates run on
// the host, which waits for the queue only where a gate reads device memory or a loop repeats.
// Parallel nodes take turns, so no loop or host task starves the rest.
class Scheduler {
 public:
  Scheduler(const CompiledModel& model, const GroupContents& groups, const StreamJob& job);

  // Goes on until a loop repeats, or only host tasks that must wait are left. It has finished once
  // the whole execution has been queued.
  Progress advance();

 private:
  struct BlockState {
    TaskGraph::NodeId owner = 0;  // The node that entered it.
    std::size_t unfinished = 0;
    bool decision = false;
  };
  struct HostNode {
    HostNode(TaskGraph::NodeId node, const HostTask& task, const StreamJob& job)
        : id(node), run(task, job) {}

    TaskGraph::NodeId id;
    HostRun run;
  };
  class GateMachine;

  // Gives whether the node has finished too.
  bool start(TaskGraph::NodeId id);
  void submit(TaskGraph::NodeId id, const TaskGraph::Run& run);
  void submit(const Task& task);
  void keep_update(const std::shared_ptr<const TaskList>& update);
  // Gives the progress of the one that is nearest its end.
  Progress poll_host_nodes();
  void enter(TaskGraph::BlockId block);
  // Gives whether that began another pass of a loop.
  bool finish(TaskGraph::NodeId id);

  const CompiledModel& model_;
  const TaskGraph& task_graph_ = model_.task_graph;
  const GroupContents& groups_;
  const StreamJob job_;
  std::vector<BlockState> blocks_;
  std::vector<std::size_t> awaited_;  // By node: how many of those before it are unfinished.
  std::vector<std::uint8_t> flags_;
  std::deque<TaskGraph::NodeId> ready_;
  std::list<HostNode> host_nodes_;  // Started, and not finished.
  // From then on, it may have been waiting for an update of a task group.
  bool has_waited_for_value_ = false;
  // Of the updates that it has taken.
  std::shared_ptr<Uses> uses_;
  std::unordered_map<const TaskGroup*, std::uint64_t> kept_versions_;
};

}  // namespace acl_shim::model
