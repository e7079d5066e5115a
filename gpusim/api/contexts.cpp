// The driver's calls on primary contexts, and on a thread's stack of them.
#include "gpusim/api/driver.h"

using namespace gpusim;

// A handle is the address of one of these.
struct CUctx_st {};

namespace {

std::array<CUctx_st, kMaxDevices> primary_contexts;

CUcontext current_context() {
  return Contexts::current() ? &primary_contexts[Contexts::current_device()] : nullptr;
}

int device_of_context(const Runtime& runtime, CUcontext context) {
  for (int device = 0; device < runtime.options.devices; ++device) {
    if (context == &primary_contexts[device]) {
      return device;
    }
  }
  refuse_handle("context", context);
}

// These only keep books, so they still answer after a kernel has faulted.
template <class Body>
CUresult context_api(const char* name, Body body) {
  return driver_api(name, body, AfterFault::kWorks);
}

CUresult context_get_current(CUcontext* context) {
  // The driver reads a variable of the thread, so threads do not meet here.
  if (context != nullptr && Contexts::current() && has_nothing_to_check()) {
    *context = current_context();
    return CUDA_SUCCESS;
  }
  return context_api("cuCtxGetCurrent", [&](Runtime&) { deliver(context, current_context()); });
}

CUresult context_set_current(CUcontext context) {
  return context_api("cuCtxSetCurrent", [&](Runtime& runtime) {
    if (context == nullptr) {
      Contexts::pop();
    } else {
      Contexts::replace_current(device_of_context(runtime, context));
    }
  });
}

CUresult context_push(CUcontext context) {
  return context_api("cuCtxPushCurrent", [&](Runtime& runtime) {
    require(context != nullptr);
    Contexts::push(device_of_context(runtime, context));
  });
}

CUresult context_pop(CUcontext* context) {
  return context_api("cuCtxPopCurrent", [&](Runtime&) {
    require(Contexts::current().has_value(), cudaErrorDeviceUninitialized);
    deliver_if_asked(context, current_context());
    Contexts::pop();
  });
}

CUresult context_get_device(CUdevice* device) {
  return context_api("cuCtxGetDevice", [&](Runtime& runtime) {
    runtime.contexts.require_current();
    deliver(device, Contexts::current_device());
  });
}

CUresult primary_context_retain(CUcontext* context, CUdevice device) {
  return context_api("cuDevicePrimaryCtxRetain", [&](Runtime& runtime) {
    require(context != nullptr);
    runtime.check_device(device);
    runtime.contexts.retain(device);
    *context = &primary_contexts[device];
  });
}

CUresult primary_context_release(CUdevice device) {
  return context_api("cuDevicePrimaryCtxRelease", [&](Runtime& runtime) {
    runtime.check_device(device);
    if (runtime.contexts.release(device)) {
      runtime.reset_device(device);
    }
  });
}

CUresult primary_context_get_state(CUdevice device, unsigned* flags, int* is_active) {
  return context_api("cuDevicePrimaryCtxGetState", [&](Runtime& runtime) {
    runtime.check_device(device);
    deliver(flags, 0);
    deliver(is_active, runtime.contexts.open_devices()[device]);
  });
}

}  // namespace

DriverCalls gpusim::context_calls() {
  return {GPUSIM_DRIVER_CALL(cuCtxGetCurrent, context_get_current),
          GPUSIM_DRIVER_CALL(cuCtxSetCurrent, context_set_current),
          GPUSIM_DRIVER_CALL(cuCtxPushCurrent, context_push),
          GPUSIM_DRIVER_CALL(cuCtxPopCurrent, context_pop),
          GPUSIM_DRIVER_CALL(cuCtxGetDevice, context_get_device),
          GPUSIM_DRIVER_CALL(cuDevicePrimaryCtxRetain, primary_context_retain),
          GPUSIM_DRIVER_CALL(cuDevicePrimaryCtxRelease, primary_context_release),
          GPUSIM_DRIVER_CALL(cuDevicePrimaryCtxGetState, primary_context_get_state)};
}
