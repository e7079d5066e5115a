#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

#include "tests/graph/model_test.h"
#include "tests/support/gate.h"

namespace acl_test {

using Bytes = std::vector<uint8_t>;

inline constexpr size_t kGranule = 2 << 20;

// 1, 2, 3 and so on.
inline Bytes counting(size_t count) {
  Bytes bytes(count);
  std::iota(bytes.begin(), bytes.end(), uint8_t{1});
  return bytes;
}

inline aclrtPhysicalMemProp memory_of(uint32_t device) {
  return {ACL_MEM_HANDLE_TYPE_NONE,
          ACL_MEM_ALLOCATION_TYPE_PINNED,
          ACL_HBM_MEM_HUGE,
          {device, ACL_MEM_LOCATION_TYPE_DEVICE},
          0};
}

inline uint8_t* reserve(size_t size) {
  void* address = nullptr;
  MUST(aclrtReserveMemAddress(&address, size, 0, nullptr, 1));
  return static_cast<uint8_t*>(address);
}

inline aclrtDrvMemHandle new_physical(size_t size, uint32_t device = 0) {
  const aclrtPhysicalMemProp properties = memory_of(device);
  aclrtDrvMemHandle handle = nullptr;
  MUST(aclrtMallocPhysical(&handle, size, &properties, 0));
  return handle;
}

// The memory lasts until it is unmapped.
inline void map_new(void* address, size_t size, uint32_t device = 0) {
  aclrtDrvMemHandle handle = new_physical(size, device);
  MUST(aclrtMapMem(address, size, 0, handle, 0));
  MUST(aclrtFreePhysical(handle));
}

inline aclrtPtrAttributes attributes_of(const void* address) {
  aclrtPtrAttributes attributes{};
  MUST(aclrtPointerGetAttributes(address, &attributes));
  return attributes;
}

inline aclrtMemUsageInfo usage_of(uint32_t device) {
  aclrtMemUsageInfo usage{};
  size_t count = 0;
  MUST(aclrtGetMemUsageInfo(device, &usage, 1, &count));
  EXPECT_EQ(count, 1);
  return usage;
}

}  // namespace acl_test
