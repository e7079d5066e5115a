#pragma once

#include <atomic>
#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "acl_shim/base/threads.h"
#include "acl_shim/runtime/pool/memory_pool.h"
#include "acl_shim/runtime/timeline/failure.h"

namespace acl_shim {

// A stream numbers what it is given from 1.
using Position = std::uint64_t;

class FailureLog;

// The work that an event stands for: that of one stream, after `from` and up to `to`.
struct Coverage {
  // Only once that work has ended.
  Failures failures() const;

  std::shared_ptr<FailureLog> log;
  Position from = 0;
  Position to = 0;
};

// Where in a stream its work failed, and who has been told. See docs/reference/failures.md.
class FailureLog {
 public:
  // What a synchronise knew when it began.
  struct Wait {
    Position end;
    std::uint64_t task_count;
    std::uint64_t device_epoch;
    bool is_for_device;
  };

  FailureLog(int device_id, std::int32_t stream_id)
      : device_id_(device_id), stream_id_(stream_id) {}

  // These three are called in the order of the stream's work.

  // The work from `position` on is that thread's. 0 is no thread.
  void change_submitter(ThreadSerial thread, Position position);
  // The pinned word for work to set if it fails. A thread's tasks share one until end_span(), and
  // each execution of a model has its own.
  std::uint64_t* watch(Position position, std::uint64_t task_id,
                       std::optional<std::uint32_t> model_id = {});
  // For each point that a wait may end at.
  void end_span();

  void add(Position position, const Error& error);
  void add(Position position, const Failures& failures);
  // The stream goes past `position` only when that work has ended. Positions ascend.
  void inherit(Position position, Coverage awaited);
  // Reads the words of work that has ended, and lets them go.
  void resolve(Position finished);

  // Where a wait of this thread would begin now.
  Position start_of_coverage(std::uint64_t task_count);
  // The same for a wait that another thread has set up, which may not know what this one is owed.
  Position extend_to_owed(Position start);
  Failures between(Position from, Position to);
  // What the execution at `position` has met so far: on the host, and in its fault word if asked.
  Failures peek(Position position, bool reads_word);

  static std::uint64_t device_epoch();
  // For a wait that has ended. This thread's later waits of the same kind leave these out.
  Failures take(const Wait& wait, std::uint64_t task_count_now);
  // All that are known. Only the device will report them, to other threads that had a part in them.
  Failures discard();
  void discard_reported();
  // Whether a synchronise of the device may still report one.
  bool concerns_device();

  ExceptionInfo describe(const Error& error) const;

  // A stream that stops on failure repeats it, and takes no work, until it is discarded.
  void set_stops(bool stops);
  void require_running() const {
    if (is_stopped_) [[unlikely]] {
      repeat_failure();
    }
  }

 private:
  struct Span {
    Position first;
    Position last;
    MemoryPool::Block word;
    std::optional<std::uint32_t> model_id;
    std::uint32_t task_id = 0;
    std::uint32_t thread_id = 0;
  };
  struct Inheritance {
    Position position;
    Coverage awaited;
  };
  // Who has yet to hear of a failure, through one kind of synchronise.
  struct Audience {
    bool includes(ThreadSerial thread, std::uint64_t moment) const;
    void dismiss_all_but(std::unordered_set<ThreadSerial> threads);

    // A count that grows with new work. Until it does, every thread is told.
    std::optional<std::uint64_t> reported_at;
    // Those whose work is the failed work, or was queued behind it before that.
    std::unordered_set<ThreadSerial> owed;
    std::unordered_set<ThreadSerial> told;
    bool is_dismissed = false;  // But for those that are owed.
  };
  struct Entry {
    Position first;
    Position last;
    std::shared_ptr<Failure> failure;
    bool is_from_word;
    Audience of_stream{};
    Audience of_device{};
  };

  // These need the mutex.
  std::shared_ptr<Failure> failure_of(const Span& span) const;
  void insert(Position first, Position last, std::shared_ptr<Failure> failure,
              bool is_from_word = false);
  void note_report(Audience& audience, Position first, std::uint64_t moment) const;
  void resolve_spans(Position finished);

  // Gives the work of another stream that must be resolved first, if there is any.
  std::optional<Coverage> resolve_own(Position finished);
  void repeat_failure() const;

  const int device_id_;
  const std::int32_t stream_id_;
  std::atomic<bool> is_stopped_ = false;
  std::atomic<bool> has_entries_ = false;
  std::atomic<Position> resolved_ = 0;

  mutable std::mutex mutex_;
  std::deque<Span> spans_;
  bool last_span_is_open_ = false;
  MemoryPool::Block spare_word_;
  std::deque<Inheritance> inheritances_;
  std::vector<Entry> entries_;  // By their first position.
  ThreadSerial submitter_ = 0;
  std::unordered_map<ThreadSerial, Position> latest_work_;
  bool stops_ = false;
  std::optional<Error> stopped_by_;
};

}  // namespace acl_shim
