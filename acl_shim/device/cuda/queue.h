#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "acl_shim/device/cuda/activity.h"
#include "acl_shim/device/cuda/calls.h"
#include "acl_shim/device/cuda/custom_work.h"
#include "acl_shim/device/cuda/hardware_queues.h"
#include "acl_shim/device/cuda/loop_free_stream.h"
#include "acl_shim/device/cuda/preload.h"
#include "acl_shim/device/device.h"

namespace acl_shim::cuda {

class CudaQueue final : public Queue, public StreamUser {
 public:
  CudaQueue(const Gpu& gpu, int cuda_priority);
  ~CudaQueue() override;
  CudaQueue(const CudaQueue&) = delete;
  CudaQueue& operator=(const CudaQueue&) = delete;

  void submit(const Task& task) override;
  bool needs_load(const Task& task) override;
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
      move_to_loop_free_stream();
    }
    busy_.set();
    try {
      enqueue(stream_);
      if (loop_free_ != nullptr) {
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
      custom_work_->begin_launch(preload());
      try {
        enqueue(stream);
      } catch (const std::exception&) {
        custom_work_->end_launch(stream);
        throw;
      }
      check(custom_work_->end_launch(stream), "cudaEventRecord");
    });
  }

  // Makes another stream wait for the work so far.
  void hold_back(cudaStream_t other);
  bool try_to_leave_stream() override;

 private:
  struct EventPool;
  class EventMarker;

  // What shows that its work has ended.
  enum class End { kOfStream, kOfLoneWork, kOwnEvent };

  void move_to_loop_free_stream();
  void mark_end();
  bool reach_end(bool waits);

  const Gpu gpu_;
  const int priority_;
  const std::shared_ptr<EventPool> events_;

  std::mutex mutex_;
  // Those that it has left stay, as another thread may be waiting for one.
  OwnedStream first_stream_;
  std::vector<std::shared_ptr<LoopFreeStream>> loop_free_streams_;
  // The next two change under both mutexes, so that a wait need not stand behind a blocked launch.
  std::mutex moving_;
  cudaStream_t stream_ = nullptr;
  LoopFreeStream* loop_free_ = nullptr;
  std::atomic<End> end_ = End::kOfStream;
  OwnedEvent own_end_;
  // How often it has queued work alone on a loop-free stream, and how much of that was seen to end.
  std::atomic<std::uint64_t> lone_uses_ = 0;
  std::atomic<std::uint64_t> ended_lone_uses_ = 0;
  std::optional<CustomWork> custom_work_;
  bool must_move_ = true;
  OwnedEvent end_of_old_stream_;
  BusyFlag busy_;
};

}  // namespace acl_shim::cuda
