#include "acl_shim/runtime/streams/throttle.h"

#include <algorithm>

namespace acl_shim {
namespace {

constexpr std::size_t kMaxHeldTasks = std::size_t{1} << 20;
// For work that may be waiting for the producer itself.
constexpr std::chrono::milliseconds kProducersPatience(500);

}  // namespace

void Throttle::hold_back(Sequencer& stream) {
  const auto held_tasks = [&] { return stream.backlog().size() + stream.queue().held_tasks(); };
  {
    const std::lock_guard lock(stream.mutex);
    stream.checkpoint();
    load_of_next_check_ = stream.load() + kLoadBetweenChecks;
  }
  stream.checkpoints().poll();
  // Once a stall is over, the producer gives back the lead that it was granted, a little each time.
  if (const std::uint64_t finished = stream.checkpoints().finished_load();
      finished_load_at_last_check_.exchange(finished) != finished) {
    const std::uint64_t lead =
        std::min(stream.unfinished_load(), tolerated_load_ + kLoadBetweenChecks);
    tolerated_load_ = std::max(lead, kLoadWindow + 2 * kLoadBetweenChecks) - 2 * kLoadBetweenChecks;
  }
  for (; stream.unfinished_load() > tolerated_load_; stream.checkpoints().poll()) {
    const auto oldest = stream.checkpoints().first_from(0);
    const std::size_t held = held_tasks();
    if (!oldest || (!oldest->settle_within(kProducersPatience) && held_tasks() >= held)) {
      tolerated_load_ = stream.unfinished_load() + kLoadWindow;
    }
  }
  stream.failures().resolve(stream.timeline()->finished);
  if (held_tasks() >= kMaxHeldTasks) {
    load_of_next_check_ = 0;
    fail(ACL_ERROR_RT_OVER_LIMIT, "stream is holding back ", kMaxHeldTasks,
         " tasks, which is the limit; end what it is waiting for, and synchronise it");
  }
}

}  // namespace acl_shim
