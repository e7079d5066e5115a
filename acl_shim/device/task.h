#pragma once

#include <cstddef>
#include <cstdint>
#include <variant>

#include "acl_shim/device/elementwise_task.h"
#include "acl_shim/device/random_task.h"
#include "acl_shim/device/store_task.h"

namespace acl_shim {

enum class MemoryKind : std::uint8_t { kDevice, kPinned, kPageable };

struct CopyTask {
  std::byte* destination;
  const std::byte* source;
  std::size_t size;
  MemoryKind destination_kind;
  MemoryKind source_kind;
};

struct FillTask {
  std::byte* destination;
  std::size_t size;
  MemoryKind destination_kind;
  std::uint8_t value;
};

// One piece of asynchronous work. It owns copies of its arguments, so it can run now, later, or
// on every execution of a model.
using Task = std::variant<CopyTask, FillTask, StoreTask, ElementwiseTask, RandomTask>;

}  // namespace acl_shim
