// For work with windows that goes a line at a time. It meets the taps in the order of
// math::compute(), and so gives its bits.
#pragma once

#include <type_traits>
#include <vector>

#include "acl_shim/device/cpu/padding.h"
#include "acl_shim/device/cpu/workers.h"

namespace acl_shim::cpu {

inline std::vector<math::Taps> steps_of_each_tap(const WindowAxis& slide) {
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

}  // namespace acl_shim::cpu
