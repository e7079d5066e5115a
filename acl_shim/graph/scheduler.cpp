#include "acl_shim/graph/scheduler.h"

#include <algorithm>
#include <atomic>
#include <utility>

#include "acl_shim/base/overloaded.h"
#include "acl_shim/device/host_access.h"
#include "acl_shim/graph/revocable_memory.h"
#include "core/tasks/faults.h"

namespace acl_shim::model {

class Scheduler::GateMachine {
 public:
  explicit GateMachine(Scheduler& scheduler)
      : scheduler_(scheduler), queue_(scheduler.job_.queue) {}

  std::int64_t load(std::uint64_t address, int width) {
    const auto* word = reinterpret_cast<const void*>(address);
    return width == 4 ? read_word<std::int32_t>(queue_, word)
                      : read_word<std::int64_t>(queue_, word);
  }

  void store(std::uint64_t address, std::uint64_t value) {
    queue_.submit(CopyTask{reinterpret_cast<std::byte*>(address),
                           reinterpret_cast<const std::byte*>(&value), sizeof value,
                           MemoryKind::kDevice, MemoryKind::kPageable});
  }

  // A task that failed earlier may be the cause, and may still be running.
  void report_failure(const GateOp& /*op*/) {
    queue_.synchronize();
    std::uint64_t no_fault = 0;
    std::atomic_ref(*scheduler_.job_.fault).compare_exchange_strong(no_fault, kMissedEnd);
  }

  void decide(const GateOp& op, bool outcome) { scheduler_.blocks_[op.index].decision = outcome; }

 private:
  Scheduler& scheduler_;
  Queue& queue_;
};

Scheduler::Scheduler(const CompiledModel& model, const GroupContents& groups, const StreamJob& job)
    : model_(model),
      groups_(groups),
      job_(job),
      blocks_(task_graph_.blocks.size()),
      awaited_(task_graph_.nodes.size()),
      flags_(task_graph_.flag_count) {
  enter(TaskGraph::kRoot);
}

Progress Scheduler::advance() {
  const Progress of_host_nodes = poll_host_nodes();
  if (ready_.empty() && !host_nodes_.empty()) {
    return std::max(of_host_nodes, Progress::kWorking);
  }
  while (!ready_.empty()) {
    const TaskGraph::NodeId id = ready_.front();
    ready_.pop_front();
    if (start(id) && finish(id)) {
      // A loop that reads nothing would otherwise fill the queue without bound.
      job_.queue.synchronize();
      return Progress::kWorking;
    }
  }
  return host_nodes_.empty() ? Progress::kFinished : Progress::kWorking;
}

bool Scheduler::start(TaskGraph::NodeId id) {
  bool finished = true;
  std::visit(Overloaded{[&](const TaskGraph::Run& run) { submit(id, run); },
                        [&](const TaskGraph::Host&) {
                          host_nodes_.emplace_back(id, *model_.host_tasks.at(id), job_);
                          finished = false;
                        },
                        [&](const TaskGraph::Gate& gate) {
                          GateMachine machine(*this);
                          run_gate(gate.ops.data(), gate.ops.size(), flags_.data(), machine);
                        },
                        [](const TaskGraph::Join&) {},
                        [&](const TaskGraph::Branch& branch) {
                          if (blocks_[branch.body].decision) {
                            blocks_[branch.body].owner = id;
                            enter(branch.body);
                            finished = false;
                          }
                        }},
             task_graph_.nodes[id].work);
  return finished;
}

void Scheduler::submit(TaskGraph::NodeId id, const TaskGraph::Run& run) {
  for (const Task* task : run.tasks) {
    submit(*task);
  }
  const auto found = model_.groups.find(id);
  if (found == model_.groups.end()) {
    return;
  }
  const TaskGroup* group = found->second;
  auto contents = groups_.at(group);
  if (has_waited_for_value_) {
    if (auto updated = group->in_effect(); updated->version > contents->version) {
      if (std::exchange(kept_versions_[group], updated->version) != updated->version) {
        keep_update(updated);
      }
      contents = std::move(updated);
    }
  }
  for (const Task& task : contents->tasks) {
    submit(task);
  }
}

void Scheduler::submit(const Task& task) {
  // The queue reads a pageable source at once, and an earlier task may still write it.
  if (reads_pageable(task)) {
    job_.queue.synchronize();
  }
  if (may_fault(task)) {
    job_.queue.submit(reporting_to(job_.fault, task));
  } else {
    job_.queue.submit(task);
  }
}

// The model did not know of its memory when this execution was queued.
void Scheduler::keep_update(const std::shared_ptr<const TaskList>& update) {
  if (!uses_) {
    uses_ = std::make_shared<Uses>();
    uses_->by(job_.stream)->store(job_.position);
    retire(uses_, 0, *uses_);
  }
  retire(update, 0, *uses_);
  RevocableMemory revocable;
  revocable.add(update->memory);
  revocable.require(job_.stream.context().device_id, uses_);
}

Progress Scheduler::poll_host_nodes() {
  Progress nearest = Progress::kStalled;
  for (auto node = host_nodes_.begin(); node != host_nodes_.end();) {
    const Progress progress = node->run.poll();
    nearest = std::min(nearest, progress);
    if (progress != Progress::kFinished) {
      ++node;
      continue;
    }
    const HostTask& task = *model_.host_tasks.at(node->id);
    has_waited_for_value_ |= std::holds_alternative<ValueWait>(task.work);
    finish(node->id);
    node = host_nodes_.erase(node);
  }
  return nearest;
}

void Scheduler::enter(TaskGraph::BlockId block) {
  const auto& nodes = task_graph_.blocks[block].nodes;
  blocks_[block].unfinished = nodes.size();
  for (const TaskGraph::NodeId id : nodes) {
    awaited_[id] = task_graph_.nodes[id].after.size();
    if (awaited_[id] == 0) {
      ready_.push_back(id);
    }
  }
}

bool Scheduler::finish(TaskGraph::NodeId id) {
  const TaskGraph::Node& node = task_graph_.nodes[id];
  for (const TaskGraph::NodeId later : node.before) {
    if (--awaited_[later] == 0) {
      ready_.push_back(later);
    }
  }
  BlockState& block = blocks_[node.block];
  if (--block.unfinished > 0 || node.block == TaskGraph::kRoot) {
    return false;
  }
  if (block.decision && std::get<TaskGraph::Branch>(task_graph_.nodes[block.owner].work).repeats) {
    enter(node.block);
    return true;
  }
  return finish(block.owner);
}

}  // namespace acl_shim::model
