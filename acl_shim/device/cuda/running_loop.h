#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "acl_shim/device/cuda/hardware_queues.h"
#include "acl_shim/device/cuda/queue.h"

namespace acl_shim::cuda {

// Calls `launch` with a stream that is set aside for loops and follows the queue's work. The gates
// of what it launches read the pinned `stop_word`. Null if each such stream is taken.
std::unique_ptr<RunningLoop> run_loop(const std::shared_ptr<LoopStreams>& streams, CudaQueue& queue,
                                      std::uint64_t* stop_word,
                                      const std::function<void(cudaStream_t)>& launch);

}  // namespace acl_shim::cuda
