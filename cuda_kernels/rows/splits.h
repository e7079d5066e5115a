#pragma once

#include <cstddef>
#include <cstdint>

#include "core/tasks/strided_shape.h"

namespace acl_shim::cuda {

// A long dimension is cut into parts that blocks work on side by side. Each leaves a partial result
// in the task's workspace.
struct Splits {
  static constexpr std::int64_t kBytesPerPartial = 24;

  // Parts of at least `least` elements, if the `others` that could have a block each are too few.
  static Splits of(std::int64_t length, std::int64_t least, std::int64_t others) {
    constexpr std::int64_t kBlocksToFillAGpu = 1024;
    const std::int64_t wanted = divide_up(kBlocksToFillAGpu, others);
    const std::int64_t part = divide_up(divide_up(length, wanted), least) * least;
    return {divide_up(length, part), part};
  }

  std::size_t workspace_size(std::int64_t results) const {
    return count > 1 ? results * count * kBytesPerPartial : 0;
  }

  std::int64_t count;
  std::int64_t length;  // Of each part but the last.
};

}  // namespace acl_shim::cuda
