#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "acl_shim/runtime/context/context.h"
#include "acl_shim/runtime/timeline/backlog.h"
#include "acl_shim/runtime/timeline/checkpoints.h"

namespace acl_shim {

// The load of work is the bytes that it may hold while it is queued.
inline constexpr std::uint64_t kTaskLoad = 4096;

// Numbers a stream's work, keeps it in order, and so can tell how far it has got. Work normally
// goes straight to the device's queue. While the host drives that queue, for a model or a host
// task, later work waits in a backlog on the host, so that no caller blocks. So all that a queue
// holds is sure to end. It outlives its stream for as long as work or memory depends on it.
class Sequencer : public std::enable_shared_from_this<Sequencer> {
 public:
  Sequencer(std::shared_ptr<Context> context, std::uint32_t priority);

  Context& context() const { return *context_; }
  std::int32_t id() const { return timeline_->stream_id; }
  const std::shared_ptr<Timeline>& timeline() const { return timeline_; }
  FailureLog& failures() { return timeline_->failures; }
  Queue& queue() { return *queue_; }
  Backlog& backlog() { return backlog_; }
  Checkpoints& checkpoints() { return checkpoints_; }

  // Set when the program destroys the stream. Another thread may still be about to queue work.
  std::atomic<bool> is_closed = false;

  // Held while work is numbered and queued. The functions of this group need it.
  std::mutex mutex;
  Position number_task(std::uint64_t load = kTaskLoad);
  // For the record of an event, which is no task.
  Position number_record() { return advance(kTaskLoad); }
  // The work from `position` on is that thread's. 0 is no thread.
  void change_submitter(ThreadSerial thread, Position position);
  void expect(Hazards hazards, Position position) { hazards_.add(hazards, position); }
  // Puts a step into the backlog, to follow `prerequisite` if given. What it throws is logged.
  void post(Position position, Backlog::Step step, Signal* prerequisite = nullptr);
  // The end of the work so far.
  std::shared_ptr<Milestone> mark(bool timed);
  // The same, unless that has been marked, or the work is known to have ended.
  std::shared_ptr<Milestone> checkpoint();

  Position submitted() const { return submitted_.load(std::memory_order_acquire); }
  std::uint64_t task_count() const { return task_count_; }
  std::uint64_t load() const { return load_.load(std::memory_order_relaxed); }
  std::uint64_t unfinished_load() const { return load_ - checkpoints_.finished_load(); }
  // Of the work that is not known to have ended.
  Hazards hazards() const { return hazards_.after(timeline_->finished); }
  // Never waits. Fails if the device has faulted.
  bool has_finished(Position position);
  // The same, but then it is true: nothing more will run.
  bool has_settled(Position position) noexcept;
  // A point at or after `position`, with no work between them that may block.
  std::shared_ptr<Milestone> milestone_at(Position position);
  // Whether the device has nothing to do for it until a host task, here or elsewhere, has ended.
  bool is_held_up();

 private:
  Position advance(std::uint64_t load);
  void place_or_wait(Milestone& milestone, bool timed) noexcept;
  std::shared_ptr<Failure> failure_of_dropped_work();
  std::shared_ptr<Milestone> finished_milestone(Position position) const;

  const std::shared_ptr<Context> context_;
  const std::shared_ptr<Timeline> timeline_;
  const std::unique_ptr<Queue> queue_;
  Backlog backlog_;
  Checkpoints checkpoints_;
  HazardLog hazards_;
  std::atomic<Position> submitted_ = 0;
  std::atomic<std::uint64_t> task_count_ = 0;
  std::atomic<std::uint64_t> load_ = 0;
  ThreadSerial submitter_ = 0;
};

}  // namespace acl_shim
