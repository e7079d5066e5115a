#include "acl_shim/runtime/streams/stream_set.h"

#include <deque>
#include <map>
#include <mutex>

#include "acl_shim/base/process.h"
#include "acl_shim/runtime/streams/waits.h"

namespace acl_shim {
namespace {

// For each device. Its next synchronise fails for the first of them anyway.
constexpr std::size_t kMaxOrphans = 256;

using Timelines = std::deque<std::shared_ptr<Timeline>>;

struct StreamSet {
  std::mutex mutex;
  std::map<std::int32_t, std::shared_ptr<Sequencer>> by_id;
  std::size_t closes_before_sweep = 0;
  // Of forgotten streams whose work failed after they were closed, by device.
  std::map<int, Timelines> orphans;
};

void forget_if_done(Sequencer& stream) {
  const Position end = stream.submitted();
  if (!stream.is_closed || !stream.has_settled(end) || !stream.backlog().idle()) {
    return;
  }
  stream.failures().resolve(end);
  const bool is_orphan = stream.failures().concerns_device();
  const Locked<StreamSet> set;
  if (stream.submitted() == end && set->by_id.erase(stream.id()) > 0 && is_orphan) {
    Timelines& orphans = set->orphans[stream.context().device_id];
    if (orphans.size() == kMaxOrphans) {
      orphans.erase(orphans.begin() + 1);
    }
    orphans.push_back(stream.timeline());
  }
}

// Streams that were busy when they were closed are forgotten now and then, at a constant cost each.
void sweep_if_due() {
  auto& set = immortal<StreamSet>();
  {
    const std::lock_guard lock(set.mutex);
    if (set.closes_before_sweep > 0) {
      --set.closes_before_sweep;
      return;
    }
    set.closes_before_sweep = set.by_id.size() / 2;
  }
  forget_closed_streams();
}

Timelines orphans_of(int device_id) {
  const Locked<StreamSet> set;
  const auto found = set->orphans.find(device_id);
  if (found == set->orphans.end()) {
    return {};
  }
  std::erase_if(found->second, [](const auto& each) { return !each->failures.concerns_device(); });
  return found->second;
}

}  // namespace

void keep_track_of(const std::shared_ptr<Sequencer>& stream) {
  const Locked<StreamSet> set;
  set->by_id[stream->id()] = stream;
}

Failures close_stream(Sequencer& stream) {
  stream.is_closed = true;
  Failures discarded = discard_failures(stream);
  forget_if_done(stream);
  sweep_if_due();
  return discarded;
}

void forget_closed_streams() {
  for (const auto& stream : all_streams({})) {
    forget_if_done(*stream);
  }
}

std::vector<std::shared_ptr<Sequencer>> all_streams(DeviceFilter device) {
  const Locked<StreamSet> set;
  std::vector<std::shared_ptr<Sequencer>> found;
  for (const auto& [id, stream] : set->by_id) {
    if (matches(device, stream->context().device_id)) {
      found.push_back(stream);
    }
  }
  return found;
}

void synchronize_streams(int device_id, Deadline deadline) {
  const std::uint64_t epoch = FailureLog::device_epoch();
  // In this order, as a stream leaves the set at the moment when it becomes an orphan.
  const auto streams = all_streams(device_id);
  Failures failures;
  for (const auto& orphan : orphans_of(device_id)) {
    append_failures(failures, orphan->failures.take({orphan->finished, 0, epoch, true}, 0));
  }
  std::exception_ptr interruption;
  for (const auto& stream : streams) {
    try {
      append_failures(failures, synchronize(*stream, deadline, true));
    } catch (const Error&) {
      interruption = interruption ? interruption : std::current_exception();
    }
    forget_if_done(*stream);
  }
  // These have been taken, so they come before a timeout.
  report(failures);
  if (interruption) {
    std::rethrow_exception(interruption);
  }
}

void settle_streams(DeviceFilter device) {
  for (const auto& stream : all_streams(device)) {
    settle(*stream);
    forget_if_done(*stream);
  }
}

Failures discard_orphaned_failures(DeviceFilter device) {
  Failures failures = device_loss();
  for (const auto& stream : all_streams(device)) {
    if (stream->is_closed) {
      append_failures(failures, discard_failures(*stream));
    }
  }
  const Locked<StreamSet> set;
  for (auto& [device_id, orphans] : set->orphans) {
    if (matches(device, device_id)) {
      for (const auto& orphan : std::exchange(orphans, {})) {
        append_failures(failures, orphan->failures.discard());
      }
    }
  }
  return failures;
}

}  // namespace acl_shim
