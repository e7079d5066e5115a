#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "acl_shim/device/cpu/padding.h"
#include "acl_shim/device/cpu/tiles.h"
#include "core/positional/windows.h"

namespace acl_shim::cpu {

// Which pixels of a plane one tap meets, over some steps. It is the same for every plane.
struct TapPath {
  struct Run {
    std::int64_t column;
    std::int64_t pixel;
    std::int64_t count;
  };

  // A run may pass over padding, so the zeros are written last.
  std::vector<Run> runs;
  std::vector<std::int64_t> zeros;

  void trace(const Window& window, math::Place tap, Range steps) {
    runs.clear();
    zeros.clear();
    const math::Taps inside = steps_inside(window.x, tap.x);
    for (std::int64_t column = 0, count = 0; column < steps.size; column += count) {
      std::int64_t position = steps.first + column;
      const math::Place step = math::split_place<&WindowAxis::steps>(position, window);
      count = std::min(window.x.steps - step.x, steps.size - column);
      const std::int64_t z = window.z.pixel(step.z, tap.z);
      const std::int64_t y = window.y.pixel(step.y, tap.y);
      const std::int64_t begin = std::clamp<std::int64_t>(inside.first - step.x, 0, count);
      const std::int64_t end = window.z.holds(z) && window.y.holds(y)
                                   ? std::clamp(inside.end - step.x, begin, count)
                                   : begin;
      add_zeros(column, column + begin);
      add_zeros(column + end, column + count);
      if (begin < end) {
        const math::Place pixel{z, y, window.x.pixel(step.x + begin, tap.x)};
        add_run(
            {column + begin, math::join_place<&WindowAxis::image>(0, pixel, window), end - begin},
            window.x.stride == 1);
      }
    }
  }

 private:
  void add_zeros(std::int64_t begin, std::int64_t end) {
    while (begin < end) {
      zeros.push_back(begin++);
    }
  }

  // If the result is as wide as the image, all lines join into one run.
  void add_run(Run run, bool may_join) {
    if (may_join && !runs.empty() &&
        run.pixel - runs.back().pixel == run.column - runs.back().column) {
      runs.back().count = run.column + run.count - runs.back().column;
    } else {
      runs.push_back(run);
    }
  }
};

}  // namespace acl_shim::cpu
