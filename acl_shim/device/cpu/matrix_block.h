#pragma once

#include <cstdint>

namespace acl_shim::cpu {

template <typename C>
struct MatrixBlock {
  const C* data;
  std::int64_t rows;
  std::int64_t columns;
  std::int64_t line_stride;
  bool lines_are_columns;

  [[gnu::always_inline]] const C& at(std::int64_t row, std::int64_t column) const {
    return data[lines_are_columns ? column * line_stride + row : row * line_stride + column];
  }
  [[gnu::always_inline]] MatrixBlock part(std::int64_t row, std::int64_t column,
                                          std::int64_t height, std::int64_t width) const {
    return {&at(row, column), height, width, line_stride, lines_are_columns};
  }
};

}  // namespace acl_shim::cpu
