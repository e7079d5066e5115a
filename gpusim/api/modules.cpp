// The driver's calls that load a fat binary from memory, and launch its kernels.
#include <deque>

#include "gpusim/api/driver.h"
#include "gpusim/text.h"

using namespace gpusim;

// The driver's handles point to these.
struct CUmod_st {
  Binary binary;
  int device;
  std::map<std::string, CUfunction> functions{};
};

// Its address stands for a host stub.
struct CUfunc_st {
  int device;
};

namespace {

// Guarded by the runtime's mutex.
struct LoadedModules {
  std::deque<CUmod_st> modules;
  std::deque<CUfunc_st> functions;
};

LoadedModules& loaded_modules() {
  static LoadedModules& all = *new LoadedModules;
  return all;
}

CUresult module_load_data(CUmodule* module, const void* image) {
  return driver_api("cuModuleLoadData", [&](Runtime& runtime) {
    require(module != nullptr && image != nullptr);
    runtime.contexts.require_current();
    runtime.check_unlisted_unsafe_call();
    CUmod_st loaded{{image, nullptr}, Runtime::current_device()};
    runtime.binaries.module_of(loaded.binary);
    runtime.check_module(loaded.binary);
    runtime.streams.wait_to_load(loaded.device, "a module");
    ++runtime.counters.kernel_loads;
    runtime.printf_buffers[loaded.device].flush();
    *module = &loaded_modules().modules.emplace_back(std::move(loaded));
  });
}

CUresult module_get_function(CUfunction* function, CUmodule module, const char* name) {
  return driver_api("cuModuleGetFunction", [&](Runtime& runtime) {
    require(function != nullptr && module != nullptr && name != nullptr);
    runtime.contexts.require_current();
    runtime.check_unlisted_unsafe_call();
    CUfunction& known = module->functions[name];
    if (known == nullptr) {
      known = &loaded_modules().functions.emplace_back(CUfunc_st{module->device});
      runtime.binaries.add_kernel(module->binary, known, name);
    }
    *function = known;
    if (Kernel& kernel = runtime.load_kernel(*function); !runtime.options.decode_late) {
      runtime.binaries.decode(kernel);
    }
  });
}

// The rest are the runtime's calls, which check all else.
template <class Call>
CUresult through_runtime(Call call) {
  const cudaError_t earlier = Runtime::last_error();
  const cudaError_t code = call();
  Runtime::last_error() = earlier;
  return static_cast<CUresult>(code);
}

// The two APIs number the attributes alike.
CUresult function_set_attribute(CUfunction function, CUfunction_attribute attribute, int value) {
  const CUresult checked = driver_api("cuFuncSetAttribute",
                                      [](Runtime& runtime) { runtime.contexts.require_current(); });
  return checked != CUDA_SUCCESS ? checked : through_runtime([&] {
    return cudaFuncSetAttribute(function, static_cast<cudaFuncAttribute>(attribute), value);
  });
}

CUresult launch_function(CUfunction function, unsigned grid_x, unsigned grid_y, unsigned grid_z,
                         unsigned block_x, unsigned block_y, unsigned block_z,
                         unsigned shared_bytes, CUstream stream, void** arguments, void** extra) {
  const CUresult checked = driver_api("cuLaunchKernel", [&](Runtime& runtime) {
    runtime.contexts.require_current();
    runtime.binaries.kernel(function);
    if (extra != nullptr) {
      refuse("unknown-call", cudaErrorNotSupported, "arguments in one buffer are not simulated");
    }
    if (function->device != Runtime::current_device()) {
      refuse("wrong-device", cudaErrorInvalidResourceHandle,
             concat("the function was loaded on device ", function->device,
                    ", and the current one is ", Runtime::current_device()));
    }
  });
  return checked != CUDA_SUCCESS ? checked : through_runtime([&] {
    return cudaLaunchKernel(function, {grid_x, grid_y, grid_z}, {block_x, block_y, block_z},
                            arguments, shared_bytes, stream);
  });
}

}  // namespace

DriverCalls gpusim::module_calls() {
  return {GPUSIM_DRIVER_CALL(cuModuleLoadData, module_load_data),
          GPUSIM_DRIVER_CALL(cuModuleGetFunction, module_get_function),
          GPUSIM_DRIVER_CALL(cuFuncSetAttribute, function_set_attribute),
          GPUSIM_DRIVER_CALL(cuLaunchKernel, launch_function)};
}
