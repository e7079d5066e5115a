#pragma once

#include <cstddef>
#include <cstdint>
#include <variant>

#include "core/tasks/custom.h"
#include "core/tasks/elementwise.h"
#include "core/tasks/linalg.h"
#include "core/tasks/positional.h"
#include "core/tasks/products.h"
#include "core/tasks/random.h"
#include "core/tasks/rows.h"
#include "core/tasks/store.h"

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

// One piece of asynchronous work. It owns copies of its arguments, so it can run now, later, or
// on every execution of a model.
using Task =
    std::variant<CopyTask, FillTask, StoreTask, ElementwiseTask, RandomTask, PositionalTask,
                 RowTask, ReduceTask, ScanTask, SortTask, MatmulTask, QuantisedMatmulTask,
                 AttentionTask, EliminationTask, ReflectionTask, CrossTask, CustomTask>;

}  // namespace acl_shim
