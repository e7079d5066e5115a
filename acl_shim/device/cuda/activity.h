#pragma once

#include <chrono>
#include <functional>
#include <mutex>

#include "acl_shim/device/cuda/calls.h"
#include "acl_shim/device/cuda/custom_work.h"
#include "acl_shim/device/device.h"

// Some calls wait for all work on the GPU: loading code, and releasing memory, a registration or a
// graph with conditionals. Loops and Ascend C kernels are open-ended work: they may be waiting for
// the thread that makes such a call. This knows when the wait is sure to end.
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
class LoopEntry {
 public:
  LoopEntry(const Gpu& gpu, const WaitLock& no_waits);
  ~LoopEntry();
  LoopEntry(const LoopEntry&) = delete;
  LoopEntry& operator=(const LoopEntry&) = delete;

 private:
  const Context context_;
};

// Held while such a call is made, and while open-ended work starts. Locks are taken in the order:
// a queue's, this one, capture_lock(), a library's.
WaitLock hold_off_open_ended_work();
// With that held, waits for open-ended work that could hold up a load on the GPU. Gives false once
// some has been waited for that long, by this call and earlier ones.
bool finish_open_ended_work(Context gpu, std::chrono::milliseconds patience) noexcept;

// While one GPU may use another's memory or wait for its event, a wait for one is a wait for all.
// With no marker, that holds from now on.
void link_gpus_until(const std::shared_ptr<Marker>& marker);

// Calls `release` and gives true, unless it would wait for more than is allowed.
bool try_release(Context gpu, Waiting waiting, const std::function<void()>& release) noexcept;
// Calls it now or in finish_releases().
void release_when_idle(Context gpu, std::function<void()> release) noexcept;
void finish_releases(Waiting waiting) noexcept;
// For a call that will add to them, and may wait for work that is sure to end.
void limit_put_off_releases() noexcept;

}  // namespace acl_shim::cuda
