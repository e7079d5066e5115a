// Reductions and running sums. Floats accumulate in double, as one long chain of float32 additions
// would be less exact than a GPU's tree.

#include <algorithm>
#include <array>

#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/cpu/workers.h"
#include "acl_shim/device/tasks/strided_shape.h"
#include "cuda_kernels/math/reducers.h"

namespace acl_shim::cpu {
namespace {

template <typename T>
using Widest = std::conditional_t<std::is_integral_v<T>, std::int64_t, double>;

constexpr std::int64_t kColumnsAtOnce = 64;

// Calls body(outer, first, count) for runs of adjacent columns.
template <typename Body>
void for_each_column_run(std::int64_t outer, std::int64_t length, std::int64_t inner, Body body) {
  const std::int64_t runs = divide_up(inner, kColumnsAtOnce);
  const auto work = [&](std::int64_t begin, std::int64_t end) {
    for (std::int64_t index = begin; index < end; ++index) {
      const std::int64_t first = index % runs * kColumnsAtOnce;
      body(index / runs, first, std::min(kColumnsAtOnce, inner - first));
    }
  };
  parallel_for(outer * runs, grain_for(length * std::min(inner, kColumnsAtOnce)), work);
}

template <typename T, typename Reducer>
auto lift(const Reducer& reducer, T value, std::int64_t position) {
  return reducer.lift(static_cast<Widest<T>>(math::widen(value)), position);
}

// Several chains, so that one addition need not wait for the last.
template <typename T, typename Reducer>
auto reduce_row(const Reducer& reducer, const T* row, std::int64_t length) {
  constexpr int kChains = 4;
  std::array<typename Reducer::State, kChains> states;
  states.fill(reducer.identity());
  std::int64_t i = 0;
  for (; i + kChains <= length; i += kChains) {
    for (int chain = 0; chain < kChains; ++chain) {
      states[chain] = reducer(states[chain], lift(reducer, row[i + chain], i + chain));
    }
  }
  for (; i < length; ++i) {
    states[0] = reducer(states[0], lift(reducer, row[i], i));
  }
  return reducer(reducer(states[0], states[1]), reducer(states[2], states[3]));
}

template <typename T, typename Reducer>
void reduce(const ReduceTask& task, const Reducer& reducer) {
  const auto body = [&](std::int64_t outer, std::int64_t first, std::int64_t count) {
    const T* in = math::elements<T>(task.in) + outer * task.outer_stride + first;
    if (task.inner == 1) {
      reducer.template write<T>(task, outer, reduce_row(reducer, in, task.length));
      return;
    }
    std::array<typename Reducer::State, kColumnsAtOnce> states;
    states.fill(reducer.identity());
    for (std::int64_t step = 0; step < task.length; ++step) {
      for (std::int64_t i = 0; i < count; ++i) {
        states[i] = reducer(states[i], lift(reducer, in[step * task.stride + i], step));
      }
    }
    for (std::int64_t i = 0; i < count; ++i) {
      reducer.template write<T>(task, outer * task.inner + first + i, states[i]);
    }
  };
  for_each_column_run(task.outer, task.length, task.inner, body);
}

template <typename T>
void scan(const ScanTask& task) {
  const auto body = [&](std::int64_t outer, std::int64_t first, std::int64_t count) {
    std::array<Widest<T>, kColumnsAtOnce> sums{};
    for (std::int64_t step = 0; step < task.length; ++step) {
      const std::int64_t offset = (outer * task.length + step) * task.inner + first;
      for (std::int64_t i = 0; i < count; ++i) {
        const Widest<T> term = math::widen(math::elements<T>(task.in)[offset + i]);
        sums[i] = math::Plus{}(sums[i], term);
        math::elements<T>(task.out)[offset + i] = math::convert<T>(sums[i]);
      }
    }
  };
  for_each_column_run(task.outer, task.length, task.inner, body);
}

}  // namespace

void run(const ReduceTask& task) {
  math::visit_reducer<Widest>(
      task, [&]<typename T>(math::Tag<T>, const auto& reducer) { reduce<T>(task, reducer); });
}

void run(const ScanTask& task) {
  math::visit_type(math::ScanTypes{}, task.type, [&]<typename T>(math::Tag<T>) { scan<T>(task); });
}

}  // namespace acl_shim::cpu
