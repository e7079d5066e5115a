// Unpinning waits for the GPU, so it is put off while there is work. Meanwhile the program may free
// that memory, and CUDA would still reach the old pages at its addresses. So the host copies it.
#pragma once

#include <cuda_runtime_api.h>

#include <cstddef>
#include <memory>

#include "core/tasks/task.h"

namespace acl_shim::cuda {

// While the result lives, CUDA is kept away from the range.
std::shared_ptr<const void> keep_from_cuda(const std::byte* address, std::size_t size) noexcept;
bool is_kept_from_cuda(const std::byte* address, std::size_t size);

// These give false, having done nothing, if the task touches no such range. Otherwise they wait for
// the stream and carry it out, or fail if the stream is capturing.
bool run_by_host(const CopyTask& work, cudaStream_t stream);
bool run_by_host(const FillTask& work, cudaStream_t stream);
// Frees the buffer that those copies go through.
void drop_relay() noexcept;

}  // namespace acl_shim::cuda
