#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

#include "acl_shim/device/cuda/activity.h"
#include "acl_shim/device/cuda/calls.h"
#include "acl_shim/device/device.h"

namespace acl_shim::cuda {

// These need the GPU to be current.
OwnedStream make_stream(int cuda_priority);
OwnedEvent make_event(unsigned flags);
// For the status of a query or a wait.
bool is_finished(cudaError_t status, const char* call);
void queue_task(const Task& task, const Gpu& gpu, cudaStream_t stream);

class CudaQueue final : public Queue {
 public:
  CudaQueue(const Gpu& gpu, int cuda_priority);
  ~CudaQueue() override;
  CudaQueue(const CudaQueue&) = delete;
  CudaQueue& operator=(const CudaQueue&) = delete;

  void submit(const Task& task) override;
  bool idle() override;
  std::shared_ptr<Marker> mark(bool timed) override;
  void wait(const std::shared_ptr<Marker>& marker) override;
  void synchronize() override;

  const Gpu& gpu() const { return gpu_; }

  // Calls enqueue(stream), with the GPU current.
  template <typename Enqueue>
  void use(const Enqueue& enqueue) {
    const DeviceScope scope(gpu_);
    const std::lock_guard lock(mutex_);
    if (must_move_) [[unlikely]] {
      move_clear_of_loops();
    }
    busy_.set();
    enqueue(stream_.load(std::memory_order_relaxed));
  }

  // Makes another stream wait for the work so far.
  void hold_back(cudaStream_t other);
  // Later work will go to a stream that no loop holds up. False if the queue is in use.
  bool try_to_leave_stream();

 private:
  struct EventPool;
  class EventMarker;

  void move_clear_of_loops();

  const Gpu gpu_;
  const int priority_;
  const std::shared_ptr<EventPool> events_;

  std::mutex mutex_;
  // Those that it has left stay, as another thread may be waiting for one.
  std::vector<std::shared_ptr<OwnedStream>> streams_;
  std::atomic<cudaStream_t> stream_ = nullptr;
  bool must_move_ = true;
  OwnedEvent end_of_old_stream_;
  BusyFlag busy_;
};

}  // namespace acl_shim::cuda
