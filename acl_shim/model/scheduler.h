#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <vector>

#include "acl_shim/device/device.h"

namespace acl_shim::model {

// One execution of a plan, driven from the host. Tasks go to a single queue, and gates run on the
// host, which waits for the queue only where a gate reads device memory or a loop repeats.
// Parallel nodes take turns, so no loop starves the rest.
class Scheduler {
 public:
  explicit Scheduler(std::shared_ptr<const Plan> plan);

  // Goes on until a loop repeats, or the whole execution has been queued; true for the latter.
  bool advance(Queue& queue);

 private:
  struct BlockState {
    Plan::NodeId owner = 0;  // The node that entered it.
    std::size_t unfinished = 0;
    bool decision = false;
  };
  class GateMachine;

  static void submit(const Plan::Run& run, Queue& queue);
  void enter(Plan::BlockId block);
  // Gives whether that began another pass of a loop.
  bool finish(Plan::NodeId id);

  const std::shared_ptr<const Plan> plan_;
  std::vector<BlockState> blocks_;
  std::vector<std::size_t> awaited_;  // By node: how many of those before it are unfinished.
  std::vector<std::uint8_t> flags_;
  std::deque<Plan::NodeId> ready_;
};

}  // namespace acl_shim::model
