// What Ascend C kernels print on a GPU.
#pragma once

#include "acl_shim/device/cuda/calls.h"
#include "ascendc/include/ascendc/abi.h"

namespace acl_shim::cuda {

// Made at the first call for each GPU, which must be current. Calls must not overlap.
ascendc::OutputChannel output_channel(const Gpu& gpu);

// Prints all that kernels have written so far. It calls nothing of CUDA, and costs one load in a
// program whose kernels do not print.
void flush_kernel_output();

}  // namespace acl_shim::cuda
