// Devices, versions and errors.
#include <algorithm>
#include <utility>

#include "gpusim/runtime/runtime.h"
#include "gpusim/runtime/transfers.h"

using namespace gpusim;

namespace {

constexpr int kClockKilohertz = 1'000'000;

size_t attribute_of(const cudaDeviceProp& p, cudaDeviceAttr attribute) {
  switch (attribute) {
    case cudaDevAttrComputeCapabilityMajor: return p.major;
    case cudaDevAttrComputeCapabilityMinor: return p.minor;
    case cudaDevAttrMultiProcessorCount: return p.multiProcessorCount;
    case cudaDevAttrWarpSize: return p.warpSize;
    case cudaDevAttrMaxThreadsPerBlock: return p.maxThreadsPerBlock;
    case cudaDevAttrMaxThreadsPerMultiProcessor: return p.maxThreadsPerMultiProcessor;
    case cudaDevAttrMaxBlocksPerMultiprocessor: return p.maxBlocksPerMultiProcessor;
    case cudaDevAttrMaxBlockDimX:
    case cudaDevAttrMaxBlockDimY:
    case cudaDevAttrMaxBlockDimZ: return p.maxThreadsDim[attribute - cudaDevAttrMaxBlockDimX];
    case cudaDevAttrMaxGridDimX:
    case cudaDevAttrMaxGridDimY:
    case cudaDevAttrMaxGridDimZ: return p.maxGridSize[attribute - cudaDevAttrMaxGridDimX];
    case cudaDevAttrMaxRegistersPerBlock: return p.regsPerBlock;
    case cudaDevAttrMaxRegistersPerMultiprocessor: return p.regsPerMultiprocessor;
    case cudaDevAttrMaxSharedMemoryPerBlock: return p.sharedMemPerBlock;
    case cudaDevAttrMaxSharedMemoryPerBlockOptin: return p.sharedMemPerBlockOptin;
    case cudaDevAttrMaxSharedMemoryPerMultiprocessor: return p.sharedMemPerMultiprocessor;
    case cudaDevAttrReservedSharedMemoryPerBlock: return p.reservedSharedMemPerBlock;
    case cudaDevAttrTotalConstantMemory: return p.totalConstMem;
    case cudaDevAttrL2CacheSize: return p.l2CacheSize;
    case cudaDevAttrGlobalMemoryBusWidth: return p.memoryBusWidth;
    case cudaDevAttrMaxPitch: return p.memPitch;
    case cudaDevAttrTextureAlignment: return p.textureAlignment;
    case cudaDevAttrAsyncEngineCount: return p.asyncEngineCount;
    case cudaDevAttrPciBusId: return p.pciBusID;
    case cudaDevAttrClockRate:
    case cudaDevAttrMemoryClockRate: return kClockKilohertz;
    case cudaDevAttrCanMapHostMemory:
    case cudaDevAttrUnifiedAddressing:
    case cudaDevAttrConcurrentKernels:
    case cudaDevAttrManagedMemory:
    case cudaDevAttrConcurrentManagedAccess:
    case cudaDevAttrStreamPrioritiesSupported:
    case cudaDevAttrMemoryPoolsSupported:
    case cudaDevAttrHostRegisterSupported: return 1;
    case cudaDevAttrCanUseHostPointerForRegisteredMem: return p.canUseHostPointerForRegisteredMem;
    case cudaDevAttrComputeMode:
    case cudaDevAttrIntegrated:
    case cudaDevAttrKernelExecTimeout:
    case cudaDevAttrEccEnabled:
    case cudaDevAttrPciDeviceId:
    case cudaDevAttrPciDomainId:
    case cudaDevAttrPageableMemoryAccess:
    case cudaDevAttrCooperativeLaunch:
    case cudaDevAttrClusterLaunch: return 0;
    default: refuse_unknown("device attribute", attribute, cudaErrorInvalidValue);
  }
}

PrintfBuffer& buffer_limited_by(Runtime& runtime, cudaLimit limit) {
  if (limit != cudaLimitPrintfFifoSize) {
    refuse_unknown("limit", limit, cudaErrorUnsupportedLimit);
  }
  return runtime.printf_buffers[Runtime::current_device()];
}

}  // namespace

cudaDeviceProp gpusim::describe_device(const Runtime& runtime, int device) {
  runtime.check_device(device);
  cudaDeviceProp p{};
  std::string_view("Simulated GPU").copy(p.name, sizeof(p.name) - 1);
  p.uuid.bytes[0] = static_cast<char>(device + 1);
  p.pciBusID = device + 1;
  p.major = runtime.options.compute_capability / 10;
  p.minor = runtime.options.compute_capability % 10;
  p.multiProcessorCount = runtime.options.multiprocessors;
  p.totalGlobalMem = kDeviceMemoryBytes;
  p.totalConstMem = 64 << 10;
  p.l2CacheSize = 4 << 20;
  p.memoryBusWidth = 256;
  p.memPitch = kMaxPitch;
  p.textureAlignment = 512;
  p.warpSize = ptx::kWarpSize;
  p.regsPerBlock = p.regsPerMultiprocessor = 64 << 10;
  p.sharedMemPerBlock = kDefaultSharedBytesPerBlock;
  p.sharedMemPerBlockOptin = runtime.max_shared_bytes_per_block();
  p.reservedSharedMemPerBlock = p.major >= 8 ? 1 << 10 : 0;
  p.sharedMemPerMultiprocessor = p.sharedMemPerBlockOptin + p.reservedSharedMemPerBlock;
  p.maxThreadsPerBlock = ptx::kMaxThreadsPerBlock;
  p.maxThreadsPerMultiProcessor = p.major >= 8 ? 2048 : 1024;
  p.maxBlocksPerMultiProcessor = p.major >= 8 ? 32 : 16;
  std::copy(kMaxBlock.begin(), kMaxBlock.end(), p.maxThreadsDim);
  std::copy(kMaxGrid.begin(), kMaxGrid.end(), p.maxGridSize);
  p.asyncEngineCount = 2;
  p.canMapHostMemory = p.unifiedAddressing = p.concurrentKernels = p.managedMemory = 1;
  p.concurrentManagedAccess = p.streamPrioritiesSupported = p.memoryPoolsSupported = 1;
  p.hostRegisterSupported = 1;
  p.canUseHostPointerForRegisteredMem = runtime.options.wsl ? 0 : 1;
  return p;
}

extern "C" {

cudaError_t cudaGetDeviceCount(int* count) {
  return api_without_context([&](Runtime& runtime) { deliver(count, runtime.options.devices); },
                             AfterFault::kWorks);
}

cudaError_t cudaGetDevice(int* device) {
  return api_without_context([&](Runtime&) { deliver(device, Runtime::current_device()); },
                             AfterFault::kWorks);
}

cudaError_t cudaSetDevice(int device) {
  return api_without_context(
      [&](Runtime& runtime) {
        runtime.check_device(device);
        runtime.contexts.set_device(device);
      },
      AfterFault::kWorks);
}

cudaError_t cudaInitDevice(int device, unsigned /*device_flags*/, unsigned /*flags*/) {
  return api_without_context([&](Runtime& runtime) {
    runtime.check_device(device);
    runtime.contexts.open_for_runtime(device);
  });
}

// The flags choose how a thread waits, which no program can observe.
cudaError_t cudaSetDeviceFlags(unsigned flags) {
  return api([&](Runtime&) { require((flags & ~unsigned{cudaDeviceMask}) == 0); });
}

cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int device) {
  return api_without_context(
      [&](Runtime& runtime) { deliver(properties, describe_device(runtime, device)); },
      AfterFault::kWorks);
}

cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute, int device) {
  return api_without_context(
      [&](Runtime& runtime) {
        deliver(value, attribute_of(describe_device(runtime, device), attribute));
      },
      AfterFault::kWorks);
}

cudaError_t cudaDeviceCanAccessPeer(int* can_access, int device, int peer) {
  return api_without_context([&](Runtime& runtime) {
    runtime.check_device(device);
    runtime.check_device(peer);
    deliver(can_access, are_peers(device, peer));
  });
}

cudaError_t cudaDeviceEnablePeerAccess(int peer, unsigned flags) {
  return api([&](Runtime& runtime) {
    runtime.check_device(peer);
    require(flags == 0);
    runtime.check_unlisted_unsafe_call();
    require(are_peers(Runtime::current_device(), peer), cudaErrorInvalidDevice);
    runtime.contexts.open_for_runtime(peer);
    require(runtime.memory.set_peer_access(Runtime::current_device(), peer, true),
            cudaErrorPeerAccessAlreadyEnabled);
  });
}

cudaError_t cudaDeviceDisablePeerAccess(int peer) {
  return api([&](Runtime& runtime) {
    runtime.check_device(peer);
    require(runtime.memory.set_peer_access(Runtime::current_device(), peer, false),
            cudaErrorPeerAccessNotEnabled);
  });
}

cudaError_t cudaDeviceGetLimit(size_t* value, cudaLimit limit) {
  return api(
      [&](Runtime& runtime) { deliver(value, buffer_limited_by(runtime, limit).capacity()); });
}

cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t value) {
  return api([&](Runtime& runtime) {
    runtime.check_unlisted_unsafe_call();
    buffer_limited_by(runtime, limit).set_capacity(value);
  });
}

cudaError_t cudaDeviceSynchronize() {
  return synchronising_api([&](Runtime& runtime) {
    runtime.streams.synchronise_device(Runtime::current_device());
    return Runtime::current_device();
  });
}

cudaError_t cudaDeviceReset() {
  return api_without_context(
      [&](Runtime& runtime) { runtime.reset_device(Runtime::current_device()); });
}

cudaError_t cudaDriverGetVersion(int* version) {
  deliver_if_asked(version, Runtime::instance().options.driver_version);
  return version == nullptr ? cudaErrorInvalidValue : cudaSuccess;
}

cudaError_t cudaGetLastError() { return std::exchange(Runtime::last_error(), cudaSuccess); }

cudaError_t cudaPeekAtLastError() { return Runtime::last_error(); }

const char* cudaGetErrorName(cudaError_t error) {
#define GPUSIM_ERROR(name) \
  if (error == (name)) {   \
    return #name;          \
  }
#include "error_names.inc"
#undef GPUSIM_ERROR
  return "unrecognized error code";
}

const char* cudaGetErrorString(cudaError_t error) {
  switch (error) {
    case cudaSuccess: return "no error";
    case cudaErrorInvalidValue: return "invalid argument";
    case cudaErrorMemoryAllocation: return "out of memory";
    case cudaErrorNoDevice: return "no CUDA-capable device is detected";
    case cudaErrorInsufficientDriver:
      return "CUDA driver version is insufficient for CUDA runtime version";
    default: return cudaGetErrorName(error);
  }
}

}  // extern "C"
