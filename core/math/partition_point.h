#pragma once

#include <cstdint>

#include "core/types/host_device.h"

namespace acl_shim::math {

// The first of 0 to `count` - 1 that is not before, or else `count`.
ACL_SHIM_CALLS_EITHER_SIDE
template <typename IsBefore>
ACL_SHIM_HOST_DEVICE std::int64_t partition_point(std::int64_t count, IsBefore is_before) {
  std::int64_t first = 0;
  while (first < count) {
    const std::int64_t middle = first + (count - first) / 2;
    if (is_before(middle)) {
      first = middle + 1;
    } else {
      count = middle;
    }
  }
  return first;
}

}  // namespace acl_shim::math
