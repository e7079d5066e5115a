// The parts of QuantisedMatmulTask that both devices compute alike.
#pragma once

#include "core/tasks/products.h"
#include "core/types/convert.h"

namespace acl_shim::math {

template <typename T>
ACL_SHIM_HOST_DEVICE T& element_of(const StridedMatrix& matrix, std::int64_t row,
                                   std::int64_t column) {
  return elements<T>(matrix.data)[row * matrix.row_stride + column * matrix.column_stride];
}

// The signed number in `width` bits of a word, from bit `first`.
ACL_SHIM_HOST_DEVICE int signed_field(std::uint32_t word, int first, int width) {
  return static_cast<std::int32_t>(word << (32 - width - first)) >> (32 - width);
}

// In weights, from the start of the first one's byte.
ACL_SHIM_HOST_DEVICE std::int64_t weight_offset(const QuantisedMatmulTask& task, std::int64_t row,
                                                std::int64_t column) {
  return task.first_weight + row * task.weight.row_stride + column * task.weight.column_stride;
}

ACL_SHIM_HOST_DEVICE int weight_at(const QuantisedMatmulTask& task, std::int64_t row,
                                   std::int64_t column) {
  const std::int64_t offset = weight_offset(task, row, column);
  if (task.weight_bits == 8) {
    return signed_field(elements<std::uint8_t>(task.weight.data)[offset], 0, 8);
  }
  return signed_field(elements<std::uint8_t>(task.weight.data)[offset >> 1],
                      4 * static_cast<int>(offset & 1), 4);
}

struct Scaling {
  float offset;
  float scale;

  ACL_SHIM_HOST_DEVICE float operator()(int weight) const {
    return (static_cast<float>(weight) + offset) * scale;
  }
};

template <typename T>
ACL_SHIM_HOST_DEVICE Scaling scaling_of(const QuantisedMatmulTask& task, std::int64_t group,
                                        std::int64_t column) {
  return {task.offset.data != nullptr ? widen(element_of<T>(task.offset, group, column)) : 0,
          widen(element_of<T>(task.scale, group, column))};
}

template <typename T>
ACL_SHIM_HOST_DEVICE void write_result(const QuantisedMatmulTask& task, std::int64_t row,
                                       std::int64_t column, float sum) {
  element_of<T>(task.y, row, column) =
      convert<T>(task.bias != nullptr ? sum + task.bias[column] : sum);
}

}  // namespace acl_shim::math
