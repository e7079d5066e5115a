#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <unordered_set>
#include <utility>
#include <vector>

#include "acl_shim/base/strand.h"
#include "acl_shim/runtime/milestone.h"
#include "acl_shim/runtime/progress.h"
#include "acl_shim/runtime/stream_failures.h"

namespace acl_shim {

class Brake;
struct Context;
class Subscription;

// The live side of an ACL stream. Work normally goes straight to the device's queue. While the
// host drives that queue, for a model or a host task, later work waits in a backlog on the host,
// so that it stays in order and no caller blocks.
class Stream : public std::enable_shared_from_this<Stream> {
 public:
  Stream(std::shared_ptr<Context> context, std::uint32_t priority, std::uint32_t flags);

  Context& context() const { return *context_; }
  std::int32_t id() const { return id_; }
  std::uint32_t flags() const { return flags_; }
  std::shared_ptr<Subscription> subscription();
  // Made on first use.
  FailureWord task_fault();
  StreamFailures& failures() { return failures_; }

  // Set while the stream belongs to a model or updates one, which then takes its work.
  std::atomic<bool> is_recording = false;

  // For when the program destroys it. Another thread may still be about to queue work.
  void close();
  bool is_closed() const { return closed_; }
  std::uint64_t submissions() const { return submitted_; }
  // A worker still holds the stream for a moment after it has reported the last work done.
  bool has_backlog() const { return !backlog_->idle(); }

  void submit(const Task& task);
  // Calls `step` on a worker thread until it has finished, with the queue to itself.
  void drive(std::function<Progress(Queue&)> step);

  // Calls step(queue) once: now, unless there is a backlog.
  template <typename Step>
  void issue(Step step) {
    if (backlog_->idle()) {
      failures_.require_running();
      step(*queue_);
      count_submission();
    } else {
      drive([step = std::move(step)](Queue& queue) {
        step(queue);
        return Progress::kFinished;
      });
    }
  }

  // Declare what the work that was just queued may do.
  void watch(const FailureWord& failure) { failures_.watch(failure, submitted_ - 1); }
  void expect(Hazards hazards) { hazards_ |= hazards; }
  void expect_loop(const std::shared_ptr<Brake>& brake, std::shared_ptr<Milestone> end);

  std::shared_ptr<Milestone> mark(bool timed = false);
  void wait(const std::shared_ptr<Milestone>& milestone);

  // The end of the work queued so far, or null if that has ended. Never waits.
  std::shared_ptr<Milestone> unfinished_work();

  // Waits for the work queued so far, then fails if any of it did.
  void synchronize(Deadline deadline = {});

  // The same wait, but it leaves any failure to be reported later.
  void settle() noexcept;
  // Whether the device has nothing to do for it until a host task, here or elsewhere, has ended.
  bool is_held_up();

  // From now on, a stall that lasts that long drops the backlog.
  void limit_stalls(std::chrono::milliseconds patience) {
    patience_ = std::min(patience_.load(), patience);
  }
  // The brakes of the graphs that may be looping on the stream.
  std::vector<std::shared_ptr<Brake>> brakes();
  // Drops the backlog, but for its milestones. A wait that is under way fails with `code`.
  void drop_backlog(aclError code);

 private:
  struct Loop {
    std::weak_ptr<Brake> brake;
    std::shared_ptr<Milestone> end;
  };

  void post(std::function<Progress(Queue&)> step, std::shared_ptr<Signal> prerequisite = nullptr);
  void post_wait(const std::shared_ptr<Milestone>& milestone);
  void place_or_wait(Milestone& milestone, bool timed, Queue& queue) noexcept;
  Strand::Next note_progress(Progress progress);
  void count_submission();
  void drain(Deadline deadline = {});
  void note_finished(std::uint64_t submitted);

  const std::shared_ptr<Context> context_;
  const std::int32_t id_;
  const std::uint32_t flags_;
  const std::unique_ptr<Queue> queue_;
  const std::shared_ptr<Strand> backlog_;
  StreamFailures failures_;
  std::atomic<bool> closed_ = false;

  // Counts of queued work, which spare an idle stream any call to the device.
  std::atomic<std::uint64_t> submitted_ = 0;
  std::atomic<std::uint64_t> finished_ = 0;
  std::atomic<Hazards> hazards_ = 0;

  std::atomic<std::uint64_t> aborts_ = 0;
  std::atomic<aclError> abort_code_ = ACL_SUCCESS;

  static constexpr auto kNoLimit = std::chrono::milliseconds::max();
  std::atomic<Progress> progress_ = Progress::kFinished;
  std::atomic<std::chrono::milliseconds> patience_ = kNoLimit;
  Deadline stall_deadline_;  // The backlog's own.

  std::mutex mutex_;
  std::shared_ptr<Subscription> subscription_;
  FailureWord task_fault_;
  std::shared_ptr<Milestone> latest_;
  std::uint64_t submitted_at_latest_ = 0;
  std::vector<Loop> loops_;
  std::unordered_set<std::shared_ptr<Signal>> backlog_waits_;
};

}  // namespace acl_shim
