// What the tasks that run as products over unfolded images share.
#pragma once

#include <algorithm>
#include <cstdint>

#include "core/elementwise/function.h"
#include "core/elementwise/movement.h"
#include "core/positional/windows.h"
#include "core/tasks/workspace.h"
#include "core/types/data_type.h"

namespace acl_shim {

struct Unfolding {
  static constexpr std::size_t kUnfoldedBytes = 256 << 20;

  static std::int64_t size_of(aclDataType type) {
    return static_cast<std::int64_t>(element_size(type));
  }

  // How many of `count` items to unfold at a time, if that happens `repeats` times. They fill
  // `bytes`, unless one alone needs more or the rounds would be too many.
  static std::int64_t per_round(std::int64_t count, std::size_t item_size, std::int64_t repeats,
                                std::size_t bytes = kUnfoldedBytes) {
    constexpr std::int64_t kMostRounds = 1024;
    return std::clamp(static_cast<std::int64_t>(bytes / item_size),
                      divide_up(count, divide_up(kMostRounds, repeats)), count);
  }

  template <typename AnyWindow>
  static auto outermost(AnyWindow& window) -> decltype((window.x)) {
    return window.z.steps > 1 ? window.z : window.y.steps > 1 ? window.y : window.x;
  }

  // Of elements of `size` bytes. The shape has the strides of `to` and of `from`, in bytes.
  static ElementwiseTask strided_copy(std::byte* to, const std::byte* from, std::int64_t size,
                                      const StridedShape<2>& shape) {
    ElementwiseTask task{};
    task.function = &math::kFunction<math::Copy>;
    task.type = task.scalar_type = word_type(size);
    task.operand_count = 2;
    task.operands[0] = {to, {size}, task.type};
    task.operands[1] = {const_cast<std::byte*>(from), {size}, task.type};
    task.rank = static_cast<std::uint8_t>(std::max(shape.rank, 1));
    task.shape[0] = 1;
    for (int dim = 0; dim < shape.rank; ++dim) {
      task.shape[dim] = shape.extents[dim];
      task.operands[0].strides[dim] = shape.strides[dim][0];
      task.operands[1].strides[dim] = shape.strides[dim][1];
    }
    return task;
  }
};

}  // namespace acl_shim
