#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>

#include "acl_shim/runtime/memory/uses.h"
#include "acl_shim/runtime/timeline/backlog.h"
#include "acl_shim/runtime/timeline/checkpoints.h"
#include "acl_shim/runtime/timeline/milestone.h"

namespace acl_shim {

struct Context;
class SpillFile;
class Stream;
class Subscription;

// One piece of work that is no plain task, while it has the stream's queue to itself.
struct StreamJob {
  // Called until it has finished.
  using Step = std::function<Progress(const StreamJob&)>;

  // Until the loop has ended, or an abort has ended it.
  void await(RunningLoop& loop) const;

  Stream& stream;
  Queue& queue;
  Position position;
  std::uint64_t* fault;  // The pinned word of an execution that may fail.
};

struct JobTraits {
  Hazards hazards = 0;
  // Whether its end may depend on the program.
  bool may_block = true;
  // Whether its first step is quick, so that the caller can take it.
  bool starts_at_once = false;
  bool calls_back = false;
  std::size_t task_count = 1;
  std::optional<std::uint32_t> failing_model{};  // Its id, if its execution needs a fault word.
  std::span<const MemoryAccess> memory{};
};

// The live side of an ACL stream. Work normally goes straight to the device's queue. While the
// host drives that queue, for a model or a host task, later work waits in a backlog on the host,
// so that it stays in order and no caller blocks. So all that a queue holds is sure to end.
class Stream : public std::enable_shared_from_this<Stream> {
 public:
  Stream(std::shared_ptr<Context> context, std::uint32_t priority, std::uint32_t flags);

  Context& context() const { return *context_; }
  std::int32_t id() const { return id_; }
  std::uint32_t flags() const { return flags_; }
  std::shared_ptr<Subscription> subscription();
  const std::shared_ptr<Timeline>& timeline() const { return timeline_; }
  FailureLog& failures() { return timeline_->failures; }
  Backlog& backlog() { return backlog_; }

  // Set while the stream belongs to a model or updates one, which then takes its work.
  std::atomic<bool> feeds_model = false;

  // For when the program destroys it. Another thread may still be about to queue work.
  void close();
  bool is_closed() const { return closed_; }

  // Queuing work. Each of these slows a producer that is far ahead of the device.

  void submit(std::span<const Task> tasks, std::span<const MemoryAccess> memory);
  void run(StreamJob::Step step, const JobTraits& traits);
  // For work that failed before it could be queued, in a call that returns no code.
  void submit_failure(const Error& error);
  // For an event.
  std::shared_ptr<Milestone> record(bool timed);
  // The end of the work so far, for the library's own use.
  std::shared_ptr<Milestone> mark_end();
  // With `inherits`, the failures that the milestone covers become this stream's too.
  void wait(const std::shared_ptr<Milestone>& milestone, bool inherits);

  // How far the work has got.

  Position submitted() const { return submitted_.load(std::memory_order_acquire); }
  // Never waits. Fails if the device has faulted.
  bool has_finished(Position position);
  // The same, but then it is true: nothing more will run.
  bool has_settled(Position position) noexcept;
  // A point at or after `position`, with no work between them that may block.
  std::shared_ptr<Milestone> milestone_at(Position position);
  // Whether the device has nothing to do for it until a host task, here or elsewhere, has ended.
  bool is_held_up();

  // Waiting, in stream_waits.cpp.

  // Waits for the work queued so far, and gives the failures that this thread is to be told of.
  Failures synchronize(Deadline deadline, bool is_for_device);
  // Empty if work is left. The failures stay for a synchronise to report too.
  std::optional<Failures> query();
  // Waits, and leaves any failure to be reported later.
  void settle() noexcept;
  // Those that are known without waiting, for the call that destroys the stream.
  Failures discard_failures();

 private:
  using Lock = std::unique_lock<std::mutex>;

  Lock begin_submission();
  // These need the lock.
  Position count_position(std::uint64_t load);
  Position count_task(std::uint64_t load);
  void submit_task(const Task& task);
  void post_task(const Task& task, Position position);
  Backlog::Step guarded(Position position, std::function<Progress()> step);
  void expect(Hazards hazards, Position position);
  std::shared_ptr<Milestone> mark(bool timed);
  std::shared_ptr<Milestone> checkpoint();
  void place_or_wait(Milestone& milestone, bool timed) noexcept;
  std::shared_ptr<Failure> failure_of_dropped_work();

  // For a position that was read under the lock.
  void drain(Position position, Deadline deadline = {});
  void hold_back_producer();
  std::size_t held_tasks() const { return backlog_.size() + queue_->held_tasks(); }
  std::uint64_t load_behind() const { return load_ - checkpoints_.finished_load(); }
  Hazards hazards() const;
  std::shared_ptr<Milestone> finished_milestone(Position position) const;

  const std::shared_ptr<Context> context_;
  const std::int32_t id_;
  const std::uint32_t flags_;
  const std::shared_ptr<Timeline> timeline_;
  const std::unique_ptr<Queue> queue_;
  Backlog backlog_;
  Checkpoints checkpoints_;
  std::atomic<bool> closed_ = false;
  std::atomic<bool> has_announced_loss_ = false;

  // Held while work is numbered and queued. It guards the rest, but for reads of the atomics.
  std::mutex mutex_;
  std::atomic<Position> submitted_ = 0;
  std::atomic<std::uint64_t> task_count_ = 0;  // Records of events are no tasks.
  std::array<std::atomic<Position>, kHazardCount> latest_with_hazard_{};
  ThreadSerial submitter_ = 0;
  UseCache uses_;
  // The weight of all work so far, in bytes that it may hold while it is queued.
  std::atomic<std::uint64_t> load_ = 0;
  std::atomic<std::uint64_t> load_of_next_check_;
  std::atomic<std::uint64_t> tolerated_load_;
  std::atomic<std::uint64_t> finished_load_at_last_check_ = 0;
  std::weak_ptr<SpillFile> spill_file_;

  std::mutex subscription_mutex_;
  std::shared_ptr<Subscription> subscription_;
};

}  // namespace acl_shim
