// The maths of core/tasks/positional.h: for each kind of work, the types that it is
// compiled for, and what it does at one position.
#pragma once

#include "core/math/aipp.h"
#include "core/math/combining.h"
#include "core/math/dropout.h"
#include "core/math/indexing.h"
#include "core/math/max_pool.h"
#include "core/math/resampling.h"
#include "core/math/selection.h"
#include "core/math/windows.h"
#include "core/tasks/positional.h"
#include "core/types/convert.h"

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

// Calls visitor(work, Tag<T>{}).
template <typename Visitor>
void visit_work(const PositionalTask& task, Visitor visitor) {
  std::visit(
      [&](const auto& work) {
        visit_type(decltype(types_of(work)){}, task.type, [&](auto tag) { visitor(work, tag); });
      },
      task.work);
}

}  // namespace acl_shim::math
