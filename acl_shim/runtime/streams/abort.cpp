#include "acl_shim/runtime/streams/abort.h"

#include <algorithm>
#include <chrono>

#include "acl_shim/base/backoff.h"
#include "acl_shim/runtime/memory/uses.h"
#include "acl_shim/runtime/streams/callbacks.h"

namespace acl_shim {
namespace {

using Clock = std::chrono::steady_clock;

// Another thread of the program may be about to end a stall.
constexpr std::chrono::seconds kGraceForStalls(1);
// A callback may queue another, for ever.
constexpr std::chrono::seconds kGraceForNewWork(5);

std::vector<Work> unfinished_work(DeviceFilter device) {
  std::vector<Work> found;
  for (auto& stream : all_streams(device)) {
    // A callback that makes this call cannot wait for its own stream.
    if (const Position end = stream->submitted();
        !stream->has_settled(end) && stream_held_by_this_thread() != stream->id()) {
      found.push_back({std::move(stream), end});
    }
  }
  return found;
}

bool is_blocked(const Work& work) {
  Sequencer& stream = *work.stream;
  try {
    return stream.backlog().is_stalled() ||
           (stream.backlog().awaits_other_stream() && stream.is_held_up());
  } catch (const Error&) {
    return true;  // The device is lost.
  }
}

void drop_as_failed(Sequencer& stream, const char* reason) {
  stream.has_settled(stream.submitted());
  stream.failures().add(stream.timeline()->finished + 1,
                        Error(ACL_ERROR_RT_STREAM_ABORT, concat("it was dropped, as ", reason)));
  stream.backlog().drop(ACL_ERROR_RT_STREAM_ABORT);
}

void drop_blocked(std::vector<Work> blocked, bool drops_live_streams) {
  // The end of a stall would let the streams that wait for it go on.
  std::stable_partition(blocked.begin(), blocked.end(),
                        [](const Work& work) { return !work.stream->backlog().is_stalled(); });
  for (const Work& work : blocked) {
    Sequencer& stream = *work.stream;
    if (drops_live_streams || (stream.is_closed && stream.backlog().is_stalled())) {
      drop_as_failed(stream,
                     "it waited for a value, an external event or a callback thread, and no work "
                     "was left that could end that wait");
    }
  }
}

void finish_or_drop(std::vector<Work> left, bool drops_live_streams) {
  auto last_moved = Clock::now();
  Position progress = 0;
  for (Backoff backoff; !left.empty(); backoff.pause()) {
    std::erase_if(left, [](const Work& work) { return work.stream->has_settled(work.end); });
    Position sum = left.size();
    for (const Work& work : left) {
      sum += work.stream->timeline()->finished;
    }
    if (std::exchange(progress, sum) != sum || !std::all_of(left.begin(), left.end(), is_blocked)) {
      last_moved = Clock::now();
    } else if (Clock::now() - last_moved >= kGraceForStalls) {
      drop_blocked(left, drops_live_streams);
      last_moved = Clock::now();
    }
  }
}

// Waits for the callbacks that are due and hold no stream. Gives false if their threads stopped.
bool finish_callbacks() {
  CallbackCounts counts = count_callbacks();
  const std::uint64_t goal = counts.ended + counts.running + counts.waiting;
  auto last_moved = Clock::now();
  for (Backoff backoff; counts.ended < goal; backoff.pause()) {
    const std::uint64_t ended = std::exchange(counts, count_callbacks()).ended;
    if (counts.running > 0 || counts.ended != ended) {
      last_moved = Clock::now();
    } else if (Clock::now() - last_moved >= kGraceForStalls) {
      return false;
    }
  }
  return true;
}

// Gives whether callbacks have left more to do.
bool finish_present_work() {
  finish_or_drop(unfinished_work({}), true);
  const bool callbacks_move = finish_callbacks();
  // In this order, as a stream makes a callback due before it ends, and a callback queues work.
  const bool has_work = !unfinished_work({}).empty();
  const CallbackCounts callbacks = count_callbacks();
  return has_work || (callbacks_move && callbacks.waiting + callbacks.running > 0) ||
         !unfinished_work({}).empty();
}

Failures drop_callbacks_as_failed() {
  const std::uint64_t count = drop_due_callbacks();
  if (count == 0) {
    return {};
  }
  const Error error(ACL_ERROR_RT_STREAM_ABORT,
                    concat(count,
                           " callbacks of ACL_CALLBACK_NO_BLOCK were dropped, as their "
                           "thread did not run them with aclrtProcessReport"));
  return {std::make_shared<Failure>(error, ExceptionInfo{})};
}

}  // namespace

void abort_stream(Sequencer& stream) {
  stream.backlog().drop(ACL_ERROR_RT_STREAM_ABORT);
  stream.failures().discard_reported();
}

void abort_streams(DeviceFilter device) {
  auto streams = all_streams(device);
  // Else the end of one stream's loop or stall would let another's backlog go on.
  std::stable_partition(streams.begin(), streams.end(),
                        [](const auto& stream) { return stream->backlog().awaits_other_stream(); });
  for (const auto& stream : streams) {
    stream->backlog().drop(ACL_ERROR_RT_DEVICE_TASK_ABORT);
    stream->failures().discard_reported();
  }
}

void settle_for_reset(int device_id) {
  finish_or_drop(unfinished_work(device_id), false);
  settle_streams(device_id);
}

Failures wind_down_streams() {
  bool has_more = finish_present_work();
  for (const auto end = Clock::now() + kGraceForNewWork; has_more && Clock::now() < end;) {
    has_more = finish_present_work();
  }
  for (const Work& work : unfinished_work({})) {
    drop_as_failed(*work.stream, "the program kept queuing more while it was being finalised");
  }
  settle_streams({});
  // Else a worker could release a stream while the process exits, and CUDA shuts down.
  const auto patience_ends = Clock::now() + kGraceForStalls;
  for (const auto& stream : all_streams({})) {
    for (Backoff backoff; !stream->backlog().idle() && Clock::now() < patience_ends;) {
      backoff.pause();
    }
  }
  forget_closed_streams();
  return drop_callbacks_as_failed();
}

}  // namespace acl_shim
