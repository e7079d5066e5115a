#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <set>
#include <string>

#include "acl_shim/device/cuda/calls.h"
#include "acl_shim/device/task_graph.h"

// CUDA spreads streams over a few hardware queues, and a looping graph holds back all else in its
// queue. That may be the copy which would end it. So loops run on streams of their own, and every
// other stream is one that has been seen to run while all of those were looping.
namespace acl_shim::cuda {

class LoopFreeStream;
class LoopStreams;

// The right to run one loop on one of those streams.
using LoopStream = std::shared_ptr<CUstream_st>;

// Lowers a loop that no abort ends, and gives what launches it on a stream.
using LowerLoop = std::function<void(cudaStream_t)>(const TaskGraph& task_graph, const Gpu& gpu);

class StreamUser {
 public:
  virtual ~StreamUser() = default;
  // Later work will go to a stream that no loop holds up. False if it is in use.
  virtual bool try_to_leave_stream() = 0;
};

// Those of one GPU, from of_gpu().
class HardwareQueues {
 public:
  explicit HardwareQueues(const Gpu& gpu);

  // A queue is told to leave its stream whenever streams are set aside for loops.
  void enrol(StreamUser& queue);
  void withdraw(StreamUser& queue);
  // Null if any stream will do. Past a few dozen queues, they borrow another priority, and then
  // share streams. Never waits for the GPU.
  std::shared_ptr<LoopFreeStream> take_loop_free_stream(int priority);

  // Fails if it is already known that set_aside_for_loops() would. Calls nothing of CUDA.
  void require_room_for_loops();
  // Nothing is set aside until a graph needs it. Fails if the GPU has no queue to spare.
  std::shared_ptr<LoopStreams> set_aside_for_loops(LowerLoop* lower_loop);
  // If no graph holds them any more.
  void drop_loop_streams() noexcept;

 private:
  std::shared_ptr<LoopStreams> current();
  void move_queues();

  const Gpu gpu_;
  std::mutex setting_aside_;
  std::mutex queues_mutex_;
  std::set<StreamUser*> queues_;
  std::mutex mutex_;
  std::shared_ptr<LoopStreams> loop_streams_;
  std::string obstacle_;
};

// Null if each is taken.
LoopStream claim_loop_stream(const std::shared_ptr<LoopStreams>& streams);

}  // namespace acl_shim::cuda
