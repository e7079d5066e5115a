#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "acl_shim/base/strand.h"
#include "acl_shim/runtime/milestone.h"

namespace acl_shim {

struct Context;

// The live side of an ACL stream. Work normally goes straight to the device's queue. While the
// scheduler runs a model on that queue, later work waits in a backlog on the host, so that it
// stays in order and no caller blocks.
class Stream : public std::enable_shared_from_this<Stream> {
 public:
  Stream(std::shared_ptr<Context> context, std::uint32_t priority, std::uint32_t flags);

  Context& context() const { return *context_; }
  std::int32_t id() const { return id_; }
  std::uint32_t flags() const { return flags_; }

  // Set while the stream belongs to a model, which then takes its work.
  std::atomic<bool> is_recording = false;

  void submit(const Task& task);
  void launch(const std::shared_ptr<Graph>& graph);
  // Calls `step` on a worker thread until it returns true, with the queue to itself.
  void drive(std::function<bool(Queue&)> step);

  // Declare what the work that was just queued may do.
  void watch(const FailureWord& failure);
  void expect(Hazards hazards) { hazards_ |= hazards; }

  std::shared_ptr<Milestone> mark(bool timed = false);
  void wait(const std::shared_ptr<Milestone>& milestone);

  // The end of the work queued so far, or null if that has ended. Never waits.
  std::shared_ptr<Milestone> unfinished_work();

  // Waits for the work queued so far, then fails if any of it did.
  void synchronize(Deadline deadline = {});

 private:
  void post(std::function<bool(Queue&)> step, std::shared_ptr<Signal> prerequisite = nullptr);
  void drain(Deadline deadline = {});
  void note_finished(std::uint64_t submitted);
  void report_failures(std::uint64_t submitted);

  const std::shared_ptr<Context> context_;
  const std::int32_t id_;
  const std::uint32_t flags_;
  const std::unique_ptr<Queue> queue_;
  const std::shared_ptr<Strand> backlog_;

  // Counts of queued work, which spare an idle stream any call to the device.
  std::atomic<std::uint64_t> submitted_ = 0;
  std::atomic<std::uint64_t> finished_ = 0;
  std::atomic<Hazards> hazards_ = 0;

  std::mutex mutex_;
  std::vector<FailureWord> watched_;
  std::exception_ptr backlog_failure_;
  std::shared_ptr<Milestone> latest_;
  std::uint64_t submitted_at_latest_ = 0;
};

}  // namespace acl_shim
