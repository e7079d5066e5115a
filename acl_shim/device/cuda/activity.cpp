#include "acl_shim/device/cuda/activity.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "acl_shim/base/backoff.h"
#include "acl_shim/base/process.h"

namespace acl_shim::cuda {
namespace {

// That many are worth a wait that is sure to end.
constexpr std::size_t kManyPutOff = 1024;
// Long enough for ordinary Ascend C kernels, whose programs must get their memory back.
constexpr std::chrono::milliseconds kReleasePatience(200);

struct PutOff {
  std::mutex mutex;
  std::map<Context, std::vector<std::function<void()>>> by_gpu;
  std::atomic<std::size_t> count = 0;
};

}  // namespace

struct Activity {
  struct OfGpu {
    std::set<BusyFlag*> busy;
    // With the time at which each was first waited for.
    std::map<const LoopEntry*, std::optional<std::chrono::steady_clock::time_point>> loops;
  };

  // Each queue that is found idle leaves the set, so the cost does not grow with their number.
  static bool is_idle(OfGpu& gpu) {
    for (; !gpu.busy.empty(); gpu.busy.erase(gpu.busy.begin())) {
      BusyFlag& flag = **gpu.busy.begin();
      const std::unique_lock lock(flag.mutex_, std::try_to_lock);
      if (!lock || !flag.is_idle_()) {
        return false;
      }
      flag.is_set_ = false;
    }
    return true;
  }

  Context awaited_with(Context context) {
    drop_ended_links();
    return links.empty() ? context : kEveryGpu;
  }

  void drop_ended_links() {
    std::erase_if(links, [](const std::shared_ptr<Marker>& marker) {
      try {
        return marker != nullptr && marker->reached();
      } catch (const Error&) {
        return true;  // The GPU is lost, and nothing can wait for it.
      }
    });
  }

  bool allows(Context context, Waiting waiting) {
    const Context awaited = awaited_with(context);
    return queues_allow(awaited, waiting) &&
           (waiting == Waiting::kNever || finish_custom_work(awaited, kReleasePatience));
  }

  bool queues_allow(Context context, Waiting waiting) {
    const std::lock_guard lock(mutex);
    for (auto& [each, gpu] : by_context) {
      const bool counts = context == kEveryGpu || each == context;
      if (counts && (!gpu.loops.empty() || (waiting == Waiting::kNever && !is_idle(gpu)))) {
        return false;
      }
    }
    return true;
  }

  // Null if no loop is running.
  std::optional<std::chrono::nanoseconds> longest_wait_for_a_loop(Context context) {
    const auto now = std::chrono::steady_clock::now();
    std::optional<std::chrono::nanoseconds> longest;
    const std::lock_guard lock(mutex);
    for (auto& [each, gpu] : by_context) {
      for (auto& [loop, awaited_since] : gpu.loops) {
        if (context == kEveryGpu || each == context) {
          awaited_since = awaited_since.value_or(now);
          longest = std::max(longest, std::optional(now - *awaited_since));
        }
      }
    }
    return longest;
  }

  std::recursive_mutex waits;
  std::set<std::shared_ptr<Marker>> links;  // Guarded by `waits`.
  std::mutex mutex;
  std::map<Context, OfGpu> by_context;
};

BusyFlag::BusyFlag(const Gpu& gpu, std::mutex& mutex, std::function<bool()> is_idle)
    : context_(gpu.context), mutex_(mutex), is_idle_(std::move(is_idle)) {}

BusyFlag::~BusyFlag() {
  auto& activity = immortal<Activity>();
  const std::lock_guard lock(activity.mutex);
  activity.by_context[context_].busy.erase(this);
}

void BusyFlag::enlist() {
  auto& activity = immortal<Activity>();
  const std::lock_guard lock(activity.mutex);
  activity.by_context[context_].busy.insert(this);
  is_set_ = true;
}

LoopEntry::LoopEntry(const Gpu& gpu, const WaitLock& /*no_waits*/) : context_(gpu.context) {
  auto& activity = immortal<Activity>();
  const std::lock_guard lock(activity.mutex);
  activity.by_context[context_].loops[this].reset();
}

LoopEntry::~LoopEntry() {
  auto& activity = immortal<Activity>();
  const std::lock_guard lock(activity.mutex);
  activity.by_context[context_].loops.erase(this);
}

WaitLock hold_off_open_ended_work() { return WaitLock(immortal<Activity>().waits); }

bool finish_open_ended_work(Context gpu, std::chrono::milliseconds patience) noexcept {
  auto& activity = immortal<Activity>();
  const Context awaited = activity.awaited_with(gpu);
  for (Backoff backoff; const auto waited = activity.longest_wait_for_a_loop(awaited);
       backoff.pause()) {
    if (*waited >= patience) {
      return false;
    }
  }
  return finish_custom_work(awaited, patience);
}

void link_gpus_until(const std::shared_ptr<Marker>& marker) {
  auto& activity = immortal<Activity>();
  const WaitLock no_waits = hold_off_open_ended_work();
  // Each time that their number has doubled, so that the cost does not grow with it.
  if (std::has_single_bit(activity.links.size())) {
    activity.drop_ended_links();
  }
  activity.links.insert(marker);
}

bool try_release(Context gpu, Waiting waiting, const std::function<void()>& release) noexcept {
  auto& activity = immortal<Activity>();
  std::unique_lock releasing(activity.waits, std::defer_lock);
  if (waiting == Waiting::kUnlessLooping) {
    releasing.lock();
  }
  if (!(releasing || releasing.try_lock()) || !activity.allows(gpu, waiting)) {
    return false;
  }
  release();
  return true;
}

void release_when_idle(Context gpu, std::function<void()> release) noexcept {
  if (try_release(gpu, Waiting::kNever, release)) {
    return;
  }
  auto& put_off = immortal<PutOff>();
  const std::lock_guard lock(put_off.mutex);
  put_off.by_gpu[gpu].push_back(std::move(release));
  ++put_off.count;
}

void finish_releases(Waiting waiting) noexcept {
  auto& put_off = immortal<PutOff>();
  if (put_off.count == 0) {
    return;
  }
  std::vector<Context> gpus;
  std::unique_lock lock(put_off.mutex);
  gpus.reserve(put_off.by_gpu.size());
  for (const auto& [gpu, releases] : put_off.by_gpu) {
    gpus.push_back(gpu);
  }
  lock.unlock();
  for (Context gpu : gpus) {
    try_release(gpu, waiting, [&] {
      lock.lock();
      const auto taken = put_off.by_gpu.extract(gpu);
      lock.unlock();
      if (taken) {
        for (const auto& release : taken.mapped()) {
          release();
        }
        put_off.count -= taken.mapped().size();
      }
    });
  }
}

void limit_put_off_releases() noexcept {
  if (immortal<PutOff>().count >= kManyPutOff) {
    finish_releases(Waiting::kUnlessLooping);
  }
}

}  // namespace acl_shim::cuda
