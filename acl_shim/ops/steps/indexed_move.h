// The last step of a gather, or of a scatter that assigns.
#pragma once

#include <cstddef>
#include <cstdint>

#include "acl_shim/ops/operator_plan.h"
#include "core/tasks/elementwise_tiling.h"

namespace acl_shim::ops {

// Moves adjacent elements together, up to 16 bytes at a time, as far as their alignment allows.
template <typename Work>
void append_indexed_move(OperatorPlan& plan, Work work, std::size_t width) {
  auto& shape = work.shape;
  const auto& innermost = shape.strides[0].values;
  const bool has_runs = innermost[0] == 1 && innermost[1] == 1 && innermost[2] == 0;
  for (; width < 16 && shape.rank > 0 && has_runs; width *= 2) {
    std::int64_t odd = shape.extents[0] | work.table_step;
    if constexpr (requires { work.block_step; }) {
      odd |= work.block_step;
    }
    for (int dim = 1; dim < shape.rank; ++dim) {
      odd |= shape.strides[dim][0] | shape.strides[dim][1];
    }
    const std::uintptr_t addresses = reinterpret_cast<std::uintptr_t>(work.table) |
                                     reinterpret_cast<std::uintptr_t>(work.listed);
    if ((odd & 1) != 0 || addresses % (2 * width) != 0) {
      break;
    }
    shape.extents[0] /= 2;
    work.table_step /= 2;
    if constexpr (requires { work.block_step; }) {
      work.block_step /= 2;
    }
    for (int dim = 1; dim < shape.rank; ++dim) {
      shape.strides[dim].values[0] /= 2;
      shape.strides[dim].values[1] /= 2;
    }
  }
  plan.append(PositionalTask{word_type(width), shape.count(), work});
}

}  // namespace acl_shim::ops
