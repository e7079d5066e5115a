#include "acl_shim/model/scheduler.h"

#include <atomic>
#include <utility>

#include "acl_shim/base/overloaded.h"
#include "acl_shim/device/host_access.h"

namespace acl_shim::model {

class Scheduler::GateMachine {
 public:
  GateMachine(Scheduler& scheduler, Queue& queue) : scheduler_(scheduler), queue_(queue) {}

  std::int64_t load(std::uint64_t address, int width) {
    return width == 4 ? download<std::int32_t>(address) : download<std::int64_t>(address);
  }

  void store(std::uint64_t address, std::uint64_t value) {
    queue_.submit(CopyTask{reinterpret_cast<std::byte*>(address),
                           reinterpret_cast<const std::byte*>(&value), sizeof value,
                           MemoryKind::kDevice, MemoryKind::kPageable});
  }

  static void report_failure(std::uint64_t address) {
    std::atomic_ref(*reinterpret_cast<std::uint64_t*>(address)).store(1);
  }

  void decide(const GateOp& op, bool outcome) { scheduler_.blocks_[op.index].decision = outcome; }

 private:
  template <typename T>
  T download(std::uint64_t address) {
    T value = 0;
    queue_.submit(CopyTask{reinterpret_cast<std::byte*>(&value),
                           reinterpret_cast<const std::byte*>(address), sizeof value,
                           MemoryKind::kPageable, MemoryKind::kDevice});
    queue_.synchronize();
    return value;
  }

  Scheduler& scheduler_;
  Queue& queue_;
};

Scheduler::Scheduler(std::shared_ptr<const Plan> plan)
    : plan_(std::move(plan)),
      blocks_(plan_->blocks.size()),
      awaited_(plan_->nodes.size()),
      flags_(plan_->flag_count) {
  enter(Plan::kRoot);
}

bool Scheduler::advance(Queue& queue) {
  while (!ready_.empty()) {
    const Plan::NodeId id = ready_.front();
    ready_.pop_front();
    bool finished = true;
    std::visit(Overloaded{[&](const Plan::Run& run) { submit(run, queue); },
                          [&](const Plan::Gate& gate) {
                            GateMachine machine(*this, queue);
                            run_gate(gate.ops.data(), gate.ops.size(), flags_.data(), machine);
                          },
                          [](const Plan::Join&) {}, [](const Plan::Host&) {},
                          [&](const Plan::Branch& branch) {
                            if (blocks_[branch.body].decision) {
                              blocks_[branch.body].owner = id;
                              enter(branch.body);
                              finished = false;
                            }
                          }},
               plan_->nodes[id].work);
    if (finished && finish(id)) {
      // A loop that reads nothing would otherwise fill the queue without bound.
      queue.synchronize();
      return false;
    }
  }
  return true;
}

void Scheduler::submit(const Plan::Run& run, Queue& queue) {
  for (const Task* task : run.tasks) {
    // The queue reads a pageable source at once, and an earlier task may still write it.
    if (reads_pageable(*task)) {
      queue.synchronize();
    }
    queue.submit(*task);
  }
}

void Scheduler::enter(Plan::BlockId block) {
  const auto& nodes = plan_->blocks[block].nodes;
  blocks_[block].unfinished = nodes.size();
  for (const Plan::NodeId id : nodes) {
    awaited_[id] = plan_->nodes[id].after.size();
    if (awaited_[id] == 0) {
      ready_.push_back(id);
    }
  }
}

bool Scheduler::finish(Plan::NodeId id) {
  const Plan::Node& node = plan_->nodes[id];
  for (const Plan::NodeId later : node.before) {
    if (--awaited_[later] == 0) {
      ready_.push_back(later);
    }
  }
  BlockState& block = blocks_[node.block];
  if (--block.unfinished > 0 || node.block == Plan::kRoot) {
    return false;
  }
  if (block.decision && std::get<Plan::Branch>(plan_->nodes[block.owner].work).repeats) {
    enter(node.block);
    return true;
  }
  return finish(block.owner);
}

}  // namespace acl_shim::model
