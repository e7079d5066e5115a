// Copies and memsets as CUDA's calls. The stream's GPU must be current.
#pragma once

#include <cuda_runtime_api.h>

#include "core/tasks/task.h"

namespace acl_shim::cuda {

// A pageable source has been read, and a pageable destination written, when this returns. That
// holds too where CUDA has pinned the memory, and so would do it later.
void queue_copy(const CopyTask& work, cudaStream_t stream);

// The memory must not be pageable.
void queue_fill(const FillTask& work, cudaStream_t stream);

}  // namespace acl_shim::cuda
