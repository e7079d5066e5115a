// What Ascend C kernels print on a GPU.
#pragma once

#include "acl_shim/device/cuda/calls.h"
#include "core/tasks/custom.h"

namespace acl_shim::cuda {

// Made at the first call for each GPU, which must be current. Calls must not overlap, and no
// open-ended work may be running.
ascendc::OutputChannel output_channel(const Gpu& gpu);

// Says so on stderr if the kernel's file calls CUDA's own printf, whose output may be cut unseen.
void warn_of_cuda_printf(const CustomKernel& kernel);

// Prints all that kernels have written so far. It calls nothing of CUDA, and costs one load in a
// program whose kernels do not print.
void flush_kernel_output();

// For the status of a query or a wait, which is when output is printed.
bool is_finished(cudaError_t status, const char* call);

}  // namespace acl_shim::cuda
