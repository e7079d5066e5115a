// Loading code waits for all work on the GPU, and open-ended work may be waiting for that very
// code. So all that could be needed is loaded before such work starts. Other programs skip this.
#pragma once

#include "acl_shim/device/cuda/activity.h"
#include "acl_shim/device/device.h"

namespace acl_shim::cuda {

// Of a GPU that has just been opened. We cannot see the program's own CUDA work, so all is loaded
// now if the program links CUDA, or has used the GPU already.
void enrol_for_preload(const Gpu& gpu, ListGpuCode* programs_code, bool was_in_use);

// Loads our kernels and the program's into every open GPU, as one may come to wait for another.
// The work must be counted before the lock is released.
WaitLock preload();

}  // namespace acl_shim::cuda
