#pragma once

#include <cstddef>
#include <cstdint>

namespace acl_shim {

enum class MemoryKind : std::uint8_t { kDevice, kPinned, kPageable };

// Copies `rows` rows of `size` bytes. A pitch is the distance from one row's start to the next.
struct CopyTask {
  std::byte* destination;
  const std::byte* source;
  std::size_t size;
  MemoryKind destination_kind;
  MemoryKind source_kind;
  std::size_t rows = 1;
  std::size_t destination_pitch = 0;
  std::size_t source_pitch = 0;
};

struct FillTask {
  std::byte* destination;
  std::size_t size;
  MemoryKind destination_kind;
  std::uint8_t value;
};

}  // namespace acl_shim
