#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <unordered_set>

#include "acl_shim/base/strand.h"
#include "acl_shim/device/device.h"

namespace acl_shim {

// How far one call has got with work that the host drives. Each is further from its end than the
// one before.
enum class Progress {
  kFinished,
  kWorking,
  kAwaitsDevice,
  kAwaitsCallback,  // Which is running, or will without the program's help.
  kStalled,         // It waits for a value, or for a thread of the program to take a callback.
};

// The work that a stream holds back on the host, and carries out in order on worker threads.
class Backlog {
 public:
  // It is called until it has finished. It must not throw, and must keep the backlog alive.
  using Step = std::function<Progress()>;

  Backlog();

  bool idle() const { return strand_->idle(); }
  std::size_t size() const { return strand_->size(); }
  // At a value wait, or a callback that the program's thread has not taken.
  bool is_stalled() const { return progress_ == Progress::kStalled; }
  bool awaits_host_task() const { return progress_ >= Progress::kAwaitsCallback; }
  bool awaits_other_stream() const { return strand_->awaits_prerequisite(); }

  // These fail if a thread cannot be started. The step of post_lasting() is never dropped.
  void post(Step step);
  void post_after(Signal& prerequisite, Step step);
  void post_lasting(Step step, std::shared_ptr<Signal> prerequisite = nullptr);

  // For a step. Waits until the loop has ended, or a drop has stopped it.
  void await(RunningLoop& loop);

  // Drops all that has been posted.
  void drop(aclError code);
  void drop_at_each_stall() { drops_at_stalls_ = true; }
  std::uint64_t drops() const { return drops_; }
  aclError latest_drop_code() const { return drop_code_; }
  // For a step of post_lasting(): whether the drop that followed that many cut earlier work short.
  bool has_lost_work(std::uint64_t drops_at_post) const { return lossy_drop_ == drops_at_post + 1; }

 private:
  Progress take_unless_dropped(const Step& step, std::uint64_t drops_at_post);
  Strand::Next note_progress(Progress progress);

  const std::shared_ptr<Strand> strand_;
  std::atomic<Progress> progress_ = Progress::kFinished;
  std::atomic<std::uint64_t> drops_ = 0;
  std::atomic<aclError> drop_code_ = ACL_SUCCESS;
  std::atomic<bool> drops_at_stalls_ = false;

  std::mutex mutex_;
  std::unordered_set<std::shared_ptr<Signal>> waits_;
  RunningLoop* loop_ = nullptr;
  // Only the steps touch these two.
  std::uint64_t drops_before_step_ = 0;  // Of the step that is being taken.
  std::uint64_t lossy_drop_ = 0;         // The latest that cut work short, counted from 1.
};

}  // namespace acl_shim
