#include "acl_shim/device/cuda/calls.h"

#include "acl_shim/base/process.h"

namespace acl_shim::cuda {

void fail_call(cudaError_t status, const char* call) {
  cudaGetLastError();
  const std::string text = concat(call, " failed with ", cudaGetErrorName(status), " (",
                                  cudaGetErrorString(status), ")");
  switch (status) {
    case cudaErrorMemoryAllocation: fail(ACL_ERROR_RT_MEMORY_ALLOCATION, text);
    // After these, CUDA refuses all work for the rest of the process.
    case cudaErrorIllegalAddress:
    case cudaErrorMisalignedAddress:
    case cudaErrorInvalidAddressSpace:
    case cudaErrorIllegalInstruction:
    case cudaErrorInvalidPc:
    case cudaErrorHardwareStackError:
    case cudaErrorAssert:
    case cudaErrorLaunchFailure:
    case cudaErrorLaunchTimeout:
    case cudaErrorECCUncorrectable:
      fail(ACL_ERROR_RT_VECTOR_CORE_EXCEPTION, text,
           "; the device is lost until the process restarts");
    default: fail(ACL_ERROR_RT_DRV_INTERNAL_ERROR, text);
  }
}

std::shared_mutex& capture_lock() { return immortal<std::shared_mutex>(); }

}  // namespace acl_shim::cuda
