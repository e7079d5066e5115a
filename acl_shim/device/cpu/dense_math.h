// Arithmetic on plain arrays of float or double, by Eigen. It is compiled once for each instruction
// set, and runs on the calling thread.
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
};

// Sums depend on the alignment of `values`, so those are the start of a WorkArray.
template <typename C>
struct DenseMath {
  // c += alpha * a @ b, where the lines of c are rows.
  void (*add_product)(MatrixBlock<C> a, MatrixBlock<C> b, C alpha, C* c, std::int64_t c_stride);
  C (*maximum)(const C* values, std::int64_t count);
  double (*sum)(const C* values, std::int64_t count);
  double (*sum_of_squares)(const C* values, std::int64_t count, C centre);
  // Replaces each value by exp(value - shift).
  void (*exponentiate)(C* values, std::int64_t count, C shift);
};

namespace baseline {
template <typename C>
DenseMath<C> dense_math();
}

namespace avx2 {
template <typename C>
DenseMath<C> dense_math();
}

}  // namespace acl_shim::cpu
