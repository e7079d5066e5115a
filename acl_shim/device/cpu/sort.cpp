#include <algorithm>
#include <numeric>
#include <utility>

#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/cpu/workers.h"
#include "cuda_kernels/math/sort_key.h"

namespace acl_shim::cpu {
namespace {

// Breaking ties by position makes the sort stable, and needs no memory.
template <typename T>
void sort_row(const SortTask& task, std::int64_t row) {
  const T* values = math::elements<T>(task.in) + row * task.length;
  std::int64_t* positions = math::elements<std::int64_t>(task.out) + row * task.length;
  const auto rank = [&](std::int64_t position) {
    return std::pair(math::sort_key(values[position], task.descending), position);
  };
  std::iota(positions, positions + task.length, 0);
  std::sort(positions, positions + task.length,
            [&](std::int64_t a, std::int64_t b) { return rank(a) < rank(b); });
}

}  // namespace

void run(const SortTask& task) {
  constexpr std::int64_t kStepsPerElement = 16;
  math::visit_type(math::SortTypes{}, task.type, [&]<typename T>(math::Tag<T>) {
    parallel_for(task.rows, grain_for(kStepsPerElement * task.length),
                 [&](std::int64_t begin, std::int64_t end) {
                   for (std::int64_t row = begin; row < end; ++row) {
                     sort_row<T>(task, row);
                   }
                 });
  });
}

}  // namespace acl_shim::cpu
