#include "core/positional/pooling.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "acl_shim/device/cpu/positional/family.h"
#include "acl_shim/device/cpu/positional/window_lines.h"

namespace acl_shim::cpu {
namespace {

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
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): a mask changes it.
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

// Calls add(out, at, step) for each step of each plane, where `out` is that plane, and starts as 0.
template <typename Add>
void spread_over_planes(const Pool& work, std::int64_t count, Add add) {
  const std::int64_t pixels = work.z.image * work.y.image * work.x.image;
  const math::PlaceRanges steps{{0, work.z.steps}, {0, work.y.steps}, {0, work.x.steps}};
  for_each_index(count / pixels, pixels, [&](std::int64_t plane) {
    float* const out = math::elements<float>(work.out) + plane * pixels;
    std::fill_n(out, pixels, 0.0F);
    math::for_each_place(steps, {1, 1, 1}, [&](math::Place step) {
      add(out, math::join_place<&WindowAxis::steps>(plane, step, work), step);
    });
  });
}

}  // namespace

template <>
bool run_tuned(const MaxPool& work, aclDataType type, std::int64_t count) {
  // Pools that are adaptive or have a depth all give indices.
  // A window may be far wider than its image, and then most taps meet nothing.
  if (type != ACL_FLOAT || work.indices != nullptr || work.x.kernel > work.x.image ||
      work.mask.width >= 4) {
    return false;
  }
  (work.mask.data != nullptr ? pool_lines<true> : pool_lines<false>)(work, count / work.x.steps);
  return true;
}

template <>
bool run_tuned(const MaxPoolGradient& work, aclDataType type, std::int64_t count) {
  if (type == ACL_FLOAT) {
    unpool_planes(work, count);
  }
  return type == ACL_FLOAT;
}

template <>
bool run_tuned(const IndexedPoolGradient& work, aclDataType type, std::int64_t count) {
  if (type != ACL_FLOAT) {
    return false;
  }
  const std::int64_t pixels = work.z.image * work.y.image * work.x.image;
  spread_over_planes(work, count, [&](float* out, std::int64_t at, math::Place /*step*/) {
    if (const std::int64_t index = math::index_of_step(work, at); index >= 0 && index < pixels) {
      out[index] += math::elements<float>(work.in)[at];
    }
  });
  return true;
}

template <>
bool run_tuned(const AveragePoolGradient& work, aclDataType type, std::int64_t count) {
  if (type != ACL_FLOAT) {
    return false;
  }
  spread_over_planes(work, count, [&](float* out, std::int64_t at, math::Place step) {
    const float share = math::elements<float>(work.in)[at] / math::divisor_of<float>(work, step);
    math::for_each_place(math::pixels_under(work, step), {1, 1, 1}, [&](math::Place pixel) {
      out[math::join_place<&WindowAxis::image>(0, pixel, work)] += share;
    });
  });
  return true;
}

[[maybe_unused]] static const bool kHasPooling = add_kinds(pooling_family::Kinds{});

}  // namespace acl_shim::cpu
