#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace acl_shim {

// Memory that a task may use while it runs. A kind of task that has a member `workspace` is given
// as much as its device asks for.
struct Workspace {
  static constexpr std::size_t kAlignment = 256;
  // Planners refuse this much, so it stands for any size that would overflow.
  static constexpr std::size_t kTooLarge = std::size_t{1} << 62;

  std::byte* data;
  std::size_t size;

  static constexpr std::size_t aligned(std::size_t bytes) {
    return (bytes + kAlignment - 1) / kAlignment * kAlignment;
  }

  static std::size_t size_of(std::initializer_list<std::int64_t> factors) {
    std::size_t bytes = 1;
    for (const std::int64_t factor : factors) {
      if (__builtin_mul_overflow(bytes, factor, &bytes) || bytes > kTooLarge) {
        return kTooLarge;
      }
    }
    return aligned(bytes);
  }

  // What is left after a part from size_of().
  Workspace after(std::size_t bytes) const { return {data + bytes, size - bytes}; }
};

}  // namespace acl_shim
