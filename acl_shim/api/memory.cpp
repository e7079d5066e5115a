#include "acl_shim/runtime/memory.h"

#include <cstdint>
#include <limits>

#include "acl_shim/api/functions.h"
#include "acl_shim/runtime/reclaim.h"

namespace acl_shim::api {
namespace {

constexpr std::size_t kGranule = 32;
constexpr std::uint32_t kPolicyHints =
    ACL_MEM_TYPE_LOW_BAND_WIDTH | ACL_MEM_TYPE_HIGH_BAND_WIDTH | ACL_MEM_ACCESS_USER_SPACE_READONLY;

void check_size(std::size_t size) {
  if (size == 0) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "size is 0; expected at least 1 byte");
  }
  if (size > std::numeric_limits<std::size_t>::max() - 2 * kGranule) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "size is ", size, ", which overflows when it is padded");
  }
}

void* allocate(std::size_t size, MemoryKind kind) {
  const auto allocation = std::make_shared<Allocation>(*current_context(), size, kind);
  publish(allocation, Owner::kProgram);
  return allocation->begin();
}

// A policy chooses page sizes, which a GPU's driver does by itself.
void allocate_on_device(void** address, std::size_t size, std::size_t padding,
                        aclrtMemMallocPolicy policy) {
  not_null(address, "devPtr");
  check_size(size);
  if ((static_cast<std::uint32_t>(policy) & ~kPolicyHints) > ACL_MEM_MALLOC_HUGE1G_ONLY_P2P) {
    fail(ACL_ERROR_RT_INVALID_MALLOC_TYPE, "policy is ", static_cast<int>(policy),
         "; expected an aclrtMemMallocPolicy");
  }
  *address = allocate((size + kGranule - 1) / kGranule * kGranule + padding, MemoryKind::kDevice);
}

}  // namespace

void aclrtMalloc(void** devPtr, size_t size, aclrtMemMallocPolicy policy) {
  allocate_on_device(devPtr, size, kGranule, policy);
}

void aclrtMallocCached(void** devPtr, size_t size, aclrtMemMallocPolicy policy) {
  allocate_on_device(devPtr, size, kGranule, policy);
}

void aclrtMallocAlign32(void** devPtr, size_t size, aclrtMemMallocPolicy policy) {
  allocate_on_device(devPtr, size, 0, policy);
}

void aclrtMallocHost(void** hostPtr, size_t size) {
  not_null(hostPtr, "hostPtr");
  check_size(size);
  *hostPtr = allocate(size, MemoryKind::kPinned);
}

void aclrtFree(void* devPtr) { free_memory(devPtr, MemoryKind::kDevice, "devPtr"); }

void aclrtFreeHost(void* hostPtr) { free_memory(hostPtr, MemoryKind::kPinned, "hostPtr"); }

// A GPU has one kind of memory, so every attribute gives the same answer.
void aclrtGetMemInfo(aclrtMemAttr attr, size_t* free, size_t* total) {
  not_null(free, "free");
  not_null(total, "total");
  if (static_cast<std::uint32_t>(attr) > ACL_HBM_MEM_P2P_HUGE1G) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "attr is ", static_cast<int>(attr),
         "; expected an aclrtMemAttr");
  }
  Device& device = current_context()->device;
  release_retired(Urgency::kIfIdle);
  const MemoryInfo info = device.memory_info();
  *free = info.free;
  *total = info.total;
}

}  // namespace acl_shim::api
