#pragma once

#include <memory>

#include "acl_shim/device/cuda/calls.h"
#include "acl_shim/device/device.h"

namespace acl_shim::cuda {

// Turns a plan into one CUDA graph, or fails with the reason.
std::unique_ptr<Graph> lower(const Plan& plan, const Gpu& gpu);

}  // namespace acl_shim::cuda
