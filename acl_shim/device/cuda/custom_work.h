// An Ascend C kernel may poll for the host, and then it is as endless as a loop. Nothing shows
// which ones do, so this knows whether any is unfinished.
#pragma once

#include <exception>
#include <memory>

#include "acl_shim/device/cuda/calls.h"

namespace acl_shim::cuda {

// The Ascend C kernels of one queue. Calls must not overlap, and need the GPU to be current.
class CustomWork {
 public:
  struct State;

  explicit CustomWork(const Gpu& gpu);
  ~CustomWork();
  CustomWork(const CustomWork&) = delete;
  CustomWork& operator=(const CustomWork&) = delete;

  // Calls `launch`, which queues such a kernel on `stream`, or a graph that holds one.
  template <typename Launch>
  void add(cudaStream_t stream, const Launch& launch) {
    begin_launch();
    try {
      launch();
    } catch (const std::exception&) {
      end_launch(stream);
      throw;
    }
    check(end_launch(stream), "cudaEventRecord");
  }

 private:
  void begin_launch();
  cudaError_t end_launch(cudaStream_t stream) noexcept;

  const std::unique_ptr<State> state_;
};

// These two take kEveryGpu as well.
bool has_custom_work(Context gpu) noexcept;
// Gives false if a kernel outlasts a short wait, or has outlasted an earlier one.
bool finish_custom_work(Context gpu) noexcept;

}  // namespace acl_shim::cuda
