#include "core/positional/windows.h"

#include <algorithm>
#include <type_traits>

#include "acl_shim/device/cpu/positional/family.h"
#include "acl_shim/device/cpu/row_loops.h"
#include "acl_shim/device/cpu/tap_path.h"

namespace acl_shim::cpu {
namespace {

template <std::int64_t WindowAxis::*kExtent>
std::int64_t volume(const Window& window) {
  return window.z.*kExtent * window.y.*kExtent * window.x.*kExtent;
}

// Calls body(stride). A known stride can be vectorised.
template <typename Body>
void with_stride(const WindowAxis& slide, Body body) {
  slide.stride == 1   ? body(std::integral_constant<int, 1>{})
  : slide.stride == 2 ? body(std::integral_constant<int, 2>{})
                      : body(slide.stride);
}

// Both loops take a few planes at a time, which share each tap's path and stay in the cache.
template <typename T>
void unfold_planes(const Unfold& work, std::int64_t count) {
  const std::int64_t pixels = volume<&WindowAxis::image>(work);
  const std::int64_t steps = volume<&WindowAxis::steps>(work);
  const std::int64_t taps = volume<&WindowAxis::kernel>(work);
  const std::int64_t planes = count / steps / taps;
  const std::int64_t together = std::min(planes, grain_for(steps));
  for_each_index(divide_up(planes, together) * taps, together * steps, [&](std::int64_t index) {
    const std::int64_t tap = index % taps;
    TapPath path;
    path.trace(work, math::split_place<&WindowAxis::kernel>(index, work), {0, steps});
    for (auto plane = index * together; plane < std::min(planes, (index + 1) * together); ++plane) {
      std::int64_t channel = plane;
      const std::int64_t image = split_index(channel, work.images);
      const T* const in = math::elements<T>(work.in) + (image * work.channels + channel) * pixels;
      T* const out =
          math::elements<T>(work.out) + ((channel * taps + tap) * work.images + image) * steps;
      with_stride(work.x, [&](auto stride) {
        for (const TapPath::Run run : path.runs) {
          if (stride == 1) {
            std::copy_n(in + run.pixel, run.count, out + run.column);
          } else {
            for_each_column(run.count, [=](std::int64_t i) {
              out[run.column + i] = in[run.pixel + i * stride];
            });
          }
        }
      });
      for (const std::int64_t column : path.zeros) {
        out[column] = 0;
      }
    }
  });
}

void fold_planes(const Fold& work, std::int64_t count) {
  const std::int64_t pixels = volume<&WindowAxis::image>(work);
  const std::int64_t steps = volume<&WindowAxis::steps>(work);
  const std::int64_t taps = volume<&WindowAxis::kernel>(work);
  const std::int64_t planes = count / pixels;
  const std::int64_t together = grain_for(pixels);
  for_each_index(divide_up(planes, together), together * steps * taps, [&](std::int64_t index) {
    const std::int64_t first = index * together;
    const std::int64_t end = std::min(planes, first + together);
    for (std::int64_t plane = first; plane < end; ++plane) {
      std::fill_n(
          math::elements<float>(work.out) + plane * pixels, pixels,
          work.bias != nullptr ? math::elements<float>(work.bias)[plane % work.channels] : 0);
    }
    TapPath path;
    const WorkArray<float> masked(steps);
    for (std::int64_t tap = 0; tap < taps; ++tap) {
      std::int64_t position = tap;
      path.trace(work, math::split_place<&WindowAxis::kernel>(position, work), {0, steps});
      for (std::int64_t plane = first; plane < end; ++plane) {
        const float* in = math::elements<float>(work.in) + (plane * taps + tap) * steps;
        if (work.x.stride == 1 && !path.zeros.empty()) {
          std::copy_n(in, steps, masked.data());
          for (const std::int64_t column : path.zeros) {
            masked[column] = -0.0F;  // It changes no sum, not even one of -0.
          }
          in = masked.data();
        }
        float* const out = math::elements<float>(work.out) + plane * pixels;
        with_stride(work.x, [&](auto stride) {
          for (const TapPath::Run run : path.runs) {
            for_each_column(run.count, [=](std::int64_t i) {
              out[run.pixel + i * stride] += in[run.column + i];
            });
          }
        });
      }
    }
  });
}

}  // namespace

template <>
bool run_tuned(const Unfold& work, aclDataType type, std::int64_t count) {
  if (type != ACL_UINT32 && type != ACL_UINT16) {
    return false;
  }
  (type == ACL_UINT32 ? unfold_planes<std::uint32_t> : unfold_planes<std::uint16_t>)(work, count);
  return true;
}

template <>
bool run_tuned(const Fold& work, aclDataType type, std::int64_t count) {
  if (type == ACL_FLOAT) {
    fold_planes(work, count);
  }
  return type == ACL_FLOAT;
}

[[maybe_unused]] static const bool kHasWindows = add_kinds(windows_family::Kinds{});

}  // namespace acl_shim::cpu
