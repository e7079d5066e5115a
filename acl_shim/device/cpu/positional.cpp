#include "core/math/positional.h"

#include <algorithm>
#include <cstring>

#include "acl_shim/device/cpu/blocks.h"
#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/cpu/window_lines.h"
#include "acl_shim/device/cpu/workers.h"

namespace acl_shim::cpu {
namespace {

// For rows whose elements are adjacent. Each is zeros, a run that is kept, and zeros.
void cut_rows(const Triangle& work, std::int64_t rows, std::int64_t size) {
  const std::int64_t length = work.shape.extents[0];
  for_each_index(rows, length * size / kCacheLineBytes, [&](std::int64_t row) {
    const auto at = work.shape.offsets(row * length);
    // The limits may be far outside the matrix.
    const std::int64_t begin = std::clamp(work.first, at[2], at[2] + length) - at[2];
    const std::int64_t end =
        std::max(begin, std::clamp(work.last, at[2] - 1, at[2] + length - 1) + 1 - at[2]);
    std::byte* const out = work.out + at[1] * size;
    std::memmove(out + begin * size, work.in + (at[0] + begin) * size, (end - begin) * size);
    std::memset(out, 0, begin * size);
    std::memset(out + end * size, 0, (length - end) * size);
  });
}

}  // namespace

template <>
void run(const PositionalTask& task) {
  // torch_npu makes a triangle of 2048 x 2048 for each causal attention.
  if (const auto* triangle = std::get_if<Triangle>(&task.work);
      triangle != nullptr && triangle->shape.rank > 0 &&
      std::ranges::count(triangle->shape.strides[0].values, 1) == 3) {
    cut_rows(*triangle, task.count / triangle->shape.extents[0],
             static_cast<std::int64_t>(element_size(task.type)));
    return;
  }
  if (run_by_lines(task)) {
    return;
  }
  constexpr std::int64_t kStepsPerPosition = 16;
  math::visit_work(task, [&]<typename T>(const auto& work, math::Tag<T>) {
    for_each_index(task.count, kStepsPerPosition,
                   [&](std::int64_t position) { math::compute<T>(work, position); });
  });
}

}  // namespace acl_shim::cpu
