#include "acl_shim/base/process.h"
#include "acl_shim/device/cuda/calls.h"
#include "acl_shim/device/cuda/driver.h"

namespace acl_shim::cuda {
namespace {

// The runtime API can neither tell that a thread has no context, nor return it to that state.
struct ContextCalls {
  decltype(&cuDeviceGet) device{EntryPoint("cuDeviceGet")};
  decltype(&cuDevicePrimaryCtxRetain) retain{EntryPoint("cuDevicePrimaryCtxRetain")};
  decltype(&cuDevicePrimaryCtxGetState) state{EntryPoint("cuDevicePrimaryCtxGetState")};
  decltype(&cuCtxGetCurrent) get{EntryPoint("cuCtxGetCurrent")};
  decltype(&cuCtxSetCurrent) set{EntryPoint("cuCtxSetCurrent")};
};

CUdevice device_at(int ordinal) {
  CUdevice device{};
  check_driver(immortal<ContextCalls>().device(&device, ordinal), "cuDeviceGet");
  return device;
}

}  // namespace

bool has_primary_context(int ordinal) {
  unsigned flags = 0;
  int is_active = 0;
  check_driver(immortal<ContextCalls>().state(device_at(ordinal), &flags, &is_active),
               "cuDevicePrimaryCtxGetState");
  return is_active != 0;
}

Context open_primary_context(int ordinal) {
  Context context = nullptr;
  check_driver(immortal<ContextCalls>().retain(&context, device_at(ordinal)),
               "cuDevicePrimaryCtxRetain");
  return context;
}

// This fails only once CUDA has shut down.
Context current_context() {
  Context context = nullptr;
  immortal<ContextCalls>().get(&context);
  return context;
}

DeviceScope::DeviceScope(const Gpu& gpu) {
  // A program's static destructors may wait for a stream after CUDA has shut down.
  if (const cudaError_t status = enter(gpu.context); status != cudaErrorCudartUnloading) {
    check(status, "cuCtxSetCurrent");
  }
  // To the runtime, no context means GPU 0. Keeping that one spares each later launch two calls.
  must_restore_ = must_restore_ && (previous_ != nullptr || gpu.ordinal != 0);
}

DeviceScope::DeviceScope(Context context, std::nothrow_t /*tag*/) noexcept { enter(context); }

// NOLINTNEXTLINE(bugprone-exception-escape): every driver has these entry points.
cudaError_t DeviceScope::enter(Context context) noexcept {
  const auto& calls = immortal<ContextCalls>();
  CUresult result = calls.get(&previous_);
  if (result == CUDA_SUCCESS && previous_ != context) {
    result = calls.set(context);
    must_restore_ = result == CUDA_SUCCESS;
  }
  return static_cast<cudaError_t>(result);
}

// NOLINTNEXTLINE(bugprone-exception-escape): every driver has these entry points.
void DeviceScope::restore() const noexcept { immortal<ContextCalls>().set(previous_); }

}  // namespace acl_shim::cuda
