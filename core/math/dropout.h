#pragma once

#include <cstddef>
#include <cstdint>

#include "core/types/host_device.h"

namespace acl_shim::math {

// `scale` if that bit of a dropout mask is set, and otherwise 0. A branch would be mispredicted.
template <typename Real>
ACL_SHIM_HOST_DEVICE Real kept_factor(const std::byte* mask, std::int64_t bit, Real scale) {
  return static_cast<Real>(static_cast<int>(mask[bit >> 3]) >> (bit & 7) & 1) * scale;
}

}  // namespace acl_shim::math
