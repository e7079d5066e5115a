#include "acl_shim/runtime/streams.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "acl_shim/base/backoff.h"
#include "acl_shim/base/process.h"
#include "acl_shim/runtime/context.h"

namespace acl_shim {
namespace {

struct StreamSet {
  std::mutex mutex;
  std::map<std::int32_t, std::shared_ptr<Stream>> by_id;
  std::size_t closes_before_sweep = 0;
};

// Forgets a closed stream once it is idle. A device that has faulted runs nothing more.
std::shared_ptr<Milestone> unfinished_work_of(Stream& stream) {
  const std::uint64_t submissions = stream.submissions();
  std::shared_ptr<Milestone> work;
  try {
    work = stream.unfinished_work();
  } catch (const Error& error) {
    if (!is_device_lost(error)) {
      throw;
    }
  }
  if (!work && stream.is_closed() && !stream.has_backlog()) {
    auto& set = immortal<StreamSet>();
    const std::lock_guard lock(set.mutex);
    if (stream.submissions() == submissions) {
      set.by_id.erase(stream.id());
    }
  }
  return work;
}

void forget_if_done(Stream& stream) noexcept {
  try {
    if (stream.is_closed()) {
      unfinished_work_of(stream);
    }
  } catch (const std::exception&) {
    // It stays for the next sweep.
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

}  // namespace

HandleTable<std::shared_ptr<Stream>>& stream_handles() {
  static constinit HandleTable<std::shared_ptr<Stream>> table(HandleKind::kStream);
  return table;
}

std::shared_ptr<Stream> open_stream(std::shared_ptr<Context> context, std::uint32_t priority,
                                    std::uint32_t flags) {
  auto stream = std::make_shared<Stream>(std::move(context), priority, flags);
  keep_track_of(stream);
  return stream;
}

void keep_track_of(const std::shared_ptr<Stream>& stream) {
  auto& set = immortal<StreamSet>();
  const std::lock_guard lock(set.mutex);
  set.by_id[stream->id()] = stream;
}

void close_stream(const std::shared_ptr<Stream>& stream) {
  stream->close();
  forget_if_done(*stream);
  sweep_if_due();
}

void forget_closed_streams() {
  for (const auto& stream : all_streams({})) {
    forget_if_done(*stream);
  }
}

std::vector<std::shared_ptr<Stream>> all_streams(DeviceFilter device) {
  auto& set = immortal<StreamSet>();
  const std::lock_guard lock(set.mutex);
  std::vector<std::shared_ptr<Stream>> found;
  for (const auto& [id, stream] : set.by_id) {
    if (matches(device, stream->context().device_id)) {
      found.push_back(stream);
    }
  }
  return found;
}

std::vector<std::shared_ptr<Milestone>> unfinished_work() {
  std::vector<std::shared_ptr<Milestone>> all;
  for (const auto& stream : all_streams({})) {
    if (auto work = unfinished_work_of(*stream)) {
      all.push_back(std::move(work));
    }
  }
  return all;
}

void synchronize_streams(DeviceFilter device, Deadline deadline) {
  std::exception_ptr first_failure;
  for (const auto& stream : all_streams(device)) {
    try {
      stream->synchronize(deadline);
    } catch (const Error&) {
      if (!first_failure) {
        first_failure = std::current_exception();
      }
    }
    if (const auto report = stream->failures().take_device_report(); report && !first_failure) {
      first_failure = std::make_exception_ptr(*report);
    }
    forget_if_done(*stream);
  }
  if (first_failure) {
    std::rethrow_exception(first_failure);
  }
}

void settle_streams(DeviceFilter device) {
  for (const auto& stream : all_streams(device)) {
    stream->settle();
    forget_if_done(*stream);
  }
}

void settle_device_work() {
  std::vector<std::pair<std::shared_ptr<Stream>, std::shared_ptr<Milestone>>> busy;
  for (const auto& stream : all_streams({})) {
    if (auto work = unfinished_work_of(*stream)) {
      busy.emplace_back(stream, std::move(work));
    }
  }
  const auto all_rest = [&] {
    return std::all_of(busy.begin(), busy.end(), [](const auto& each) {
      return each.second->settled() || each.first->is_held_up();
    });
  };
  // Twice, because a stream that has just ended may have released one that was seen before it.
  for (Backoff backoff; !(all_rest() && all_rest());) {  // NOLINT(misc-redundant-expression)
    backoff.pause();
  }
}

}  // namespace acl_shim
