// Matrix products, by cuBLAS. It is loaded on first use, as it takes a while and much memory.
#pragma once

#include "acl_shim/device/cuda/calls.h"
#include "acl_shim/device/tasks/products.h"

namespace acl_shim::cuda {

// The first call for a GPU, which must be current, allocates. So it has to come before a capture.
void open_blas(const Gpu& gpu);

void queue_matmul(const MatmulTask& task, const Gpu& gpu, cudaStream_t stream);

}  // namespace acl_shim::cuda
