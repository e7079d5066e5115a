#pragma once

#include <atomic>
#include <utility>

#include "acl_shim/device/cuda/calls.h"

namespace acl_shim::cuda {

// A stream that no loop holds up. When there are too few, queues share them. Each must then mark
// the end of its own work, or a wait for it would be a wait for the others too.
class LoopFreeStream {
 public:
  LoopFreeStream(OwnedStream stream, int priority)
      : stream_(std::move(stream)), priority_(priority) {}

  cudaStream_t get() const { return stream_.get(); }
  int priority() const { return priority_; }

  // These two are called as a queue takes it, one at a time, with the GPU current.
  void take_alone() { state_ = State::kAlone; }
  void share();

  // To be asked after queuing work. If not, end_of_lone_work() will cover that work.
  bool is_shared() const { return state_ != State::kAlone; }
  // Null while the end of the stream serves.
  cudaEvent_t end_of_lone_work() const {
    return state_ == State::kShared ? end_of_lone_work_.get() : nullptr;
  }

 private:
  enum class State { kAlone, kJoining, kShared };

  const OwnedStream stream_;
  const int priority_;
  std::atomic<State> state_ = State::kAlone;
  OwnedEvent end_of_lone_work_;
};

}  // namespace acl_shim::cuda
