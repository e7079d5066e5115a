#pragma once

#include <algorithm>
#include <cstdint>

#include "core/positional/windows.h"

namespace acl_shim::cpu {

// The steps at which that tap is not in the padding.
inline math::Taps steps_inside(const WindowAxis& slide, std::int64_t tap) {
  const auto steps_before = [&](std::int64_t pixel) {
    return std::clamp<std::int64_t>(divide_up(pixel - slide.pixel(0, tap), slide.stride), 0,
                                    slide.steps);
  };
  return {steps_before(0), steps_before(slide.image)};
}

}  // namespace acl_shim::cpu
