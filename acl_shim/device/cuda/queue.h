#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "acl_shim/device/cuda/activity.h"
#include "acl_shim/device/cuda/calls.h"
#include "acl_shim/device/cuda/clear_stream.h"
#include "acl_shim/device/cuda/custom_work.h"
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
    try {
      enqueue(stream_);
      if (clear_ != nullptr) {
        mark_end();
      }
    } catch (const std::exception&) {
      end_ = End::kOfStream;
      throw;
    }
  }

  // The same, for an Ascend C kernel or a graph that holds one.
  template <typename Enqueue>
  void use_for_custom_work(const Enqueue& enqueue) {
    use([&](cudaStream_t stream) {
      if (!custom_work_) {
        custom_work_.emplace(gpu_);
      }
      custom_work_->add(stream, [&] { enqueue(stream); });
    });
  }

  // Makes another stream wait for the work so far.
  void hold_back(cudaStream_t other);
  // Later work will go to a stream that no loop holds up. False if the queue is in use.
  bool try_to_leave_stream();

 private:
  struct EventPool;
  class EventMarker;

  // What shows that its work has ended.
  enum class End { kOfStream, kOfLoneWork, kOwnEvent };

  void move_clear_of_loops();
  void mark_end();
  bool reach_end(bool waits);

  const Gpu gpu_;
  const int priority_;
  const std::shared_ptr<EventPool> events_;

  std::mutex mutex_;
  // Those that it has left stay, as another thread may be waiting for one.
  OwnedStream first_stream_;
  std::vector<std::shared_ptr<ClearStream>> clear_streams_;
  // The next two change under both mutexes, so that a wait need not stand behind a blocked launch.
  std::mutex moving_;
  cudaStream_t stream_ = nullptr;
  ClearStream* clear_ = nullptr;
  std::atomic<End> end_ = End::kOfStream;
  OwnedEvent own_end_;
  // How often it has queued work alone on a clear stream, and how much of that was seen to end.
  std::atomic<std::uint64_t> lone_uses_ = 0;
  std::atomic<std::uint64_t> ended_lone_uses_ = 0;
  std::optional<CustomWork> custom_work_;
  bool must_move_ = true;
  OwnedEvent end_of_old_stream_;
  BusyFlag busy_;
};

}  // namespace acl_shim::cuda
