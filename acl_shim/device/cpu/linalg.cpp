// A thread factors the panel of one matrix, a column at a time, with Eigen's vectors.

#include "core/math/linalg.h"

#include <Eigen/Core>
#include <algorithm>
#include <utility>

#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/cpu/workers.h"

namespace acl_shim::cpu {
namespace {

template <typename T>
using Column = Eigen::Map<Eigen::Matrix<T, Eigen::Dynamic, 1>>;

template <typename T>
void eliminate(const EliminationTask& task, std::int64_t matrix) {
  const Panel& panel = task.panel;
  T* const corner = panel.corner<T>(matrix);
  for (int j = 0; j < panel.width; ++j) {
    const auto column = [&](int i) { return corner + i * panel.rows; };
    const auto below = [&](int i) { return Column<T>(column(i) + j + 1, panel.height() - j - 1); };
    const auto is_worse = [](T a, T b) { return math::pivot_merit(a) < math::pivot_merit(b); };
    const auto chosen =
        std::max_element(column(j) + j, column(j) + panel.height(), is_worse) - column(j);
    task.pivots[matrix * panel.width + j] = static_cast<std::int32_t>(chosen);
    for (int i = 0; i < panel.width; ++i) {
      std::swap(column(i)[j], column(i)[chosen]);
    }
    below(j) /= math::pivot_divisor(column(j)[j]);
    for (int i = j + 1; i < panel.width; ++i) {
      below(i) -= column(i)[j] * below(j);
    }
  }
  if (task.determinants != nullptr) {
    math::extend_determinant<T>(task, matrix);
  }
}

template <typename T>
T scaled_norm(const Column<T>& values) {
  const T scale = math::norm_scale(values.template lpNorm<Eigen::Infinity>());
  return scale * (values / scale).norm();
}

template <typename T>
void reflect(const ReflectionTask& task, std::int64_t matrix) {
  const Panel& panel = task.panel;
  const std::int64_t height = panel.height();
  const auto column = [&](int i, int from) {
    return Column<T>(panel.corner<T>(matrix) + i * panel.rows + from, height - from);
  };
  const auto part = [&](std::byte* factor, int i, int from) {
    return Column<T>(math::elements<T>(factor) + (matrix * panel.width + i) * height + from,
                     height - from);
  };
  for (int j = 0; j < panel.width; ++j) {
    const auto reflector = math::Reflector<T>::of(column(j, j)[0], scaled_norm(column(j, j + 1)));
    Column<T> v = part(task.v, j, j);
    part(task.v, j, 0).setZero();
    v = column(j, j) / reflector.divisor;
    v[0] = 1;
    column(j, j).setZero();
    column(j, j)[0] = reflector.image;
    Column<T> y = part(task.y, j, 0);
    y = reflector.weight * part(task.v, j, 0);
    for (int i = 0; i < j; ++i) {
      y -= reflector.weight * v.dot(part(task.v, i, j)) * part(task.y, i, 0);
    }
    for (int i = j + 1; i < panel.width; ++i) {
      column(i, j) -= reflector.weight * v.dot(column(i, j)) * v;
    }
  }
}

std::int64_t steps_for(const Panel& panel) { return panel.height() * panel.width * panel.width; }

}  // namespace

template <>
void run(const EliminationTask& task) {
  const Panel& panel = task.panel;
  math::visit_type(math::PanelTypes{}, panel.type, [&]<typename T>(math::Tag<T>) {
    for_each_index(panel.batch, steps_for(panel),
                   [&](std::int64_t matrix) { eliminate<T>(task, matrix); });
    for_each_index(panel.batch * panel.later_columns(), std::int64_t{panel.width} * panel.width,
                   [&](std::int64_t index) { math::eliminate_in_later_column<T>(task, index); });
  });
}

template <>
void run(const ReflectionTask& task) {
  math::visit_type(math::PanelTypes{}, task.panel.type, [&]<typename T>(math::Tag<T>) {
    for_each_index(task.panel.batch, steps_for(task.panel),
                   [&](std::int64_t matrix) { reflect<T>(task, matrix); });
  });
}

template <>
void run(const CrossTask& task) {
  constexpr std::int64_t kStepsPerVector = 16;
  math::visit_type(math::CrossTypes{}, task.type, [&]<typename T>(math::Tag<T>) {
    for_each_index(task.count, kStepsPerVector,
                   [&](std::int64_t position) { math::cross<T>(task, position); });
  });
}

}  // namespace acl_shim::cpu
