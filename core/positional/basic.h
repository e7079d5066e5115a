// Positional work that needs no family of its own.
#pragma once

#include <cmath>

#include "core/math/aipp.h"
#include "core/math/dropout.h"
#include "core/tasks/strided_shape.h"
#include "core/types/convert.h"

namespace acl_shim {

// A position per element of a dense `out`.
struct Arange {
  static constexpr const char* kName = "arange";

  std::byte* out;
  double start;
  double step;
  std::int64_t whole_start;  // These two are for integers.
  std::int64_t whole_step;
  std::int64_t origin = 0;  // For floats, the position whose value is `start`.
};

// Keeps what lies from diagonal `first` to diagonal `last` of each matrix, and zeroes the rest.
struct Triangle {
  static constexpr const char* kName = "triangle";

  const std::byte* in;
  std::byte* out;
  StridedShape<3> shape;  // Of in, out and the diagonal's number.
  std::int64_t first;
  std::int64_t last;
};

// A position per pair of elements, which is read before either is written.
struct Rotation {
  static constexpr const char* kName = "rotation";

  const std::byte* x;
  const std::byte* cos;
  const std::byte* sin;
  std::byte* out;
  StridedShape<4> shape;            // Of the first element of each pair, in the order above.
  StridedShape<4>::Offsets second;  // From there to the other.
};

// Solves a small triangular block in place, by substitution. A position is a column of x.
struct Substitution {
  static constexpr const char* kName = "substitution";

  // At the first unknown. The steps are negative for an upper triangle.
  const std::byte* a;
  std::byte* x;
  std::int64_t a_row_step;
  std::int64_t a_column_step;
  std::int64_t x_row_step;
  std::int64_t size;
  bool has_unit_diagonal;
  StridedShape<2> columns;  // Of a and x.
};

// A position per element. Both are dense, and `out` may be `in`.
struct Dropout {
  static constexpr const char* kName = "dropout";

  const std::byte* in;
  std::byte* out;
  const std::byte* mask;  // A set bit multiplies its element by `scale`, and a clear one by 0.
  double scale;
};

}  // namespace acl_shim

namespace acl_shim::math {

using ArangeTypes = TypeList<float, Float16, BFloat16, double, std::int32_t, std::int64_t>;

ArangeTypes types_of(const Arange&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const Arange& work, std::int64_t position) {
  if constexpr (std::is_integral_v<T>) {
    const std::uint64_t steps = static_cast<std::uint64_t>(position) * work.whole_step;
    elements<T>(work.out)[position] = static_cast<T>(work.whole_start + steps);
  } else {
    elements<T>(work.out)[position] =
        convert<T>(std::fma(static_cast<double>(position - work.origin), work.step, work.start));
  }
}

ACL_SHIM_HOST_DEVICE bool keeps(const Triangle& work, std::int64_t diagonal) {
  return diagonal >= work.first && diagonal <= work.last;
}

WordTypes types_of(const Triangle&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const Triangle& work, std::int64_t position) {
  const auto at = work.shape.offsets(position);
  elements<T>(work.out)[at[1]] = keeps(work, at[2]) ? elements<T>(work.in)[at[0]] : T{};
}

// The new value of a pair's first element, on side 0, or of its second.
template <typename T>
ACL_SHIM_HOST_DEVICE ComputeType<T> rotate(int side, T own, T other, T cos, T sin) {
  return std::fma(widen(own), widen(cos), (side == 0 ? -widen(other) : widen(other)) * widen(sin));
}

FloatTypes types_of(const Rotation&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const Rotation& work, std::int64_t position) {
  const auto at = work.shape.offsets(position);
  const T* x = elements<T>(work.x) + at[0];
  const T* cos = elements<T>(work.cos) + at[1];
  const T* sin = elements<T>(work.sin) + at[2];
  T* out = elements<T>(work.out) + at[3];
  const T first = x[0];
  const T second = x[work.second[0]];
  const auto new_first = rotate(0, first, second, cos[0], sin[0]);
  const auto new_second = rotate(1, second, first, cos[work.second[1]], sin[work.second[2]]);
  out[0] = convert<T>(new_first);
  out[work.second[3]] = convert<T>(new_second);
}

TypeList<float, double> types_of(const Substitution&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const Substitution& work, std::int64_t position) {
  const auto at = work.columns.offsets(position);
  T* x = elements<T>(work.x) + at[1];
  for (std::int64_t row = 0; row < work.size; ++row) {
    const T* a = elements<T>(work.a) + at[0] + row * work.a_row_step;
    T rest = x[row * work.x_row_step];
    for (std::int64_t column = 0; column < row; ++column) {
      rest -= a[column * work.a_column_step] * x[column * work.x_row_step];
    }
    x[row * work.x_row_step] = work.has_unit_diagonal ? rest : rest / a[row * work.a_column_step];
  }
}

FloatTypes types_of(const Dropout&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const Dropout& work, std::int64_t position) {
  const auto factor = kept_factor(work.mask, position, static_cast<ComputeType<T>>(work.scale));
  elements<T>(work.out)[position] = convert<T>(widen(elements<T>(work.in)[position]) * factor);
}

}  // namespace acl_shim::math

namespace acl_shim::basic_family {
using Kinds = math::TypeList<Arange, Triangle, Rotation, Substitution, Dropout, Aipp>;
}  // namespace acl_shim::basic_family
