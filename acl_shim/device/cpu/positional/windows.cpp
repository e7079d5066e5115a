#include "core/positional/windows.h"

#include <algorithm>
#include <vector>

#include "acl_shim/device/cpu/positional/family.h"
#include "acl_shim/device/cpu/positional/window_lines.h"

namespace acl_shim::cpu {
namespace {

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

template <>
bool run_tuned(const Unfold& work, aclDataType type, std::int64_t count) {
  if (type != ACL_UINT32 && type != ACL_UINT16) {
    return false;
  }
  (type == ACL_UINT32 ? unfold_lines<std::uint32_t>
                      : unfold_lines<std::uint16_t>)(work, count / work.x.steps);
  return true;
}

template <>
bool run_tuned(const Fold& work, aclDataType type, std::int64_t count) {
  if (type == ACL_FLOAT) {
    fold_lines(work, count / work.x.image);
  }
  return type == ACL_FLOAT;
}

[[maybe_unused]] static const bool kHasWindows = add_kinds(windows_family::Kinds{});

}  // namespace acl_shim::cpu
