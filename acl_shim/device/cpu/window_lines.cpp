#include "acl_shim/device/cpu/window_lines.h"

#include <algorithm>
#include <cmath>
#include <type_traits>
#include <vector>

#include "acl_shim/device/cpu/padding.h"
#include "acl_shim/device/cpu/workers.h"
#include "core/math/max_pool.h"

namespace acl_shim::cpu {
namespace {

std::vector<math::Taps> steps_of_each_tap(const WindowAxis& slide) {
  std::vector<math::Taps> steps(slide.kernel);
  for (std::int64_t tap = 0; tap < slide.kernel; ++tap) {
    steps[tap] = steps_inside(slide, tap);
  }
  return steps;
}

// Calls body(line, stride) for each line. A known stride can be vectorised.
template <typename Body>
void for_each_strided_line(std::int64_t lines, const WindowAxis& slide, Body body) {
  for_each_index(lines, slide.steps * slide.kernel, [&](std::int64_t line) {
    slide.stride == 2 ? body(line, std::integral_constant<int, 2>{}) : body(line, slide.stride);
  });
}

template <bool kHasMask>
void pool_lines(const MaxPool& work, std::int64_t lines) {
  const WindowAxis x = work.x;
  const std::vector<math::Taps> steps = steps_of_each_tap(x);
  std::vector<std::int32_t> first_taps(kHasMask ? x.steps : 0);
  for (std::int64_t i = 0; i < std::ssize(first_taps); ++i) {
    first_taps[i] = static_cast<std::int32_t>(math::taps_inside(x, i).first);
  }
  for_each_strided_line(lines, x, [&](std::int64_t line, auto stride) {
    float* const out = math::elements<float>(work.out) + line * x.steps;
    std::fill_n(out, x.steps, -math::kInfinity<float>);
    const std::int64_t step = split_index(line, work.y.steps);
    const math::Taps rows = math::taps_inside(work.y, step);
    std::vector<std::int32_t> winners = first_taps;  // They count from the first row inside.
    for (std::int64_t row = rows.first; row < rows.end; ++row) {
      const float* const pixels = math::elements<float>(work.in) +
                                  (line * work.y.image + work.y.pixel(step, row)) * x.image;
      for (std::int64_t tap = 0; tap < x.kernel; ++tap) {
        const std::int64_t origin = x.pixel(0, tap);
        const auto number = static_cast<std::int32_t>((row - rows.first) * x.kernel + tap);
        for (std::int64_t i = steps[tap].first; i < steps[tap].end; ++i) {
          const float value = pixels[origin + i * stride];
          const float greater = value > out[i] ? value : out[i];
          if constexpr (kHasMask) {
            const std::int32_t wins = -(int{value > out[i]} | int{std::isnan(value)});
            winners[i] = (number & wins) | (winners[i] & ~wins);
          }
          out[i] = std::isnan(value) ? value : greater;
        }
      }
    }
    for (std::int64_t i = 0; i < std::ssize(winners); ++i) {
      math::write_tap(work.mask, line, step * x.steps + i, rows.first * x.kernel + winners[i]);
    }
  });
}

// Each step adds to the pixel that won it.
void unpool_planes(const MaxPoolGradient& work, std::int64_t count) {
  const std::int64_t pixels = work.y.image * work.x.image;
  for_each_index(count / pixels, pixels, [&](std::int64_t plane) {
    float* const out = math::elements<float>(work.out) + plane * pixels;
    std::fill_n(out, pixels, 0.0F);
    const math::WinningTaps<float> winners(work, plane);
    const float* gradient =
        math::elements<float>(work.gradient) + plane * work.y.steps * work.x.steps;
    for (std::int64_t y = 0; y < work.y.steps; ++y) {
      for (std::int64_t x = 0; x < work.x.steps; ++x, ++gradient) {
        auto tap = static_cast<std::int64_t>(winners.at(y, x));
        const std::int64_t column = work.x.pixel(x, split_index(tap, work.x.kernel));
        if (tap < work.y.kernel && work.y.holds(work.y.pixel(y, tap)) && work.x.holds(column)) {
          out[work.y.pixel(y, tap) * work.x.image + column] += *gradient;
        }
      }
    }
  });
}

template <typename T>
void unfold_lines(const Unfold& work, std::int64_t lines) {
  const std::vector<math::Taps> steps = steps_of_each_tap(work.x);
  for_each_strided_line(lines, work.x, [&](std::int64_t line, auto stride) {
    T* const out = math::elements<T>(work.out) + line * work.x.steps;
    std::fill_n(out, work.x.steps, T{});
    const auto from = math::line_of<T>(work, line);
    const std::int64_t origin = work.x.pixel(0, from.tap);
    const auto [first, end] = from.pixels != nullptr ? steps[from.tap] : math::Taps{};
    for (std::int64_t i = first; i < end; ++i) {
      out[i] = from.pixels[origin + i * stride];
    }
  });
}

void fold_lines(const Fold& work, std::int64_t lines) {
  const std::vector<math::Taps> steps = steps_of_each_tap(work.x);
  for_each_strided_line(lines, work.x, [&](std::int64_t line, auto stride) {
    float* const out = math::elements<float>(work.out) + line * work.x.image;
    const std::int64_t row = split_index(line, work.y.image);
    const std::int64_t layer = split_index(line, work.z.image);
    std::fill_n(out, work.x.image,
                work.bias != nullptr ? math::elements<float>(work.bias)[line % work.channels] : 0);
    math::Place step{};
    for (std::int64_t z = 0; z < work.z.kernel; ++z) {
      step.z = math::step_over(work.z, layer, z);
      for (std::int64_t y = 0; step.z >= 0 && y < work.y.kernel; ++y) {
        step.y = math::step_over(work.y, row, y);
        for (std::int64_t x = 0; step.y >= 0 && x < work.x.kernel; ++x) {
          const std::int64_t tap = math::join_place<&WindowAxis::kernel>(line, {z, y, x}, work);
          const float* const terms = math::elements<float>(work.in) +
                                     math::join_place<&WindowAxis::steps>(tap, step, work);
          const std::int64_t origin = work.x.pixel(0, x);
          for (std::int64_t i = steps[x].first; i < steps[x].end; ++i) {
            out[origin + i * stride] += terms[i];
          }
        }
      }
    }
  });
}

}  // namespace

bool run_by_lines(const PositionalTask& task) {
  const auto* pool = std::get_if<MaxPool>(&task.work);
  const auto* unpool = std::get_if<MaxPoolGradient>(&task.work);
  const auto* unfold = std::get_if<Unfold>(&task.work);
  const auto* fold = std::get_if<Fold>(&task.work);
  const bool is_float = task.type == ACL_FLOAT;
  // A window may be far wider than its image, and then most taps meet nothing.
  if (pool != nullptr && is_float && pool->indices == nullptr && pool->x.kernel <= pool->x.image &&
      pool->mask.width < 4) {
    (pool->mask.data != nullptr ? pool_lines<true> : pool_lines<false>)(*pool,
                                                                        task.count / pool->x.steps);
  } else if (unpool != nullptr && is_float) {
    unpool_planes(*unpool, task.count);
  } else if (unfold != nullptr && task.type == ACL_UINT32) {
    unfold_lines<std::uint32_t>(*unfold, task.count / unfold->x.steps);
  } else if (unfold != nullptr && task.type == ACL_UINT16) {
    unfold_lines<std::uint16_t>(*unfold, task.count / unfold->x.steps);
  } else if (fold != nullptr && is_float) {
    fold_lines(*fold, task.count / fold->x.image);
  } else {
    return false;
  }
  return true;
}

}  // namespace acl_shim::cpu
