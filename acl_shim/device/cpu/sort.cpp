#include <algorithm>
#include <numeric>
#include <type_traits>
#include <utility>

#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/cpu/workers.h"
#include "core/math/sort_key.h"

namespace acl_shim::cpu {
namespace {

// Breaking ties by position makes the sort stable, and needs no memory.
template <typename T>
void sort_row(const SortTask& task, std::int64_t row) {
  const T* values = math::elements<T>(task.in) + row * task.length;
  std::int64_t* positions = math::elements<std::int64_t>(task.out) + row * task.kept;
  std::int64_t* end = positions + task.kept;
  const auto rank = [&](std::int64_t position) {
    return std::pair(math::sort_key(values[position], task.descending), position);
  };
  const auto precedes = [&](std::int64_t a, std::int64_t b) { return rank(a) < rank(b); };
  std::iota(positions, end, 0);
  if (task.kept < task.length) {
    // The top of the heap is the last of those that are kept so far.
    std::make_heap(positions, end, precedes);
    for (std::int64_t position = task.kept; position < task.length; ++position) {
      if (precedes(position, *positions)) {
        std::pop_heap(positions, end, precedes);
        end[-1] = position;
        std::push_heap(positions, end, precedes);
      }
    }
  }
  using Key = decltype(rank(0).first);
  if constexpr (sizeof(Key) <= sizeof(std::uint32_t)) {
    // A key that lies beside its position is compared without a jump into the row.
    static_assert(std::is_unsigned_v<Key>);
    if (task.length <= INT32_MAX) {
      std::transform(positions, end, positions, [&](std::int64_t position) {
        return std::int64_t{rank(position).first} << 31 | position;
      });
      std::sort(positions, end);
      std::transform(positions, end, positions, [](std::int64_t both) { return both & INT32_MAX; });
      return;
    }
  }
  std::sort(positions, end, precedes);
}

}  // namespace

template <>
void run(const SortTask& task) {
  constexpr std::int64_t kStepsPerElement = 16;
  math::visit_type(math::SortTypes{}, task.type, [&]<typename T>(math::Tag<T>) {
    for_each_index(task.rows, kStepsPerElement * task.length,
                   [&](std::int64_t row) { sort_row<T>(task, row); });
  });
}

}  // namespace acl_shim::cpu
