#pragma once

#include <functional>
#include <optional>
#include <span>

#include "acl_shim/runtime/memory/use_cache.h"
#include "acl_shim/runtime/streams/callbacks.h"
#include "acl_shim/runtime/streams/spill_file.h"
#include "acl_shim/runtime/streams/throttle.h"

namespace acl_shim {

// One piece of work that is no plain task, while it has the stream's queue to itself.
struct StreamJob {
  // Called until it has finished.
  using Step = std::function<Progress(const StreamJob&)>;

  Sequencer& stream;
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

// An ACL stream, which takes work that is to run now.
class Stream {
 public:
  Stream(std::shared_ptr<Context> context, std::uint32_t priority, std::uint32_t flags);

  Sequencer& sequencer() const { return *sequencer_; }
  Context& context() const { return sequencer_->context(); }
  std::int32_t id() const { return sequencer_->id(); }
  FailureLog& failures() const { return sequencer_->failures(); }
  std::uint32_t flags() const { return flags_; }
  std::shared_ptr<Subscription> subscription();

  // Set while the stream belongs to a model or updates one, which then takes its work.
  std::atomic<bool> feeds_model = false;

  // For when the program destroys it. Does not wait, and gives the failures that it discards.
  [[nodiscard]] Failures close();

  // Each of these four slows a producer that is far ahead of the device.
  void submit(std::span<const Task> tasks, std::span<const MemoryAccess> memory);
  void run(StreamJob::Step step, const JobTraits& traits);
  // For an event.
  std::shared_ptr<Milestone> record(bool timed);
  // With `inherits`, the failures that the milestone covers become this stream's too.
  void wait(const std::shared_ptr<Milestone>& milestone, bool inherits);

  // For work that failed before it could be queued, in a call that returns no code.
  void submit_failure(const Error& error);
  // The end of the work so far, for the library's own use.
  std::shared_ptr<Milestone> mark_end();

 private:
  std::unique_lock<std::mutex> begin_submission();
  // These need the sequencer's mutex, as do the cache and the spill file.
  Position tracked(Position position);
  void submit_task(const Task& task);

  const std::shared_ptr<Sequencer> sequencer_;
  const std::uint32_t flags_;
  Throttle throttle_;
  UseCache uses_;
  std::weak_ptr<SpillFile> spill_file_;

  std::mutex subscription_mutex_;
  std::shared_ptr<Subscription> subscription_;
};

// The streams that programs have created, and those of contexts.
inline constinit HandleTable<std::shared_ptr<Stream>> stream_handles(HandleKind::kStream);
inline constinit HandleTable<std::shared_ptr<Stream>> default_streams(HandleKind::kStream);

// A null handle means the default stream of this thread's context.
std::shared_ptr<Stream> find_stream(aclrtStream handle, const char* name = "stream");
// The same, for queuing work: the stream must belong to this thread's context.
std::shared_ptr<Stream> current_stream(aclrtStream handle, const char* name = "stream");

}  // namespace acl_shim
