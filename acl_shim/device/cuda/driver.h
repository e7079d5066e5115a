// Calls into the driver, through cudart. Linking libcuda would stop the module from loading where
// there is no driver, and then it could not say so.
#pragma once

#include <cuda.h>

#include "acl_shim/base/error.h"
#include "acl_shim/device/cuda/calls.h"

namespace acl_shim::cuda {

// Converts to the type of whichever function it names.
struct EntryPoint {
  explicit EntryPoint(const char* name) {
    cudaDriverEntryPointQueryResult found{};
#if CUDART_VERSION >= 13000
    constexpr unsigned kVersionOfSignatures = 12000;
    check(cudaGetDriverEntryPointByVersion(name, &address, kVersionOfSignatures, cudaEnableDefault,
                                           &found),
          "cudaGetDriverEntryPointByVersion");
#else
    check(cudaGetDriverEntryPoint(name, &address, cudaEnableDefault, &found),
          "cudaGetDriverEntryPoint");
#endif
    if (found != cudaDriverEntryPointSuccess) {
      fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "the NVIDIA driver has no ", name);
    }
  }

  template <typename Function>
  operator Function*() const {
    return reinterpret_cast<Function*>(address);
  }

  void* address = nullptr;
};

// The driver and the runtime number their errors alike.
inline void check_driver(CUresult result, const char* call) {
  check(static_cast<cudaError_t>(result), call);
}

}  // namespace acl_shim::cuda
