#include "acl_shim/device/cuda/custom_work.h"

#include <atomic>
#include <chrono>
#include <mutex>
#include <optional>
#include <set>

#include "acl_shim/base/backoff.h"
#include "acl_shim/base/process.h"

namespace acl_shim::cuda {

struct CustomWork::State {
  Context context;
  OwnedEvent end;
  bool is_launching = false;
  std::optional<std::chrono::steady_clock::time_point> awaited_since{};
};

namespace {

struct Unfinished {
  // Those that are found finished leave the set. Gives whether any is left.
  template <typename Visit>
  bool visit(Context gpu, const Visit& visit_one) {
    if (count == 0) {
      return false;
    }
    bool found = false;
    const std::lock_guard lock(mutex);
    std::erase_if(all, [&](const std::shared_ptr<CustomWork::State>& work) {
      if (gpu != kEveryGpu && work->context != gpu) {
        return false;
      }
      if (!work->is_launching && has_ended(*work)) {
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
  std::set<std::shared_ptr<CustomWork::State>> all;
  std::atomic<std::size_t> count = 0;
};

}  // namespace

CustomWork::CustomWork(const Gpu& gpu)
    : state_(new State{gpu.context, make_event(cudaEventDisableTiming)}) {}

// Kernels that outlive their queue stay in the set.
CustomWork::~CustomWork() { has_custom_work(state_->context); }

void CustomWork::begin_launch(const WaitLock& /*no_waits*/) {
  auto& unfinished = immortal<Unfinished>();
  const std::lock_guard lock(unfinished.mutex);
  unfinished.all.insert(state_);
  unfinished.count = unfinished.all.size();
  state_->is_launching = true;
  state_->awaited_since.reset();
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

bool finish_custom_work(Context gpu, std::chrono::milliseconds patience) noexcept {
  bool gives_up = false;
  for (Backoff backoff; !gives_up; backoff.pause()) {
    const auto now = std::chrono::steady_clock::now();
    const auto judge = [&](CustomWork::State& work) {
      work.awaited_since = work.awaited_since.value_or(now);
      gives_up |= now - *work.awaited_since >= patience;
    };
    if (!immortal<Unfinished>().visit(gpu, judge)) {
      return true;
    }
  }
  return false;
}

}  // namespace acl_shim::cuda
