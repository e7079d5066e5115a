#pragma once

#include <cstdint>
#include <deque>
#include <list>
#include <memory>
#include <vector>

#include "acl_shim/model/task_group.h"
#include "acl_shim/runtime/host_task.h"

namespace acl_shim::model {

// One execution of a plan, driven from the host. Tasks go to a single queue, and gates run on the
// host, which waits for the queue only where a gate reads device memory or a loop repeats.
// Parallel nodes take turns, so no loop or host task starves the rest.
class Scheduler {
 public:
  Scheduler(std::shared_ptr<const Plan> plan, std::shared_ptr<const GroupContents> groups,
            std::int32_t stream_id);

  // Goes on until a loop repeats, or only host tasks that must wait are left. It has finished once
  // the whole execution has been queued.
  Progress advance(Queue& queue);

 private:
  struct BlockState {
    Plan::NodeId owner = 0;  // The node that entered it.
    std::size_t unfinished = 0;
    bool decision = false;
  };
  struct HostNode {
    HostNode(Plan::NodeId node, const HostTask& task, Queue& queue, std::int32_t stream_id)
        : id(node), run(task, queue, stream_id) {}

    Plan::NodeId id;
    HostRun run;
  };
  class GateMachine;

  // Gives whether the node has finished too.
  bool start(Plan::NodeId id, Queue& queue);
  void submit(const Plan::Run& run, Queue& queue);
  // Gives the progress of the one that is nearest its end.
  Progress poll_host_nodes();
  void enter(Plan::BlockId block);
  // Gives whether that began another pass of a loop.
  bool finish(Plan::NodeId id);

  const std::shared_ptr<const Plan> plan_;
  const std::shared_ptr<const GroupContents> groups_;
  const std::int32_t stream_id_;
  std::vector<BlockState> blocks_;
  std::vector<std::size_t> awaited_;  // By node: how many of those before it are unfinished.
  std::vector<std::uint8_t> flags_;
  std::deque<Plan::NodeId> ready_;
  std::list<HostNode> host_nodes_;  // Started, and not finished.
  // From then on, it may have been waiting for an update of a task group.
  bool has_waited_for_value_ = false;
};

}  // namespace acl_shim::model
