// The driver's calls that load a fat binary from memory, and launch its kernels.
#include <deque>

#include "gpusim/api/driver.h"

using namespace gpusim;

// The driver's handles point to these. A function's address stands for a host stub.
struct CUfunc_st {
  int device;
};

struct CUmod_st {
  Binary binary;
  int device;
  std::map<std::string, CUfunc_st> functions{};
};

namespace {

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
    static auto& modules = *new std::deque<CUmod_st>;
    *module = &modules.emplace_back(std::move(loaded));
  });
}

CUresult module_get_function(CUfunction* function, CUmodule module, const char* name) {
  return driver_api("cuModuleGetFunction", [&](Runtime& runtime) {
    require(function != nullptr && module != nullptr && name != nullptr);
    runtime.contexts.require_current();
    runtime.check_unlisted_unsafe_call();
    const auto [entry, is_new] = module->functions.try_emplace(name, CUfunc_st{module->device});
    *function = &entry->second;
    if (is_new) {
      runtime.binaries.add_kernel(module->binary, *function, name);
    }
    if (Kernel& kernel = runtime.load_kernel(*function); !runtime.options.decode_late) {
      runtime.binaries.decode(kernel);
    }
  });
}

// After the driver's own checks, the runtime's call checks all else.
template <class Call>
CUresult through_runtime(CUresult checked, Call call) {
  return checked != CUDA_SUCCESS ? checked : static_cast<CUresult>(keeping_last_error(call));
}

// The two APIs number the attributes alike.
CUresult function_set_attribute(CUfunction function, CUfunction_attribute attribute, int value) {
  const CUresult checked = driver_api("cuFuncSetAttribute",
                                      [](Runtime& runtime) { runtime.contexts.require_current(); });
  return through_runtime(checked, [&] {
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
    Runtime::require_current_device("the function was loaded on", function->device);
  });
  return through_runtime(checked, [&] {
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
