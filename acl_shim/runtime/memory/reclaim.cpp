#include "acl_shim/runtime/memory/reclaim.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <map>
#include <mutex>
#include <utility>

#include "acl_shim/base/backoff.h"
#include "acl_shim/base/process.h"
#include "acl_shim/runtime/memory/staged_memory.h"

namespace acl_shim {
namespace {

// With that much in all, it is worth a wait that is sure to end for a stream which holds a share.
constexpr std::size_t kManyRetiredBytes = std::size_t{256} << 20;
constexpr std::size_t kLargeShare = kManyRetiredBytes / 8;
// For work that may be waiting for the thread which has run out of memory.
constexpr std::chrono::milliseconds kAllocatorsPatience(2000);
constexpr int kStreamsPerLook = 2;

constinit std::atomic<std::size_t> retired_bytes = 0;
constinit std::atomic<std::size_t> retired_count = 0;

struct Retired {
  Retired(std::shared_ptr<const void> kept, std::size_t size)
      : object(std::move(kept)), bytes(size) {
    retired_bytes += bytes;
    ++retired_count;
  }
  ~Retired() {
    retired_bytes -= bytes;
    --retired_count;
  }
  Retired(const Retired&) = delete;
  Retired& operator=(const Retired&) = delete;

  const std::shared_ptr<const void> object;
  const std::size_t bytes;
};

// Each stream that uses an object holds it, and the last to let go releases it.
struct Holder {
  std::shared_ptr<Sequencer> stream;
  std::multimap<Position, std::shared_ptr<Retired>> by_end;
  std::size_t bytes = 0;
};

struct Holders {
  std::mutex mutex;
  std::map<std::int32_t, Holder> by_stream;
  std::int32_t looked_at_last = -1;
};

// The work that the stream's oldest object waits for. It has no stream if there is none.
Work oldest_hold(std::int32_t stream_id) {
  const Locked<Holders> all;
  const auto found = all->by_stream.find(stream_id);
  return found != all->by_stream.end()
             ? Work{found->second.stream, found->second.by_end.begin()->first}
             : Work{};
}

void let_go_up_to(std::int32_t stream_id, Position finished) {
  std::vector<std::shared_ptr<Retired>> released;  // Destroyed after the lock is released.
  const Locked<Holders> all;
  const auto holder = all->by_stream.find(stream_id);
  if (holder == all->by_stream.end()) {
    return;
  }
  auto& held = holder->second.by_end;
  for (; !held.empty() && held.begin()->first <= finished; held.erase(held.begin())) {
    holder->second.bytes -= held.begin()->second->bytes;
    released.push_back(std::move(held.begin()->second));
  }
  if (held.empty()) {
    all->by_stream.erase(holder);
  }
}

void release_finished(std::int32_t stream_id) {
  for (Work work = oldest_hold(stream_id); work.stream && work.stream->has_settled(work.end);
       work = oldest_hold(stream_id)) {
    let_go_up_to(stream_id, std::max(work.end, work.stream->timeline()->finished.load()));
  }
}

std::vector<std::int32_t> holding_streams() {
  std::vector<std::int32_t> ids;
  const Locked<Holders> all;
  ids.reserve(all->by_stream.size());
  for (const auto& [id, holder] : all->by_stream) {
    ids.push_back(id);
  }
  return ids;
}

// The streams take turns.
std::optional<std::int32_t> next_holding_stream() {
  const Locked<Holders> all;
  auto next = all->by_stream.upper_bound(all->looked_at_last);
  next = next != all->by_stream.end() ? next : all->by_stream.begin();
  return next != all->by_stream.end() ? std::optional(all->looked_at_last = next->first)
                                      : std::nullopt;
}

// What a stream held at one moment. A wait for that ends, however much more other threads free.
struct Holding {
  bool is_over() const {
    const Work oldest = oldest_hold(stream_id);
    return !oldest.stream || oldest.end > newest_end;
  }

  // Waits for the oldest object, unless that work may need the caller.
  bool release_oldest() const {
    const Work work = oldest_hold(stream_id);
    if (!work.stream || work.end > newest_end ||
        !work.stream->milestone_at(work.end)->settle_within({})) {
      return false;
    }
    let_go_up_to(stream_id, work.end);
    return true;
  }

  std::int32_t stream_id;
  Position newest_end = 0;
  std::size_t bytes = 0;
};

Holding holding_of(std::int32_t stream_id) {
  const Locked<Holders> all;
  const auto found = all->by_stream.find(stream_id);
  return found != all->by_stream.end()
             ? Holding{stream_id, found->second.by_end.rbegin()->first, found->second.bytes}
             : Holding{stream_id};
}

// Keeps a program that frees what its streams still use from running far ahead of them.
void limit_retired_bytes() {
  for (int look = 0; look < kStreamsPerLook && retired_bytes >= kManyRetiredBytes; ++look) {
    if (const auto id = next_holding_stream()) {
      const Holding holding = holding_of(*id);
      while (retired_bytes >= kManyRetiredBytes && holding_of(*id).bytes >= kLargeShare &&
             holding.release_oldest()) {
      }
    }
  }
}

}  // namespace

void retire(std::shared_ptr<const void> object, std::size_t bytes, const std::vector<Work>& work) {
  if (work.empty()) {
    return;
  }
  const auto retired = std::make_shared<Retired>(std::move(object), bytes);
  const Locked<Holders> all;
  for (const auto& [stream, end] : work) {
    Holder& holder = all->by_stream[stream->id()];
    holder.stream = stream;
    holder.by_end.emplace(end, retired);
    holder.bytes += bytes;
  }
}

void retire(std::shared_ptr<const void> object, std::size_t bytes, const Uses& uses) {
  std::vector<Work> work;
  uses.find_unfinished(work);
  retire(std::move(object), bytes, work);
}

void release_some() {
  for (int look = 0; look < kStreamsPerLook && retired_count > 0; ++look) {
    if (const auto id = next_holding_stream()) {
      release_finished(*id);
    }
  }
}

void release_after(std::int32_t awaited_stream_id) {
  if (retired_count > 0) {
    release_finished(awaited_stream_id);
  }
  release_some();
  trim_memory_pools(Waiting::kNever, true);
}

void release_unused() {
  for (const std::int32_t id : holding_streams()) {
    release_finished(id);
  }
  trim_memory_pools(Waiting::kNever, true);
}

void release_everything(DeviceFilter device) {
  release_unused();
  drop_device_caches(device);
  drop_staging_buffers(device);
  trim_memory_pools(Waiting::kNever, false);
}

bool allocate_patiently(const std::function<bool()>& attempt) {
  if (const Failures loss = device_loss(); !loss.empty()) {
    throw Error(loss.front()->error);
  }
  release_some();
  limit_retired_bytes();
  if (attempt()) {
    return true;
  }
  std::vector<Holding> awaited;
  for (const std::int32_t id : holding_streams()) {
    awaited.push_back(holding_of(id));
  }
  auto gives_up_at = std::chrono::steady_clock::time_point::max();
  for (Backoff backoff;; backoff.pause()) {
    bool has_released = false;
    for (const Holding& holding : awaited) {
      while (holding.release_oldest()) {
        has_released = true;
      }
    }
    std::erase_if(awaited, std::mem_fn(&Holding::is_over));
    const bool is_empty = trim_memory_pools(Waiting::kUnlessLooping, false) && awaited.empty();
    const auto now = std::chrono::steady_clock::now();
    if (const bool succeeded = attempt(); succeeded || is_empty || now >= gives_up_at) {
      return succeeded;
    }
    gives_up_at =
        has_released ? now + kAllocatorsPatience : std::min(gives_up_at, now + kAllocatorsPatience);
  }
}

}  // namespace acl_shim
