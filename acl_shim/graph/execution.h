#pragma once

#include <memory>
#include <optional>

#include "acl_shim/graph/scheduler.h"

namespace acl_shim::model {

// One execution of a task graph, as a job of its stream.
class Execution {
 public:
  // `owner` keeps the rest alive. With no graph, the scheduler runs the task graph.
  Execution(std::shared_ptr<const void> owner, const TaskGraph& task_graph,
            const GroupContents& groups, DeviceGraph* graph, bool loops)
      : owner_(std::move(owner)),
        task_graph_(task_graph),
        groups_(groups),
        graph_(graph),
        loops_(loops) {}

  // With a graph, the first call is quick.
  Progress advance(const StreamJob& job);

 private:
  const std::shared_ptr<const void> owner_;
  const TaskGraph& task_graph_;
  const GroupContents& groups_;
  DeviceGraph* const graph_;
  const bool loops_;
  std::unique_ptr<RunningLoop> loop_;
  std::optional<Scheduler> scheduler_;
};

}  // namespace acl_shim::model
