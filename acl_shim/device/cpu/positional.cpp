#include "core/math/positional.h"

#include <algorithm>
#include <cmath>
#include <type_traits>
#include <vector>

#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/cpu/padding.h"
#include "acl_shim/device/cpu/workers.h"

namespace acl_shim::cpu {

namespace {

// Meets the taps in the order of math::compute(), and so gives its bits, but for a line of steps
// at a time.
void pool_lines(const MaxPool& work, std::int64_t lines) {
  const WindowAxis x = work.x;
  std::vector<math::Taps> steps(x.kernel);
  for (std::int64_t tap = 0; tap < x.kernel; ++tap) {
    steps[tap] = steps_inside(x, tap);
  }
  const auto pool = [&](std::int64_t line, auto stride) {
    float* const out = math::elements<float>(work.out) + line * x.steps;
    std::fill_n(out, x.steps, -math::kInfinity<float>);
    const std::int64_t step = split_index(line, work.y.steps);
    const math::Taps rows = math::taps_inside(work.y, step);
    for (std::int64_t row = rows.first; row < rows.end; ++row) {
      const float* const pixels = math::elements<float>(work.in) +
                                  (line * work.y.image + work.y.pixel(step, row)) * x.image;
      for (std::int64_t tap = 0; tap < x.kernel; ++tap) {
        const std::int64_t origin = x.pixel(0, tap);
        for (std::int64_t i = steps[tap].first; i < steps[tap].end; ++i) {
          const float value = pixels[origin + i * stride];
          const float greater = value > out[i] ? value : out[i];
          out[i] = std::isnan(value) ? value : greater;
        }
      }
    }
  };
  for_each_index(lines, x.steps * x.kernel, [&](std::int64_t line) {
    // A known stride can be vectorised.
    x.stride == 2 ? pool(line, std::integral_constant<int, 2>{}) : pool(line, x.stride);
  });
}

}  // namespace

template <>
void run(const PositionalTask& task) {
  // A window may be far wider than its image, and then most taps meet nothing.
  if (const auto* pool = std::get_if<MaxPool>(&task.work);
      pool != nullptr && task.type == ACL_FLOAT && pool->indices == nullptr &&
      pool->x.kernel <= pool->x.image) {
    pool_lines(*pool, task.count / pool->x.steps);
    return;
  }
  constexpr std::int64_t kStepsPerPosition = 16;
  math::visit_work(task, [&]<typename T>(const auto& work, math::Tag<T>) {
    for_each_index(task.count, kStepsPerPosition,
                   [&](std::int64_t position) { math::compute<T>(work, position); });
  });
}

}  // namespace acl_shim::cpu
