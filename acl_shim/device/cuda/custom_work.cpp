#include "acl_shim/device/cuda/custom_work.h"

#include <atomic>
#include <chrono>
#include <mutex>
#include <set>

#include "acl_shim/base/backoff.h"
#include "acl_shim/base/process.h"
#include "acl_shim/device/cuda/activity.h"
#include "acl_shim/device/cuda/queue.h"

namespace acl_shim::cuda {

struct CustomWork::State {
  Context context;
  OwnedEvent end;
  bool is_launching = false;
  bool has_outlasted_a_wait = false;
};

namespace {

// Long enough for ordinary kernels, whose programs must get their memory back.
constexpr std::chrono::milliseconds kPatience(200);

struct Unfinished {
  // Those that are found finished leave the set. Gives whether any is left.
  template <typename Visit>
  bool visit(Context gpu, const Visit& visit_one) {
    if (count == 0) {
      return false;
    }
    bool found = false;
    const std::lock_guard lock(mutex);
    std::erase_if(all, [&](CustomWork::State* work) {
      if (gpu != kEveryGpu && work->context != gpu) {
        return false;
      }
      if (!work->is_launching && has_ended(*work)) {
        work->has_outlasted_a_wait = false;
        return true;
      }
      found = true;
      visit_one(*work);
      return false;
    });
    count = all.size();
    return found;
  }

  // After a failure, nothing can wait for it either.
  static bool has_ended(const CustomWork::State& work) {
    const DeviceScope scope(work.context, std::nothrow);
    const cudaError_t status = cudaEventQuery(work.end.get());
    return succeeded(status) || status != cudaErrorNotReady;
  }

  std::mutex mutex;
  std::set<CustomWork::State*> all;
  std::atomic<std::size_t> count = 0;
};

}  // namespace

CustomWork::CustomWork(const Gpu& gpu)
    : state_(new State{gpu.context, make_event(cudaEventDisableTiming)}) {}

CustomWork::~CustomWork() {
  auto& unfinished = immortal<Unfinished>();
  const std::lock_guard lock(unfinished.mutex);
  unfinished.all.erase(state_.get());
  unfinished.count = unfinished.all.size();
}

void CustomWork::begin_launch() {
  const auto no_release = hold_off_releases();
  auto& unfinished = immortal<Unfinished>();
  const std::lock_guard lock(unfinished.mutex);
  unfinished.all.insert(state_.get());
  unfinished.count = unfinished.all.size();
  state_->is_launching = true;
  state_->has_outlasted_a_wait = false;
}

cudaError_t CustomWork::end_launch(cudaStream_t stream) noexcept {
  const cudaError_t status = cudaEventRecord(state_->end.get(), stream);
  succeeded(status);
  const std::lock_guard lock(immortal<Unfinished>().mutex);
  state_->is_launching = false;
  return status;
}

bool has_custom_work(Context gpu) noexcept {
  return immortal<Unfinished>().visit(gpu, [](const CustomWork::State&) {});
}

bool finish_custom_work(Context gpu) noexcept {
  const auto gives_up_at = std::chrono::steady_clock::now() + kPatience;
  bool gives_up = false;
  for (Backoff backoff; !gives_up; backoff.pause()) {
    const bool is_late = std::chrono::steady_clock::now() >= gives_up_at;
    const auto judge = [&](CustomWork::State& work) {
      work.has_outlasted_a_wait |= is_late;
      gives_up |= work.has_outlasted_a_wait;
    };
    if (!immortal<Unfinished>().visit(gpu, judge)) {
      return true;
    }
  }
  return false;
}

}  // namespace acl_shim::cuda
