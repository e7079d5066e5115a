// The mask of aclnnMaxPool2dWithMask.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/types/host_device.h"

namespace acl_shim {

// Which tap won at each step of a max pool. Each plane has the signature, and then the taps'
// numbers, least significant byte first. Recordings hold it, so it never changes.
struct PoolMask {
  static constexpr std::uint64_t kSignature = 0x316d6968736c6361;  // "aclshim1"
  static constexpr int kSignatureSize = 8;

  std::byte* data = nullptr;
  std::int64_t plane_size = 0;
  int width = 0;  // The fewest bytes that hold any tap's number.
};

}  // namespace acl_shim

namespace acl_shim::math {

// A mask is INT8, so nothing in it is aligned.
ACL_SHIM_HOST_DEVICE void write_bytes(std::byte* to, int count, std::uint64_t number) {
  for (int i = 0; i < count; ++i) {
    to[i] = static_cast<std::byte>(number >> 8 * i);
  }
}

ACL_SHIM_HOST_DEVICE std::uint64_t read_bytes(const std::byte* from, int count) {
  std::uint64_t number = 0;
  for (int i = 0; i < count; ++i) {
    number |= static_cast<std::uint64_t>(from[i]) << 8 * i;
  }
  return number;
}

ACL_SHIM_HOST_DEVICE void write_tap(const PoolMask& mask, std::int64_t plane, std::int64_t step,
                                    std::int64_t tap) {
  std::byte* const start = mask.data + plane * mask.plane_size;
  if (step == 0) {
    write_bytes(start, PoolMask::kSignatureSize, PoolMask::kSignature);
  }
  write_bytes(start + PoolMask::kSignatureSize + step * mask.width, mask.width, tap);
}

}  // namespace acl_shim::math
