#include "acl_shim/device/cuda/activity.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "acl_shim/base/process.h"
#include "acl_shim/device/cuda/custom_work.h"

namespace acl_shim::cuda {
namespace {

// That many are worth a wait that is sure to end.
constexpr std::size_t kManyPutOff = 1024;

struct PutOff {
  std::mutex mutex;
  std::map<Context, std::vector<std::function<void()>>> by_gpu;
  std::atomic<std::size_t> count = 0;
};

}  // namespace

struct Activity {
  struct OfGpu {
    std::set<BusyFlag*> busy;
    int loops = 0;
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

  bool allows(Context context, Waiting waiting) {
    const Context awaited = has_peers ? kEveryGpu : context;
    return queues_allow(awaited, waiting) &&
           (waiting == Waiting::kNever || finish_custom_work(awaited));
  }

  bool queues_allow(Context context, Waiting waiting) {
    const std::lock_guard lock(mutex);
    for (auto& [each, gpu] : by_context) {
      const bool counts = context == kEveryGpu || each == context;
      if (counts && (gpu.loops > 0 || (waiting == Waiting::kNever && !is_idle(gpu)))) {
        return false;
      }
    }
    return true;
  }

  // Held during a release, so that no loop or Ascend C kernel starts meanwhile.
  std::recursive_mutex releasing;
  std::atomic<bool> has_peers = false;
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

LoopCount::LoopCount(const Gpu& gpu) : context_(gpu.context) {
  auto& activity = immortal<Activity>();
  const std::lock_guard no_release(activity.releasing);
  const std::lock_guard lock(activity.mutex);
  ++activity.by_context[context_].loops;
}

LoopCount::~LoopCount() {
  auto& activity = immortal<Activity>();
  const std::lock_guard lock(activity.mutex);
  --activity.by_context[context_].loops;
}

std::unique_lock<std::recursive_mutex> hold_off_releases() {
  return std::unique_lock(immortal<Activity>().releasing);
}

void note_peer_access() { immortal<Activity>().has_peers = true; }

bool try_release(Context gpu, Waiting waiting, const std::function<void()>& release) noexcept {
  auto& activity = immortal<Activity>();
  std::unique_lock releasing(activity.releasing, std::defer_lock);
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
