#pragma once

#include <memory>
#include <mutex>
#include <set>
#include <string>

#include "acl_shim/device/cuda/calls.h"

// CUDA spreads streams over a few hardware queues, and a looping graph holds back all else in its
// queue. That may be the copy which would end it. So loops run on streams of their own, and every
// other stream is one that has been seen to run while all of those were looping.
namespace acl_shim::cuda {

class ClearStream;
class CudaQueue;
class LoopStreams;

// The right to run one loop on one of those streams.
using LoopStream = std::shared_ptr<CUstream_st>;

class HardwareQueues {
 public:
  static HardwareQueues& of(const Gpu& gpu);

  explicit HardwareQueues(const Gpu& gpu);

  // A queue is told to leave its stream whenever streams are set aside for loops.
  void enrol(CudaQueue& queue);
  void withdraw(CudaQueue& queue);
  // Null if any stream will do. Past a few dozen queues, they borrow another priority, and then
  // share streams. Never waits for the GPU.
  std::shared_ptr<ClearStream> take_clear_stream(int priority);

  // Fails if it is already known that set_aside_for_loops() would. Calls nothing of CUDA.
  void require_room_for_loops();
  // Nothing is set aside until a graph needs it. Fails if the GPU has no queue to spare.
  std::shared_ptr<LoopStreams> set_aside_for_loops();
  // If no graph holds them any more.
  void drop_loop_streams() noexcept;

 private:
  std::shared_ptr<LoopStreams> current();
  void move_queues();

  const Gpu gpu_;
  std::mutex setting_aside_;
  std::mutex queues_mutex_;
  std::set<CudaQueue*> queues_;
  std::mutex mutex_;
  std::shared_ptr<LoopStreams> loop_streams_;
  std::string obstacle_;
};

// Null if each is taken.
LoopStream claim_loop_stream(const std::shared_ptr<LoopStreams>& streams);

}  // namespace acl_shim::cuda
