// Reads a task's parameters and its counter. ACL promises no alignment for either, so every access
// is one byte wide.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/random/rounding.h"
#include "core/tasks/random.h"
#include "core/types/host_device.h"

namespace acl_shim::random {

template <typename Bits>
ACL_SHIM_HOST_DEVICE Bits load_little_endian(const std::byte* address) {
  std::uint64_t bits = 0;
  for (unsigned i = 0; i < sizeof(Bits); ++i) {
    bits |= static_cast<std::uint64_t>(address[i]) << (8 * i);
  }
  return static_cast<Bits>(bits);
}

ACL_SHIM_HOST_DEVICE void store_little_endian(std::byte* address, std::uint64_t bits) {
  for (unsigned i = 0; i < sizeof(bits); ++i) {
    address[i] = static_cast<std::byte>(bits >> (8 * i));
  }
}

template <typename Bits>
ACL_SHIM_HOST_DEVICE Bits read_bits(const RandomParameter& parameter) {
  return parameter.address != nullptr ? load_little_endian<Bits>(parameter.address)
                                      : static_cast<Bits>(parameter.bits);
}

template <typename Real>
ACL_SHIM_HOST_DEVICE float read_real(const RandomParameter& parameter) {
  return widen<Real>(read_bits<BitsOf<Real>>(parameter));
}

ACL_SHIM_HOST_DEVICE float read_real(const RandomParameter& parameter, aclDataType type) {
  switch (type) {
    case ACL_FLOAT16: return read_real<Float16>(parameter);
    case ACL_BF16: return read_real<BFloat16>(parameter);
    default: return read_real<float>(parameter);
  }
}

ACL_SHIM_HOST_DEVICE std::uint64_t read_count(const RandomTask& task) {
  const auto count = read_bits<std::uint64_t>(task.count);
  return count < task.capacity ? count : task.capacity;
}

ACL_SHIM_HOST_DEVICE constexpr std::uint64_t divide_up(std::uint64_t count, unsigned size) {
  return count / size + (count % size != 0 ? 1 : 0);
}

struct Block {
  std::uint32_t words[4];
};

// A 128-bit block number, which wraps. cuRAND's own addition can lose a carry.
struct Counter {
  std::uint64_t low;
  std::uint64_t high;

  ACL_SHIM_HOST_DEVICE Counter operator+(std::uint64_t blocks) const {
    const __uint128_t sum = (static_cast<__uint128_t>(high) << 64 | low) + blocks;
    return {static_cast<std::uint64_t>(sum), static_cast<std::uint64_t>(sum >> 64)};
  }
};

ACL_SHIM_HOST_DEVICE Counter load_counter(const std::byte* address) {
  return {load_little_endian<std::uint64_t>(address),
          load_little_endian<std::uint64_t>(address + 8)};
}

ACL_SHIM_HOST_DEVICE Counter first_block(const RandomTask& task) {
  return task.counter != nullptr
             ? load_counter(task.counter)
             : Counter{0, read_bits<std::uint64_t>(task.base_offset) + task.offset};
}

ACL_SHIM_HOST_DEVICE void store_counter(std::byte* address, const Counter& counter) {
  store_little_endian(address, counter.low);
  store_little_endian(address + 8, counter.high);
}

}  // namespace acl_shim::random
