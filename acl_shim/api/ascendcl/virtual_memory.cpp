#include "acl_shim/runtime/memory/virtual_memory.h"

#include <algorithm>
#include <bit>
#include <cstdint>

#include "acl_shim/api/ascendcl/checks.h"
#include "acl_shim/api/functions.h"
#include "acl_shim/runtime/context/default_device.h"

namespace acl_shim::api {
namespace {

// Far more than any address space, and small enough that no sum overflows.
constexpr std::size_t kMaxVirtualBytes = std::size_t{1} << 62;

std::size_t whole_granules(std::size_t size) {
  if (size == 0 || size > kMaxVirtualBytes) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "size is ", size, "; expected 1 to ", kMaxVirtualBytes,
         " bytes");
  }
  return (size + kMappingGranule - 1) / kMappingGranule * kMappingGranule;
}

// A GPU has one kind of memory, so memAttr chooses nothing.
int device_of(const aclrtPhysicalMemProp* prop) {
  not_null(prop, "prop");
  require_at_most(prop->handleType, ACL_MEM_HANDLE_TYPE_NONE, "prop->handleType",
                  "ACL_MEM_HANDLE_TYPE_NONE");
  require_at_most(prop->allocationType, ACL_MEM_ALLOCATION_TYPE_PINNED, "prop->allocationType",
                  "ACL_MEM_ALLOCATION_TYPE_PINNED");
  require_at_most(prop->memAttr, ACL_HBM_MEM_P2P_HUGE1G, "prop->memAttr", "an aclrtMemAttr");
  const std::uint32_t type = prop->location.type;
  if (type != ACL_MEM_LOCATION_TYPE_DEVICE) {
    fail(type == ACL_MEM_LOCATION_TYPE_HOST ? ACL_ERROR_RT_FEATURE_NOT_SUPPORT
                                            : ACL_ERROR_RT_PARAM_INVALID,
         "prop->location.type is ", type, "; expected ACL_MEM_LOCATION_TYPE_DEVICE");
  }
  require_device(prop->location.id, "prop->location.id");
  return static_cast<int>(prop->location.id);
}

}  // namespace

// ggml asks before it sets a device.
void aclrtMemGetAllocationGranularity(aclrtPhysicalMemProp* prop, aclrtMemGranularityOptions option,
                                      size_t* granularity) {
  not_null(granularity, "granularity");
  const int device_id = device_of(prop);
  require_at_most(option, ACL_RT_MEM_ALLOC_GRANULARITY_RECOMMENDED, "option",
                  "the minimum or the recommended granularity");
  require_mapping(device_id);
  *granularity = kMappingGranule;
}

void aclrtReserveMemAddress(void** virPtr, size_t size, size_t alignment, void* expectPtr,
                            uint64_t flags) {
  not_null(virPtr, "virPtr");
  const std::size_t rounded = whole_granules(size);
  if (alignment != 0 && (!std::has_single_bit(alignment) || alignment > kMaxVirtualBytes)) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "alignment is ", alignment,
         "; expected 0, or a power of two up to ", kMaxVirtualBytes);
  }
  if (expectPtr != nullptr) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "expectPtr is ", expectPtr, "; expected null");
  }
  require_at_most(flags, 1, "flags", "0 or 1");
  // torch_npu reserves before it sets a device. Any device's memory can be mapped there.
  const auto context = find_current_context();
  *virPtr = reserve_addresses(context ? context->device_id : default_device().value_or(0), rounded,
                              std::max(alignment, kMappingGranule));
}

void aclrtReleaseMemAddress(void* virPtr) { release_addresses(not_null(virPtr, "virPtr")); }

void aclrtMallocPhysical(aclrtDrvMemHandle* handle, size_t size, const aclrtPhysicalMemProp* prop,
                         uint64_t flags) {
  not_null(handle, "handle");
  const int device_id = device_of(prop);
  const std::size_t rounded = whole_granules(size);
  require_at_most(flags, 0, "flags", "0");
  current_context();
  *handle = create_physical(device_id, rounded);
}

void aclrtFreePhysical(aclrtDrvMemHandle handle) { free_physical(handle); }

void aclrtMapMem(void* virPtr, size_t size, size_t offset, aclrtDrvMemHandle handle,
                 uint64_t flags) {
  not_null(virPtr, "virPtr");
  const std::size_t rounded = whole_granules(size);
  require_at_most(flags, 0, "flags", "0");
  const std::size_t whole = physical_size(handle);
  if (offset > whole || size > whole - offset) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "offset is ", offset, " and size is ", size,
         " bytes, but handle has only ", whole);
  }
  // CUDA maps nothing less.
  if (offset != 0 || rounded != whole) {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "offset is ", offset, " and size is ", size,
         " bytes; only all of handle can be mapped, with 0 and ", whole);
  }
  map_physical(virPtr, handle);
}

void aclrtUnmapMem(void* virPtr) { unmap_physical(not_null(virPtr, "virPtr")); }

}  // namespace acl_shim::api
