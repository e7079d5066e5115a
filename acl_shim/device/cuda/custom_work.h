// An Ascend C kernel may poll for the host, and then it is as endless as a loop. Nothing shows
// which ones do, so this knows whether any is unfinished.
#pragma once

#include <chrono>
#include <memory>
#include <mutex>

#include "acl_shim/device/cuda/calls.h"

namespace acl_shim::cuda {

// From hold_off_open_ended_work().
using WaitLock = std::unique_lock<std::recursive_mutex>;

// The Ascend C kernels of one queue. Calls must not overlap, and need the GPU to be current.
class CustomWork {
 public:
  struct State;

  explicit CustomWork(const Gpu& gpu);
  ~CustomWork();
  CustomWork(const CustomWork&) = delete;
  CustomWork& operator=(const CustomWork&) = delete;

  // These go around the launch of such a kernel on `stream`, or of a graph that holds one.
  void begin_launch(const WaitLock& no_waits);
  cudaError_t end_launch(cudaStream_t stream) noexcept;

 private:
  const std::shared_ptr<State> state_;
};

// These two take kEveryGpu as well.
bool has_custom_work(Context gpu) noexcept;
// Gives false once a kernel has been waited for that long, by this call and earlier ones.
bool finish_custom_work(Context gpu, std::chrono::milliseconds patience) noexcept;

}  // namespace acl_shim::cuda
