#include "acl_shim/api/ascendcl/memory.h"

#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <limits>

#include "acl_shim/api/ascendcl/checks.h"
#include "acl_shim/api/functions.h"
#include "acl_shim/runtime/memory/address_map.h"
#include "acl_shim/runtime/memory/heap.h"
#include "acl_shim/runtime/memory/registered_memory.h"
#include "acl_shim/runtime/streams/stream.h"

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

// A policy chooses page sizes, which a GPU's driver does by itself.
void allocate_on_device(void** address, std::size_t size, std::size_t padding,
                        aclrtMemMallocPolicy policy) {
  not_null(address, "devPtr");
  check_size(size);
  if ((static_cast<std::uint32_t>(policy) & ~kPolicyHints) > ACL_MEM_MALLOC_HUGE1G_ONLY_P2P) {
    fail(ACL_ERROR_RT_INVALID_MALLOC_TYPE, "policy is ", static_cast<int>(policy),
         "; expected an aclrtMemMallocPolicy");
  }
  *address =
      allocate_memory((size + kGranule - 1) / kGranule * kGranule + padding, MemoryKind::kDevice);
}

void register_range(void* address, std::size_t size, bool mapped) {
  not_null(address, "ptr");
  check_size(size);
  register_host(current_context()->device, address, size, mapped);
}

// Both devices keep their caches coherent, which leaves cache maintenance only its checks.
void check_cached_range(const char* name, const void* address, std::size_t size, int device_id) {
  not_null(address, name);
  check_size(size);
  check_access({name, address, size, 1}, device_id, ACL_ERROR_RT_PARAM_INVALID);
}

}  // namespace

// The attributes label memory, or ask for what pinned memory always is: reachable by every device,
// at the host's address.
void check_malloc_config(const aclrtMallocConfig* cfg) {
  if (cfg == nullptr) {
    return;
  }
  constexpr std::size_t kMaxAttributes = 64;
  if (cfg->numAttrs > kMaxAttributes) {
    fail(ACL_ERROR_RT_OVER_LIMIT, "cfg->numAttrs is ", cfg->numAttrs, "; the limit is ",
         kMaxAttributes);
  }
  for (std::size_t index = 0; index < cfg->numAttrs; ++index) {
    const aclrtMallocAttribute& attribute = not_null(cfg->attrs, "cfg->attrs")[index];
    const std::uint32_t type = attribute.attr;
    if (type > ACL_RT_MEM_ATTR_VA_FLAG) {
      fail(ACL_ERROR_RT_PARAM_INVALID, "cfg->attrs[", index, "].attr is ", type,
           "; expected an aclrtMallocAttrType");
    }
    if (type == ACL_RT_MEM_ATTR_DEVICE_ID) {
      require_device(attribute.value.deviceId, "the deviceId in cfg");
    }
  }
}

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
  *hostPtr = allocate_memory(size, MemoryKind::kPinned);
}

void aclrtMallocHostWithCfg(void** ptr, uint64_t size, aclrtMallocConfig* cfg) {
  not_null(ptr, "ptr");
  check_size(size);
  check_malloc_config(cfg);
  *ptr = allocate_memory(size, MemoryKind::kPinned);
}

void aclrtFree(void* devPtr) { free_memory(devPtr, MemoryKind::kDevice, "devPtr"); }

void aclrtFreeHost(void* hostPtr) { free_memory(hostPtr, MemoryKind::kPinned, "hostPtr"); }

void aclrtHostRegister(void* ptr, uint64_t size, aclrtHostRegisterType type, void** devPtr) {
  not_null(devPtr, "devPtr");
  if (type != ACL_HOST_REGISTER_MAPPED) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "type is ", static_cast<int>(type),
         "; expected ACL_HOST_REGISTER_MAPPED");
  }
  register_range(ptr, size, true);
  *devPtr = ptr;
}

void aclrtHostRegisterV2(void* ptr, uint64_t size, uint32_t flag) {
  if (flag == 0 || (flag & ~(ACL_HOST_REG_MAPPED | ACL_HOST_REG_PINNED)) != 0) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "flag is ", flag,
         "; expected ACL_HOST_REG_MAPPED, ACL_HOST_REG_PINNED or both");
  }
  register_range(ptr, size, (flag & ACL_HOST_REG_MAPPED) != 0);
}

void aclrtHostUnregister(void* ptr) { unregister_host(not_null(ptr, "ptr")); }

void aclrtPointerGetAttributes(const void* ptr, aclrtPtrAttributes* attributes) {
  const Location location = locate(not_null(ptr, "ptr"));
  *not_null(attributes, "attributes") = {};
  if (location.kind == MemoryKind::kDevice) {
    attributes->location = {static_cast<std::uint32_t>(location.device_id),
                            ACL_MEM_LOCATION_TYPE_DEVICE};
    attributes->pageSize = kMappingGranule;
  } else if (location.kind == MemoryKind::kPinned) {
    attributes->location.type = ACL_MEM_LOCATION_TYPE_HOST;
    attributes->pageSize = static_cast<std::uint32_t>(sysconf(_SC_PAGESIZE));
  } else {
    attributes->location.type = ACL_MEM_LOCATION_TYPE_UNREGISTERED;
  }
}

void aclrtMemFlush(void* devPtr, size_t size) {
  check_cached_range("devPtr", devPtr, size, current_context()->device_id);
}

void aclrtMemInvalidate(void* devPtr, size_t size) {
  check_cached_range("devPtr", devPtr, size, current_context()->device_id);
}

void aclrtCmoAsync(void* src, size_t size, aclrtCmoType cmoType, aclrtStream stream) {
  require_at_most(cmoType, ACL_RT_CMO_TYPE_FLUSH, "cmoType", "an aclrtCmoType");
  check_cached_range("src", src, size, current_stream(stream)->context().device_id);
}

// An Ascend has an entry for each of its software's modules. Here only the program is counted.
void aclrtGetMemUsageInfo(uint32_t deviceId, aclrtMemUsageInfo* memUsageInfo, size_t inputNum,
                          size_t* outputNum) {
  not_null(memUsageInfo, "memUsageInfo");
  not_null(outputNum, "outputNum");
  require_device(deviceId);
  if (inputNum == 0) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "inputNum is 0; expected room for at least 1 entry");
  }
  release_unused();
  const MemoryUsage& usage = memory_usage(static_cast<int>(deviceId));
  const std::size_t current = usage.current;
  *memUsageInfo = {"APP", current, std::max(current, usage.peak.load()), {}};
  *outputNum = 1;
}

// A GPU has one kind of memory, so every attribute gives the same answer.
void aclrtGetMemInfo(aclrtMemAttr attr, size_t* free, size_t* total) {
  not_null(free, "free");
  not_null(total, "total");
  require_at_most(attr, ACL_HBM_MEM_P2P_HUGE1G, "attr", "an aclrtMemAttr");
  const int device_id = current_context()->device_id;
  release_unused();
  const MemoryInfo info = memory_info(device_id);
  *free = info.free;
  *total = info.total;
}

}  // namespace acl_shim::api
