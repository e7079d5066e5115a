#include "acl_shim/device/cuda/custom.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <shared_mutex>
#include <span>
#include <string_view>
#include <utility>

#include "acl_shim/base/process.h"
#include "acl_shim/device/cuda/activity.h"
#include "acl_shim/device/cuda/driver.h"
#include "acl_shim/device/cuda/kernel_output.h"
#include "acl_shim/device/cuda/memory.h"
#include "core/tasks/custom.h"

namespace acl_shim::cuda {
namespace {

// No other kernel can stand in for the program's, so its launch waits longer before it fails.
constexpr std::chrono::seconds kLaunchPatience(5);

// The runtime API can load code from memory only from CUDA 12.8 on.
struct ModuleCalls {
  decltype(&cuModuleLoadData) load{EntryPoint("cuModuleLoadData")};
  decltype(&cuModuleGetFunction) find{EntryPoint("cuModuleGetFunction")};
  decltype(&cuFuncSetAttribute) set_attribute{EntryPoint("cuFuncSetAttribute")};
  decltype(&cuLaunchKernel) launch{EntryPoint("cuLaunchKernel")};
};

// How one GPU provides a core's local memory.
struct LocalMemory {
  std::uint32_t shared_bytes = 0;
  std::uint8_t* scratch = nullptr;
  std::uint32_t* claims = nullptr;
};

struct LoadedKernel {
  CUfunction function;
  LocalMemory memory;
};

LocalMemory make_local_memory(const Gpu& gpu) {
  int most = 0;
  check(cudaDeviceGetAttribute(&most, cudaDevAttrMaxSharedMemoryPerBlockOptin, gpu.ordinal),
        "cudaDeviceGetAttribute");
  LocalMemory memory{std::min(most - ascendc::kMaxStaticSharedBytes, ascendc::kLocalBytes)};
  if (memory.shared_bytes < ascendc::kLocalBytes) {
    const std::size_t slots = gpu.multiprocessor_count;
    Buffer scratch = make_zeroed_buffer(slots * (ascendc::kLocalBytes + sizeof(std::uint32_t)),
                                        "the local memory of Ascend C kernels");
    memory.claims = reinterpret_cast<std::uint32_t*>(scratch.get() + slots * ascendc::kLocalBytes);
    memory.scratch = reinterpret_cast<std::uint8_t*>(scratch.release());
  }
  return memory;
}

void attach_output(CUfunction attach, const Gpu& gpu) {
  ascendc::OutputChannel channel = output_channel(gpu);
  void* addresses[] = {&channel};
  const OwnedStream stream = make_stream(0);
  check_driver(
      immortal<ModuleCalls>().launch(attach, 1, 1, 1, 1, 1, 1, 0, stream.get(), addresses, nullptr),
      "cuLaunchKernel");
  check(cudaStreamSynchronize(stream.get()), "cudaStreamSynchronize");
}

// Those of one GPU.
class LoadedKernels {
 public:
  explicit LoadedKernels(const Gpu& gpu) : gpu_(gpu) {}

  // Null before its first launch.
  const LoadedKernel* find(const CustomKernel& kernel) {
    const std::shared_lock lock(mutex_);
    const auto found = launched_.find(&kernel);
    return found != launched_.end() ? &found->second : nullptr;
  }

  const LoadedKernel& get(const CustomKernel& kernel) {
    if (const LoadedKernel* found = find(kernel)) {
      return *found;
    }
    const LoadedKernel loaded = ready_for_launch(kernel);
    const std::lock_guard lock(mutex_);
    return launched_.emplace(&kernel, loaded).first->second;
  }

  bool load(const ascendc::GpuCode& code, std::chrono::milliseconds patience) {
    const WaitLock nothing_starts = hold_off_open_ended_work();
    if (!modules_.contains(&code) && finish_open_ended_work(gpu_.context, patience)) {
      modules_.emplace(&code, load_module(code));
    }
    return modules_.contains(&code);
  }

 private:
  struct Module {
    std::map<const ascendc::GpuEntry*, CUfunction> functions;  // None if the GPU cannot run it.
    bool has_been_launched = false;
  };

  LoadedKernel ready_for_launch(const CustomKernel& kernel) {
    if (kernel.gpu_entry == nullptr && kernel.code.gpu_code->entry_count > 0) {
      fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, kernel.name,
           " is not in its file's GPU code; expected nvcc and the host compiler to see the same "
           "kernels, with the same types");
    }
    if (kernel.gpu_entry == nullptr) {
      fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, kernel.name,
           " has no GPU code; build it where the CUDA toolkit is installed, or set "
           "ACL_SHIM_DEVICE=cpu");
    }
    const WaitLock nothing_starts = hold_off_open_ended_work();
    if (!load(*kernel.code.gpu_code, kLaunchPatience)) {
      fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, kernel.name,
           " cannot be loaded while a looping model or another Ascend C kernel keeps running; "
           "open its library before that starts, and rebuild it if an earlier acl-shim built it");
    }
    Module& module = modules_.at(kernel.code.gpu_code);
    if (module.functions.empty()) {
      fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, kernel.name,
           " has no code that this GPU and its driver can run; update the driver, or rebuild "
           "with this GPU in ACL_SHIM_ASCENDC_GPUS");
    }
    if (!std::exchange(module.has_been_launched, true)) {
      warn_of_cuda_printf(kernel);
    }
    const LoadedKernel loaded{module.functions.at(kernel.gpu_entry),
                              kernel.gpu_entry->has_local_buffers ? local_memory_ : LocalMemory{}};
    check_driver(immortal<ModuleCalls>().set_attribute(
                     loaded.function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
                     static_cast<int>(loaded.memory.shared_bytes)),
                 "cuFuncSetAttribute");
    return loaded;
  }

  Module load_module(const ascendc::GpuCode& code) {
    const auto& calls = immortal<ModuleCalls>();
    Module module;
    std::unique_lock no_captures(capture_lock());
    CUmodule handle = nullptr;
    const CUresult result = calls.load(&handle, code.fat_binary);
    if (result == CUDA_ERROR_UNSUPPORTED_PTX_VERSION || result == CUDA_ERROR_NO_BINARY_FOR_GPU) {
      return module;
    }
    check_driver(result, "cuModuleLoadData");
    for (const ascendc::GpuEntry& entry : std::span(code.entries, code.entry_count)) {
      check_driver(calls.find(&module.functions[&entry], handle, entry.symbol),
                   "cuModuleGetFunction");
    }
    no_captures.unlock();
    for (const auto& [entry, function] : module.functions) {
      if (entry->has_local_buffers && local_memory_.shared_bytes == 0) {
        local_memory_ = make_local_memory(gpu_);
      }
      if (std::string_view(entry->symbol) == ascendc::kAttachOutput) {
        attach_output(function, gpu_);
      }
    }
    return module;
  }

  const Gpu gpu_;
  std::shared_mutex mutex_;
  std::map<const CustomKernel*, LoadedKernel> launched_;
  // Guarded by hold_off_open_ended_work().
  std::map<const ascendc::GpuCode*, Module> modules_;
  LocalMemory local_memory_;
};

}  // namespace

bool load_custom_code(const ascendc::GpuCode& code, const Gpu& gpu,
                      std::chrono::milliseconds patience) {
  return of_gpu<LoadedKernels>(gpu).load(code, patience);
}

void queue_custom_kernel(const CustomTask& task, const TaskTarget& target) {
  const CustomLaunch& launch = *task.launch;
  auto& kernels = of_gpu<LoadedKernels>(target.on);
  if (target.needs_load != nullptr) {
    *target.needs_load = kernels.find(launch.kernel) == nullptr;
    return;
  }
  const auto& [function, memory] = kernels.get(launch.kernel);
  if (target.mode == LaunchMode::kLoad) {
    return;
  }
  flush_kernel_output();  // It makes room in a program that seldom waits.
  ascendc::Launch parameters = launch.parameters;
  parameters.fault = task.fault;
  parameters.shared_bytes = memory.shared_bytes;
  parameters.scratch = memory.scratch;
  parameters.scratch_claims = memory.claims;
  parameters.scratch_slots = target.multiprocessor_count;
  // With no local buffers there is no vector call, and so nothing for workers to do.
  const unsigned threads = memory.shared_bytes > 0 ? ascendc::kWorkers + 1 : 1;
  void* addresses[] = {&parameters, const_cast<std::max_align_t*>(launch.arguments.data())};
  check_driver(
      immortal<ModuleCalls>().launch(function, parameters.cores, 1, 1, threads, 1, 1,
                                     memory.shared_bytes, target.stream, addresses, nullptr),
      "cuLaunchKernel");
}

}  // namespace acl_shim::cuda
