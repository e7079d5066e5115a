#include "acl_shim/device/cuda/virtual_memory.h"

#include <algorithm>
#include <mutex>

#include "acl_shim/base/process.h"
#include "acl_shim/device/cuda/driver.h"

namespace acl_shim::cuda {
namespace {

// The runtime API has no virtual memory.
struct Driver {
  decltype(&cuDeviceGet) device{EntryPoint("cuDeviceGet")};
  decltype(&cuDeviceGetAttribute) attribute{EntryPoint("cuDeviceGetAttribute")};
  decltype(&cuMemGetAllocationGranularity) granularity{EntryPoint("cuMemGetAllocationGranularity")};
  decltype(&cuMemAddressReserve) reserve{EntryPoint("cuMemAddressReserve")};
  decltype(&cuMemAddressFree) unreserve{EntryPoint("cuMemAddressFree")};
  decltype(&cuMemCreate) create{EntryPoint("cuMemCreate")};
  decltype(&cuMemRelease) release{EntryPoint("cuMemRelease")};
  decltype(&cuMemMap) map{EntryPoint("cuMemMap")};
  decltype(&cuMemUnmap) unmap{EntryPoint("cuMemUnmap")};
  decltype(&cuMemSetAccess) set_access{EntryPoint("cuMemSetAccess")};
};

const Driver& driver() { return immortal<Driver>(); }

CUdeviceptr to_driver(std::byte* address) { return reinterpret_cast<CUdeviceptr>(address); }

CUmemAllocationProp memory_of(int ordinal) {
  CUmemAllocationProp properties{};
  properties.type = CU_MEM_ALLOCATION_TYPE_PINNED;
  properties.location.type = CU_MEM_LOCATION_TYPE_DEVICE;
  properties.location.id = ordinal;
  return properties;
}

void grant_access(int ordinal, std::byte* address, std::size_t size) {
  const CUmemAccessDesc access{memory_of(ordinal).location, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
  check_driver(driver().set_access(to_driver(address), size, &access, 1), "cuMemSetAccess");
}

}  // namespace

class VirtualMemory::Physical final : public PhysicalMemory {
 public:
  Physical(VirtualMemory& owner, CUmemGenericAllocationHandle handle, std::size_t size)
      : owner_(owner), handle_(handle), size_(size) {}

  // NOLINTNEXTLINE(bugprone-exception-escape): what this undoes has passed the same checks.
  ~Physical() override {
    const std::lock_guard lock(capture_lock());
    const DeviceScope scope(owner_.gpu_.context, std::nothrow);
    driver().release(handle_);
  }

  void map(std::byte* address) override {
    const std::lock_guard lock(capture_lock());
    const DeviceScope scope(owner_.gpu_);
    check_driver(driver().map(to_driver(address), size_, 0, handle_, 0), "cuMemMap");
    try {
      for (const int user : owner_.users_) {
        grant_access(user, address, size_);
      }
      owner_.mappings_[address] = size_;
    } catch (const std::exception&) {
      driver().unmap(to_driver(address), size_);
      throw;
    }
  }

  // NOLINTNEXTLINE(bugprone-exception-escape): what this undoes has passed the same checks.
  void unmap(std::byte* address) noexcept override {
    const std::lock_guard lock(capture_lock());
    const DeviceScope scope(owner_.gpu_.context, std::nothrow);
    driver().unmap(to_driver(address), size_);
    owner_.mappings_.erase(address);
  }

 private:
  VirtualMemory& owner_;
  const CUmemGenericAllocationHandle handle_;
  const std::size_t size_;
};

bool can_map(int ordinal) {
  CUdevice device{};
  check_driver(driver().device(&device, ordinal), "cuDeviceGet");
  int supported = 0;
  check_driver(driver().attribute(&supported,
                                  CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED, device),
               "cuDeviceGetAttribute");
  if (supported == 0) {
    return false;
  }
  const CUmemAllocationProp properties = memory_of(ordinal);
  std::size_t granule = 0;
  check_driver(driver().granularity(&granule, &properties, CU_MEM_ALLOC_GRANULARITY_MINIMUM),
               "cuMemGetAllocationGranularity");
  return kMappingGranule % granule == 0;
}

std::byte* VirtualMemory::reserve(std::size_t size, std::size_t alignment) const {
  const DeviceScope scope(gpu_);
  CUdeviceptr address = 0;
  const CUresult result = driver().reserve(&address, size, alignment, 0, 0);
  if (result == CUDA_ERROR_OUT_OF_MEMORY) {
    return nullptr;
  }
  check_driver(result, "cuMemAddressReserve");
  return reinterpret_cast<std::byte*>(address);
}

// NOLINTNEXTLINE(bugprone-exception-escape): what this undoes has passed the same checks.
void VirtualMemory::unreserve(std::byte* address, std::size_t size) const noexcept {
  const std::lock_guard lock(capture_lock());
  const DeviceScope scope(gpu_.context, std::nothrow);
  driver().unreserve(to_driver(address), size);
}

std::unique_ptr<PhysicalMemory> VirtualMemory::create_physical(std::size_t size) {
  const DeviceScope scope(gpu_);
  const CUmemAllocationProp properties = memory_of(gpu_.ordinal);
  CUmemGenericAllocationHandle handle{};
  const CUresult result = driver().create(&handle, size, &properties, 0);
  if (result == CUDA_ERROR_OUT_OF_MEMORY) {
    return nullptr;
  }
  check_driver(result, "cuMemCreate");
  return std::make_unique<Physical>(*this, handle, size);
}

void VirtualMemory::share_with(int ordinal) {
  const std::lock_guard lock(capture_lock());
  if (std::find(users_.begin(), users_.end(), ordinal) == users_.end()) {
    for (const auto& [address, size] : mappings_) {
      grant_access(ordinal, address, size);
    }
    users_.push_back(ordinal);
  }
}

}  // namespace acl_shim::cuda
