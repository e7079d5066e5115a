#include "acl_shim/device/cuda/custom.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <set>
#include <shared_mutex>
#include <span>
#include <string_view>
#include <tuple>
#include <utility>

#include "acl_shim/base/process.h"
#include "acl_shim/device/cuda/driver.h"
#include "acl_shim/device/cuda/kernel_output.h"
#include "acl_shim/device/cuda/memory.h"
#include "acl_shim/device/cuda/queue.h"
#include "core/tasks/custom.h"

namespace acl_shim::cuda {
namespace {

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
    const std::size_t claim_bytes = slots * sizeof(std::uint32_t);
    Buffer scratch = make_buffer(slots * ascendc::kLocalBytes + claim_bytes, MemoryKind::kDevice,
                                 "the local memory of Ascend C kernels");
    std::byte* claims = scratch.get() + slots * ascendc::kLocalBytes;
    CudaQueue queue(gpu, 0);
    queue.submit(FillTask{claims, claim_bytes, MemoryKind::kDevice, 0});
    queue.synchronize();
    memory.claims = reinterpret_cast<std::uint32_t*>(claims);
    memory.scratch = reinterpret_cast<std::uint8_t*>(scratch.release());
  }
  return memory;
}

bool prints(const ascendc::GpuCode& code) {
  return std::ranges::any_of(std::span(code.entries, code.entry_count), [](const auto& entry) {
    return std::string_view(entry.symbol) == ascendc::kAttachOutput;
  });
}

void attach_output(CUfunction attach, const Gpu& gpu) {
  ascendc::OutputChannel channel = output_channel(gpu);
  void* addresses[] = {&channel};
  CudaQueue queue(gpu, 0);
  queue.use([&](cudaStream_t stream) {
    check_driver(
        immortal<ModuleCalls>().launch(attach, 1, 1, 1, 1, 1, 1, 0, stream, addresses, nullptr),
        "cuLaunchKernel");
  });
  queue.synchronize();
}

class LoadedKernels {
 public:
  const LoadedKernel& get(const CustomKernel& kernel, const Gpu& gpu) {
    const std::pair key(&kernel, gpu.ordinal);
    if (const LoadedKernel* known = find(key)) {
      return *known;
    }
    const std::lock_guard one_at_a_time(loading_);
    if (const LoadedKernel* known = find(key)) {
      return *known;
    }
    const LoadedKernel loaded = load(kernel, gpu);
    const std::lock_guard lock(mutex_);
    return kernels_.emplace(key, loaded).first->second;
  }

 private:
  using Key = std::pair<const CustomKernel*, int>;

  const LoadedKernel* find(const Key& key) {
    const std::shared_lock lock(mutex_);
    const auto found = kernels_.find(key);
    return found != kernels_.end() ? &found->second : nullptr;
  }

  LoadedKernel load(const CustomKernel& kernel, const Gpu& gpu) {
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
    const auto& calls = immortal<ModuleCalls>();
    LoadedKernel loaded{};
    if (kernel.gpu_entry->has_local_buffers) {
      LocalMemory& memory = local_memory_[gpu.ordinal];
      memory = memory.shared_bytes > 0 ? memory : make_local_memory(gpu);
      loaded.memory = memory;
    }
    std::unique_lock no_captures(capture_lock());
    check_driver(calls.find(&loaded.function, module_of(kernel, gpu), kernel.gpu_entry->symbol),
                 "cuModuleGetFunction");
    check_driver(
        calls.set_attribute(loaded.function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
                            static_cast<int>(loaded.memory.shared_bytes)),
        "cuFuncSetAttribute");
    if (CUmodule module = module_of(kernel, gpu);
        prints(*kernel.code.gpu_code) && !attached_.contains(module)) {
      CUfunction attach = nullptr;
      check_driver(calls.find(&attach, module, ascendc::kAttachOutput), "cuModuleGetFunction");
      no_captures.unlock();
      attach_output(attach, gpu);
      attached_.insert(module);
    }
    return loaded;
  }

  CUmodule module_of(const CustomKernel& kernel, const Gpu& gpu) {
    const std::pair key(kernel.code.gpu_code, gpu.ordinal);
    if (!modules_.contains(key)) {
      CUmodule module = nullptr;
      const CUresult result = immortal<ModuleCalls>().load(&module, key.first->fat_binary);
      if (result == CUDA_ERROR_UNSUPPORTED_PTX_VERSION || result == CUDA_ERROR_NO_BINARY_FOR_GPU) {
        fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, kernel.name,
             " has no code that this GPU and its driver can run; update the driver, or rebuild "
             "with this GPU in ACL_SHIM_ASCENDC_GPUS");
      }
      check_driver(result, "cuModuleLoadData");
      modules_.emplace(key, module);
      warn_of_cuda_printf(kernel);
    }
    return modules_.at(key);
  }

  std::shared_mutex mutex_;
  std::map<Key, LoadedKernel> kernels_;

  std::mutex loading_;
  std::map<std::pair<const ascendc::GpuCode*, int>, CUmodule> modules_;
  std::set<CUmodule> attached_;
  std::map<int, LocalMemory> local_memory_;
};

}  // namespace

void load_custom_kernel(const CustomTask& task, const Gpu& gpu) {
  immortal<LoadedKernels>().get(task.launch->kernel, gpu);
}

void queue_custom_kernel(const CustomTask& task, const Gpu& gpu, cudaStream_t stream) {
  const CustomLaunch& launch = *task.launch;
  const auto& [function, memory] = immortal<LoadedKernels>().get(launch.kernel, gpu);
  flush_kernel_output();  // It makes room in a program that seldom waits.
  ascendc::Launch parameters = launch.parameters;
  parameters.fault = task.fault;
  parameters.shared_bytes = memory.shared_bytes;
  parameters.scratch = memory.scratch;
  parameters.scratch_claims = memory.claims;
  parameters.scratch_slots = gpu.multiprocessor_count;
  // With no local buffers there is no vector call, and so nothing for workers to do.
  const unsigned threads = memory.shared_bytes > 0 ? ascendc::kWorkers + 1 : 1;
  void* addresses[] = {&parameters, const_cast<std::max_align_t*>(launch.arguments.data())};
  check_driver(immortal<ModuleCalls>().launch(function, parameters.cores, 1, 1, threads, 1, 1,
                                              memory.shared_bytes, stream, addresses, nullptr),
               "cuLaunchKernel");
}

}  // namespace acl_shim::cuda
