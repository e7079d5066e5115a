// The parts of core/tasks/linalg.h that both devices compute alike.
#pragma once

#include <cmath>

#include "core/tasks/linalg.h"
#include "core/types/convert.h"

namespace acl_shim::math {

using PanelTypes = TypeList<float, double>;
using CrossTypes = TypeList<float, Float16, BFloat16, double, std::int64_t, Complex64, Complex128>;

// The first of the greatest is the pivot. A NaN wins, so that it always reaches the result.
template <typename T>
ACL_SHIM_HOST_DEVICE T pivot_merit(T value) {
  return std::isnan(value) ? kInfinity<T> : std::fabs(value);
}

// Under a pivot of 0 there is nothing to eliminate.
template <typename T>
ACL_SHIM_HOST_DEVICE T pivot_divisor(T pivot) {
  return pivot == 0 ? 1 : pivot;
}

// For a panel that has been factored.
template <typename T>
ACL_SHIM_HOST_DEVICE void extend_determinant(const EliminationTask& task, std::int64_t matrix) {
  const Panel& panel = task.panel;
  Determinant result = panel.first == 0 ? Determinant{1, 0} : task.determinants[matrix];
  for (int j = 0; j < panel.width; ++j) {
    const double pivot = panel.corner<T>(matrix)[j * panel.rows + j];
    const bool was_exchanged = task.pivots[matrix * panel.width + j] != j;
    const double sign = (pivot < 0) != was_exchanged ? -result.sign : result.sign;
    result.sign = std::fabs(pivot) > 0 && sign != 0 ? sign : 0;
    result.log_size += std::log(std::fabs(pivot));
  }
  task.determinants[matrix] = result;
}

// `index` counts the later columns of all matrices, whose panels have been factored.
template <typename T>
ACL_SHIM_HOST_DEVICE void eliminate_in_later_column(const EliminationTask& task,
                                                    std::int64_t index) {
  const Panel& panel = task.panel;
  const std::int64_t later = split_index(index, panel.later_columns());
  T* const factors = panel.corner<T>(index);
  T* const column = factors + (panel.width + later) * panel.rows;
  T top[Panel::kMostWidth];
  for (int j = 0; j < panel.width; ++j) {
    T& chosen = column[task.pivots[index * panel.width + j]];
    top[j] = chosen;
    chosen = column[j];
  }
  for (int j = 0; j < panel.width; ++j) {
    const T known = top[j];
    for (int row = j + 1; row < panel.width; ++row) {
      top[row] -= factors[j * panel.rows + row] * known;
    }
    column[j] = known;
  }
}

template <typename T>
inline constexpr T kLeastNormal = std::numeric_limits<T>::min();

// I - weight * v @ v^T maps a column to (image, 0, ...), where v is (1, tail / divisor).
template <typename T>
struct Reflector {
  T image;
  T weight;
  T divisor;

  static ACL_SHIM_HOST_DEVICE Reflector of(T head, T tail_norm) {
    const T image = -std::copysign(std::hypot(head, tail_norm), head);
    // A subnormal image has too few bits to give an orthogonal matrix. Rounding noise shrinks that
    // far in a matrix of low rank.
    if (tail_norm == 0 || std::fabs(image) < kLeastNormal<T>) {
      return {head, 0, 1};
    }
    return {image, (image - head) / image, head - image};
  }
};

// What to divide a vector by, so that its squares neither overflow nor vanish.
template <typename T>
ACL_SHIM_HOST_DEVICE T norm_scale(T greatest_size) {
  return greatest_size > 0 ? greatest_size : 1;
}

// a * b - c * d. Compile it without contraction, so that a vector crossed with itself gives 0.
template <typename T>
ACL_SHIM_HOST_DEVICE T difference_of_products(T a, T b, T c, T d) {
  if constexpr (kIsComplex<T>) {
    return {(a.real * b.real - a.imag * b.imag) - (c.real * d.real - c.imag * d.imag),
            (a.real * b.imag + a.imag * b.real) - (c.real * d.imag + c.imag * d.real)};
  } else if constexpr (std::is_integral_v<T>) {
    return static_cast<T>(static_cast<std::uint64_t>(a) * b - static_cast<std::uint64_t>(c) * d);
  } else if constexpr (kIsHalf<T>) {
    return convert<T>(widen(a) * widen(b) - widen(c) * widen(d));
  } else {
    return a * b - c * d;
  }
}

template <typename T>
ACL_SHIM_HOST_DEVICE void cross(const CrossTask& task, std::int64_t position) {
  const auto at = task.shape.offsets(position);
  T a[3];
  T b[3];
  for (int i = 0; i < 3; ++i) {
    a[i] = elements<T>(task.a)[at[0] + i * task.step[0]];
    b[i] = elements<T>(task.b)[at[1] + i * task.step[1]];
  }
  T* const out = elements<T>(task.out) + at[2];
  out[0] = difference_of_products(a[1], b[2], a[2], b[1]);
  out[task.step[2]] = difference_of_products(a[2], b[0], a[0], b[2]);
  out[2 * task.step[2]] = difference_of_products(a[0], b[1], a[1], b[0]);
}

}  // namespace acl_shim::math
