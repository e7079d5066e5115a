#include "acl_shim/runtime/reclaim.h"

#include <algorithm>
#include <atomic>
#include <deque>
#include <mutex>
#include <vector>

#include "acl_shim/base/process.h"
#include "acl_shim/runtime/reports.h"
#include "acl_shim/runtime/streams.h"

namespace acl_shim {
namespace {

constexpr std::size_t kPlentifulBytes = std::size_t{256} << 20;
constexpr std::size_t kPlentifulCount = 1024;

using Work = std::vector<std::shared_ptr<Milestone>>;

struct Retired {
  std::shared_ptr<const void> object;
  std::size_t bytes;
  Work work;
};

// A later entry follows all the work that an earlier one does, so they finish in order.
struct RetiredList {
  std::mutex mutex;
  std::deque<Retired> entries;
  std::atomic<std::size_t> count = 0;
  std::atomic<std::size_t> bytes = 0;
};

void release_finished(RetiredList& list) {
  std::vector<Retired> finished;  // Destroyed after the lock is released.
  const std::lock_guard lock(list.mutex);
  while (!list.entries.empty()) {
    Retired& oldest = list.entries.front();
    if (!std::all_of(oldest.work.begin(), oldest.work.end(),
                     [](const auto& milestone) { return milestone->settled(); })) {
      break;
    }
    list.bytes -= oldest.bytes;
    --list.count;
    finished.push_back(std::move(oldest));
    list.entries.pop_front();
  }
}

void wait_for_retired(RetiredList& list) {
  std::unique_lock lock(list.mutex);
  const Work newest = list.entries.empty() ? Work{} : list.entries.back().work;
  lock.unlock();
  for (const auto& milestone : newest) {
    // The caller may be the one that such work is waiting for.
    const bool may_need_caller =
        (milestone->hazards & kStalls) != 0 || stream_held_by_this_thread().has_value();
    if (!may_need_caller && !milestone->settled()) {
      milestone->wait();
    }
  }
}

bool may_release_now(const RetiredList& list, Urgency urgency) {
  const Work work = unfinished_work();
  const bool plentiful = list.bytes >= kPlentifulBytes || list.count >= kPlentifulCount;
  return work.empty() || (urgency == Urgency::kIfPlentiful && plentiful &&
                          std::none_of(work.begin(), work.end(), [](const auto& milestone) {
                            return (milestone->hazards & kLoops) != 0;
                          }));
}

}  // namespace

void retire(std::shared_ptr<const void> object, std::size_t bytes) noexcept {
  auto& list = immortal<RetiredList>();
  Work work;
  try {
    work = unfinished_work();
  } catch (const Error&) {
    // The device cannot mark where its work ends, which leaves only waiting for it.
    settle_streams({});
  }
  if (work.empty()) {
    release_finished(list);
    object.reset();
    return;
  }
  const std::lock_guard lock(list.mutex);
  list.entries.push_back({std::move(object), bytes, std::move(work)});
  list.bytes += bytes;
  ++list.count;
}

void release_retired(Urgency urgency) {
  auto& list = immortal<RetiredList>();
  if (list.count == 0) {
    return;
  }
  if (urgency == Urgency::kEverything) {
    wait_for_retired(list);
  }
  if (urgency >= Urgency::kFinished || may_release_now(list, urgency)) {
    release_finished(list);
  }
}

}  // namespace acl_shim
