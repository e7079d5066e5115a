#include "acl_shim/device/cuda/calls.h"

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

OwnedStream make_stream(int cuda_priority) {
  // ACL streams never wait for a default stream, nor for that of the program's own CUDA code.
  cudaStream_t stream = nullptr;
  check(cudaStreamCreateWithPriority(&stream, cudaStreamNonBlocking, cuda_priority),
        "cudaStreamCreateWithPriority");
  return OwnedStream(stream);
}

OwnedEvent make_event(unsigned flags) {
  cudaEvent_t event = nullptr;
  check(cudaEventCreateWithFlags(&event, flags), "cudaEventCreateWithFlags");
  return OwnedEvent(event);
}

std::shared_mutex& capture_lock() { return immortal<std::shared_mutex>(); }

}  // namespace acl_shim::cuda
