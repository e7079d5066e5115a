// Matrix products, by cuBLAS. It is loaded on first use, as it takes a while and much memory.
#pragma once

#include "acl_shim/device/cuda/calls.h"
#include "core/tasks/task.h"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {

// An address inside cuBLAS, which tells where it was found. Fails if it cannot be loaded.
const void* blas_entry_point();

// The first call for a GPU, which must be current, allocates. So it has to come before a capture.
void open_blas(const Gpu& gpu);

// Without one, cuBLAS would allocate inside a graph.
template <>
std::size_t workspace_size(const MatmulTask& task);
template <>
std::size_t workspace_size(const QuantisedMatmulTask& task);

void queue_matmul(const MatmulTask& task, const Gpu& gpu, cudaStream_t stream);

// Dequantises the weights, and then multiplies. The task must be one that uses_blas().
void queue_matmul(const QuantisedMatmulTask& task, const Gpu& gpu, cudaStream_t stream);

// A quantised product does without cuBLAS where there is none.
bool uses_blas(const QuantisedMatmulTask& task);
bool uses_blas(const Task& task);

}  // namespace acl_shim::cuda
