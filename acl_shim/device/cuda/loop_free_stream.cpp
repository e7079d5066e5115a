#include "acl_shim/device/cuda/loop_free_stream.h"

namespace acl_shim::cuda {

void LoopFreeStream::share() {
  if (state_ == State::kShared) {
    return;
  }
  state_ = State::kJoining;
  if (!end_of_lone_work_) {
    end_of_lone_work_ = make_event(cudaEventDisableTiming);
  }
  check(cudaEventRecord(end_of_lone_work_.get(), get()), "cudaEventRecord");
  state_ = State::kShared;
}

}  // namespace acl_shim::cuda
