// The driver's virtual memory calls.
#include <cuda.h>

#include <bit>
#include <map>
#include <vector>

#include "gpusim/api/driver.h"
#include "gpusim/text.h"

using namespace gpusim;

namespace {

using Handles = std::map<CUmemGenericAllocationHandle, std::shared_ptr<const PhysicalBlock>>;

// Guarded by the runtime's mutex.
Handles& handles() {
  static Handles& all = *new Handles;
  return all;
}

void insist(bool condition, const char* expected) {
  if (!condition) {
    refuse("virtual-memory", cudaErrorInvalidValue, concat("expected ", expected));
  }
}

void insist_on_granules(uint64_t size) {
  insist(size > 0 && size % kMappingGranule == 0, "a size that is a multiple of the granularity");
}

int device_at(const Runtime& runtime, const CUmemLocation& location) {
  insist(location.type == CU_MEM_LOCATION_TYPE_DEVICE, "a location on a device");
  runtime.check_device(location.id);
  return location.id;
}

int device_of(const Runtime& runtime, const CUmemAllocationProp* properties) {
  require(properties != nullptr);
  insist(properties->type == CU_MEM_ALLOCATION_TYPE_PINNED &&
             properties->requestedHandleTypes == CU_MEM_HANDLE_TYPE_NONE,
         "pinned memory that is not for export");
  return device_at(runtime, properties->location);
}

const std::shared_ptr<const PhysicalBlock>& block_of(CUmemGenericAllocationHandle handle) {
  const auto found = handles().find(handle);
  if (found == handles().end()) {
    refuse("invalid-handle", cudaErrorInvalidValue,
           concat(handle, " is not a live handle of physical memory"));
  }
  return found->second;
}

std::vector<Allocation*> whole_mappings(Runtime& runtime, uint64_t address, uint64_t size) {
  insist_on_granules(size);
  std::vector<Allocation*> mappings;
  for (uint64_t done = 0; done < size; done += mappings.back()->size) {
    Allocation* next = runtime.memory.find(address + done);
    insist(next != nullptr && next->physical != nullptr && next->address == address + done &&
               next->size <= size - done,
           "a range that consists of whole mappings");
    mappings.push_back(next);
  }
  return mappings;
}

CUresult device_get(CUdevice* device, int ordinal) {
  return driver_api("cuDeviceGet", [&](Runtime& runtime) {
    runtime.check_device(ordinal);
    deliver(device, ordinal);
  });
}

CUresult device_get_attribute(int* value, CUdevice_attribute attribute, CUdevice device) {
  return driver_api("cuDeviceGetAttribute", [&](Runtime& runtime) {
    runtime.check_device(device);
    if (attribute != CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED) {
      refuse_unknown("device attribute", attribute, cudaErrorInvalidValue);
    }
    deliver(value, 1);
  });
}

CUresult get_granularity(size_t* granularity, const CUmemAllocationProp* properties,
                         CUmemAllocationGranularity_flags /*option*/) {
  return driver_api("cuMemGetAllocationGranularity", [&](Runtime& runtime) {
    device_of(runtime, properties);
    deliver(granularity, kMappingGranule);
  });
}

// The address is a hint, which the driver is free to ignore.
CUresult address_reserve(CUdeviceptr* address, size_t size, size_t alignment, CUdeviceptr /*hint*/,
                         unsigned long long flags) {
  return driver_api("cuMemAddressReserve", [&](Runtime& runtime) {
    require(address != nullptr);
    insist_on_granules(size);
    insist(alignment == 0 || std::has_single_bit(alignment), "an alignment that is a power of two");
    insist(flags == 0, "no flags");
    *address = runtime.memory.reserve_addresses(size, std::max(alignment, kMappingGranule));
    require(*address != 0, cudaErrorMemoryAllocation);
  });
}

CUresult address_free(CUdeviceptr address, size_t size) {
  return driver_api("cuMemAddressFree", [&](Runtime& runtime) {
    const auto [start, reserved] = runtime.memory.reservation_at(address);
    insist(start != 0 && start == address && reserved == size,
           "the start and size of a reservation");
    insist(!runtime.memory.overlaps_allocation(address, size), "a reservation with no mappings");
    runtime.memory.free_addresses(address);
  });
}

CUresult create(CUmemGenericAllocationHandle* handle, size_t size,
                const CUmemAllocationProp* properties, unsigned long long flags) {
  return driver_api("cuMemCreate", [&](Runtime& runtime) {
    require(handle != nullptr);
    insist_on_granules(size);
    insist(flags == 0, "no flags");
    runtime.check_unlisted_unsafe_call();
    auto block = runtime.memory.create_physical(size, device_of(runtime, properties));
    require(block != nullptr, cudaErrorMemoryAllocation);
    static CUmemGenericAllocationHandle latest = 0;
    *handle = ++latest;
    handles()[*handle] = std::move(block);
  });
}

CUresult release(CUmemGenericAllocationHandle handle) {
  return driver_api("cuMemRelease", [&](Runtime& runtime) {
    block_of(handle);
    runtime.check_unlisted_unsafe_call();
    handles().erase(handle);
  });
}

CUresult map(CUdeviceptr address, size_t size, size_t offset, CUmemGenericAllocationHandle handle,
             unsigned long long flags) {
  return driver_api("cuMemMap", [&](Runtime& runtime) {
    const auto& block = block_of(handle);
    insist(offset == 0 && size == block->size, "an offset of 0, and the size of the handle");
    insist(flags == 0, "no flags");
    const auto [start, reserved] = runtime.memory.reservation_at(address);
    insist(start != 0 && address % kMappingGranule == 0 && size <= reserved - (address - start),
           "an aligned range within one reservation");
    insist(!runtime.memory.overlaps_allocation(address, size), "a range that is not mapped");
    runtime.check_unlisted_unsafe_call();
    require(runtime.memory.map(address, block), cudaErrorMemoryAllocation);
  });
}

// It does not wait for the device, as seen on an H200.
CUresult unmap(CUdeviceptr address, size_t size) {
  return driver_api("cuMemUnmap", [&](Runtime& runtime) {
    runtime.check_unlisted_unsafe_call();
    for (const Allocation* mapping : whole_mappings(runtime, address, size)) {
      runtime.memory.release(*mapping);
    }
  });
}

CUresult set_access(CUdeviceptr address, size_t size, const CUmemAccessDesc* grants, size_t count) {
  return driver_api("cuMemSetAccess", [&](Runtime& runtime) {
    require(grants != nullptr && count > 0);
    runtime.check_unlisted_unsafe_call();
    for (Allocation* mapping : whole_mappings(runtime, address, size)) {
      for (size_t index = 0; index < count; ++index) {
        const int device = device_at(runtime, grants[index].location);
        insist(device == mapping->device || are_peers(device, mapping->device),
               "the memory's own device, or one of its peers");
        if (grants[index].flags == CU_MEM_ACCESS_FLAGS_PROT_READWRITE) {
          mapping->access |= device_bit(device);
        } else if (grants[index].flags == CU_MEM_ACCESS_FLAGS_PROT_NONE) {
          mapping->access &= ~device_bit(device);
        } else {
          refuse("unknown-call", cudaErrorNotSupported, "read-only mappings are not simulated");
        }
      }
    }
  });
}

CUresult pointer_get_attribute(void* value, CUpointer_attribute attribute, CUdeviceptr address) {
  return driver_api("cuPointerGetAttribute", [&](Runtime& runtime) {
    const Allocation* found = runtime.memory.find(address);
    require(found != nullptr);
    const auto [begin, size] = found->physical != nullptr ? runtime.memory.reservation_at(address)
                                                          : std::pair(found->address, found->size);
    if (attribute == CU_POINTER_ATTRIBUTE_RANGE_START_ADDR) {
      deliver(static_cast<CUdeviceptr*>(value), begin);
    } else if (attribute == CU_POINTER_ATTRIBUTE_RANGE_SIZE) {
      deliver(static_cast<size_t*>(value), size);
    } else {
      refuse_unknown("pointer attribute", attribute);
    }
  });
}

}  // namespace

DriverCalls gpusim::virtual_memory_calls() {
  return {GPUSIM_DRIVER_CALL(cuDeviceGet, device_get),
          GPUSIM_DRIVER_CALL(cuDeviceGetAttribute, device_get_attribute),
          GPUSIM_DRIVER_CALL(cuMemGetAllocationGranularity, get_granularity),
          GPUSIM_DRIVER_CALL(cuMemAddressReserve, address_reserve),
          GPUSIM_DRIVER_CALL(cuMemAddressFree, address_free),
          GPUSIM_DRIVER_CALL(cuMemCreate, create),
          GPUSIM_DRIVER_CALL(cuMemRelease, release),
          GPUSIM_DRIVER_CALL(cuMemMap, map),
          GPUSIM_DRIVER_CALL(cuMemUnmap, unmap),
          GPUSIM_DRIVER_CALL(cuMemSetAccess, set_access),
          GPUSIM_DRIVER_CALL(cuPointerGetAttribute, pointer_get_attribute)};
}
