#pragma once

#include <functional>
#include <mutex>

#include "acl_shim/device/cuda/calls.h"
#include "acl_shim/device/device.h"

// Releasing memory, a registration or a graph with conditionals waits for all work on the GPU, and
// a loop or an Ascend C kernel may be waiting for the thread that does so. This knows when the wait
// would be no wait.
namespace acl_shim::cuda {

// A queue, as far as it may be busy.
class BusyFlag {
 public:
  // `is_idle` is called with `mutex` held.
  BusyFlag(const Gpu& gpu, std::mutex& mutex, std::function<bool()> is_idle);
  ~BusyFlag();
  BusyFlag(const BusyFlag&) = delete;
  BusyFlag& operator=(const BusyFlag&) = delete;

  // With the mutex held, before work is queued. It stays set until the queue is found idle.
  void set() {
    if (!is_set_) [[unlikely]] {
      enlist();
    }
  }

 private:
  friend struct Activity;

  void enlist();

  const Context context_;
  std::mutex& mutex_;
  const std::function<bool()> is_idle_;
  bool is_set_ = false;
};

// Lives while a loop may be running.
class LoopCount {
 public:
  explicit LoopCount(const Gpu& gpu);
  ~LoopCount();
  LoopCount(const LoopCount&) = delete;
  LoopCount& operator=(const LoopCount&) = delete;

 private:
  const Context context_;
};

// While it is held, no release is under way. Work that may need the host starts under it.
std::unique_lock<std::recursive_mutex> hold_off_releases();

// Whose work a release waits for. Host memory is mapped into every GPU.
inline constexpr Context kEveryGpu = nullptr;
// From now on, any release may wait for every GPU.
void note_peer_access();

// Calls `release` and gives true, unless it would wait for more than is allowed.
bool try_release(Context gpu, Waiting waiting, const std::function<void()>& release) noexcept;
// Calls it now or in finish_releases().
void release_when_idle(Context gpu, std::function<void()> release) noexcept;
void finish_releases(Waiting waiting) noexcept;
// For a call that will add to them, and may wait for work that is sure to end.
void limit_put_off_releases() noexcept;

}  // namespace acl_shim::cuda
