#include <cstring>
#include <mutex>
#include <set>
#include <vector>

#include "acl_shim/base/error.h"
#include "acl_shim/device/cuda/dispatch.h"
#include "acl_shim/device/cuda/free_queue.h"
#include "acl_shim/device/cuda/hardware_queues.h"
#include "acl_shim/device/cuda/kernel_loading.h"
#include "acl_shim/device/cuda/lowering.h"
#include "acl_shim/device/cuda/memory.h"
#include "acl_shim/device/cuda/pinning.h"
#include "acl_shim/device/cuda/preload.h"
#include "acl_shim/device/cuda/queue.h"
#include "acl_shim/device/cuda/stale_pins.h"
#include "acl_shim/device/cuda/virtual_memory.h"
#include "acl_shim/device/visibility.h"

namespace acl_shim::cuda {
namespace {

// All kernels are compiled alike, so one shows whether the GPU can run them.
Gpu open_gpu(Gpu gpu) {
  gpu.context = open_primary_context(gpu.ordinal);
  const DeviceScope scope(gpu);
  const cudaError_t status = launch(StoreTask{}, launch_target(gpu, nullptr, LaunchMode::kLoad));
  if (status == cudaErrorUnsupportedPtxVersion || status == cudaErrorNoKernelImageForDevice) {
    fail(ACL_ERROR_RT_NO_DEVICE, "this build has no code that the GPU and its driver can run (",
         cudaGetErrorString(cudaGetLastError()),
         "); update the driver, or rebuild with this GPU in CMAKE_CUDA_ARCHITECTURES");
  }
  check(status, "loading a kernel");
  return gpu;
}

class CudaDevice final : public Device {
 public:
  explicit CudaDevice(const Gpu& gpu) : gpu_(gpu), virtual_memory_(gpu) {
    const DeviceScope scope(gpu_);
    check(cudaDeviceGetStreamPriorityRange(&lowest_priority_, &highest_priority_),
          "cudaDeviceGetStreamPriorityRange");
  }

  MemoryInfo memory_info() override {
    const DeviceScope scope(gpu_);
    MemoryInfo info{};
    check(cudaMemGetInfo(&info.free, &info.total), "cudaMemGetInfo");
    return info;
  }

  std::byte* allocate(std::size_t size, MemoryKind kind) override {
    const DeviceScope scope(gpu_);
    return cuda::allocate(size, kind);
  }

  bool release(std::byte* address, std::size_t /*size*/, MemoryKind kind,
               Waiting waiting) noexcept override {
    return try_release(release_waits_for(gpu_.context, kind), waiting, [&] {
      const DeviceScope scope(gpu_.context, std::nothrow);
      cuda::release(address, kind);
    });
  }

  void finish_releases(Waiting waiting) noexcept override { cuda::finish_releases(waiting); }

  void drop_caches() noexcept override {
    {
      const std::lock_guard lock(mutex_);
      spare_queues_.clear();
    }
    of_gpu<HardwareQueues>(gpu_).drop_loop_streams();
    drop_relay();
  }

  std::byte* reserve(std::size_t size, std::size_t alignment) override {
    return virtual_memory_.reserve(size, alignment);
  }

  void unreserve(std::byte* address, std::size_t size) noexcept override {
    virtual_memory_.unreserve(address, size);
  }

  std::unique_ptr<PhysicalMemory> create_physical(std::size_t size) override {
    return virtual_memory_.create_physical(size);
  }

  void pin(std::byte* address, std::size_t size, bool mapped) override {
    const DeviceScope scope(gpu_);
    cuda::pin(address, size, mapped);
  }

  void unpin(std::byte* address) noexcept override {
    const DeviceScope scope(gpu_.context, std::nothrow);
    cuda::unpin(address);
  }

  void enable_peer_access(Device& peer) override {
    auto& owner = static_cast<CudaDevice&>(peer);
    const DeviceScope scope(gpu_);
    link_gpus_until(nullptr);
    owner.virtual_memory_.share_with(gpu_.ordinal);
    const std::lock_guard lock(capture_lock());
    const cudaError_t status = cudaDeviceEnablePeerAccess(owner.gpu_.ordinal, 0);
    if (!succeeded(status) && status != cudaErrorPeerAccessAlreadyEnabled) {
      fail_call(status, "cudaDeviceEnablePeerAccess");
    }
  }

  std::unique_ptr<Queue> create_queue(std::uint32_t priority,
                                      FailureHandler /*on_failure*/) override {
    const int range = lowest_priority_ - highest_priority_;
    return std::make_unique<CudaQueue>(
        gpu_, highest_priority_ + static_cast<int>(priority * range / kLowestPriority));
  }

  // CUDA's own blocking copies and memsets may return before the data lands. Each caller gets a
  // queue to itself, so that threads do not wait for each other's transfers.
  void run_all(std::span<const Task> tasks) override {
    std::unique_lock lock(mutex_);
    std::unique_ptr<Queue> queue;
    if (!spare_queues_.empty()) {
      queue = std::move(spare_queues_.back());
      spare_queues_.pop_back();
    }
    lock.unlock();
    const auto create = [this] { return create_queue(0, {}); };
    queue = find_free_queue(queue ? std::move(queue) : create(), create);
    try {
      for (const Task& task : tasks) {
        queue->submit(task);
      }
      queue->synchronize();
    } catch (const std::exception&) {
      settle(*queue);
      throw;
    }
    lock.lock();
    spare_queues_.push_back(std::move(queue));
  }

  std::unique_ptr<DeviceGraph> lower(const TaskGraph& task_graph) override {
    return cuda::lower(task_graph, gpu_);
  }

 private:
  const Gpu gpu_;
  VirtualMemory virtual_memory_;
  int lowest_priority_ = 0;
  int highest_priority_ = 0;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Queue>> spare_queues_;
};

class CudaBackend final : public Backend {
 public:
  // Fails unless at least one GPU can be used. Those that are too old are left out.
  explicit CudaBackend(ListGpuCode* programs_code) : programs_code_(programs_code) {
    const int count = count_gpus();
    const std::set<int> with_sass{ACL_SHIM_GPUS_WITH_SASS};
    bool may_need_ptx = false;
    std::string too_old;
    for (int ordinal = 0; ordinal < count; ++ordinal) {
      cudaDeviceProp properties{};
      check(cudaGetDeviceProperties(&properties, ordinal), "cudaGetDeviceProperties");
      const int capability = capability_of(properties);
      const std::string name = concat(properties.name, ", sm_", capability);
      if (capability < kOldestCapability) {
        too_old = name;
        continue;
      }
      may_need_ptx = may_need_ptx || !with_sass.contains(capability);
      gpus_.push_back({ordinal, properties.multiProcessorCount, nullptr});
      names_.push_back(concat("CUDA device ", ordinal, " (", name, ")"));
      properties_.push_back({std::to_array(properties.uuid.bytes), properties.multiProcessorCount,
                             static_cast<std::int64_t>(properties.totalGlobalMem),
                             properties.l2CacheSize, properties.warpSize});
    }
    if (gpus_.empty()) {
      fail(ACL_ERROR_RT_NO_DEVICE, "the GPU (", too_old, ") is older than sm_", kOldestCapability);
    }
    int driver = 0;
    check(cudaDriverGetVersion(&driver), "cudaDriverGetVersion");
    if (may_need_ptx && driver < CUDART_VERSION) {
      require_code_that_runs();
    }
  }

  int device_count() override { return static_cast<int>(gpus_.size()); }
  std::string device_name(int ordinal) override { return names_.at(ordinal); }
  DeviceProperties properties(int ordinal) override { return properties_.at(ordinal); }

  std::optional<std::size_t> workspace_for(const Task& task) override {
    return task_workspace(task);
  }

  bool can_map(int ordinal) override { return cuda::can_map(gpus_.at(ordinal).ordinal); }

  bool can_access_peer(int ordinal, int other_ordinal) override {
    int can = 0;
    check(cudaDeviceCanAccessPeer(&can, gpus_.at(ordinal).ordinal, gpus_.at(other_ordinal).ordinal),
          "cudaDeviceCanAccessPeer");
    return can != 0;
  }

  std::unique_ptr<Device> open(int ordinal) override {
    try {
      const bool was_in_use = has_primary_context(gpus_.at(ordinal).ordinal);
      const Gpu gpu = open_gpu(gpus_.at(ordinal));
      enrol_for_preload(gpu, programs_code_, was_in_use);
      return std::make_unique<CudaDevice>(gpu);
    } catch (const Error& error) {
      fail(ACL_ERROR_RT_DEV_SETUP_ERROR, names_.at(ordinal), " cannot be opened: ", error.what());
    }
  }

 private:
  // A driver that is older than the toolkit cannot compile its PTX. Finding out opens a GPU: the
  // first visible one that can be opened.
  void require_code_that_runs() {
    for (const int index : read_visibility(device_count()).ordinals) {
      try {
        open_gpu(gpus_[index]);
        return;
      } catch (const Error& error) {
        if (error.code() == ACL_ERROR_RT_NO_DEVICE) {
          throw;
        }
      }
    }
  }

  static int count_gpus() {
    int count = 0;
    const cudaError_t status = cudaGetDeviceCount(&count);
    if (succeeded(status) && count > 0) {
      return count;
    }
    if (status == cudaSuccess || status == cudaErrorNoDevice) {
      fail(ACL_ERROR_RT_NO_DEVICE, "the NVIDIA driver shows no GPU");
    }
    int driver = 0;
    if (status == cudaErrorStubLibrary ||
        (succeeded(cudaDriverGetVersion(&driver)) && driver == 0)) {
      fail(ACL_ERROR_RT_NO_DEVICE, "no NVIDIA driver is installed");
    }
    if (status == cudaErrorInsufficientDriver) {
      fail(ACL_ERROR_RT_NO_DEVICE, "the NVIDIA driver supports CUDA ", driver / 1000,
           ", and this build needs CUDA ", CUDART_VERSION / 1000);
    }
    fail_call(status, "cudaGetDeviceCount");
  }

  ListGpuCode* const programs_code_;
  std::vector<Gpu> gpus_;  // With no contexts.
  std::vector<std::string> names_;
  std::vector<DeviceProperties> properties_;
};

}  // namespace
}  // namespace acl_shim::cuda

extern "C" __attribute__((visibility("default"))) acl_shim::Backend* aclshim_open_cuda_backend(
    const char* version, acl_shim::ListGpuCode* programs_code, std::string* reason) {
  if (std::strcmp(version, ACL_SHIM_VERSION) != 0) {
    *reason = acl_shim::concat("the CUDA module is version " ACL_SHIM_VERSION ", not ", version);
    return nullptr;
  }
  try {
    return new acl_shim::cuda::CudaBackend(programs_code);
  } catch (const acl_shim::Error& error) {
    *reason = error.what();
    return nullptr;
  }
}

static_assert(std::is_same_v<decltype(aclshim_open_cuda_backend), acl_shim::OpenBackend>);
