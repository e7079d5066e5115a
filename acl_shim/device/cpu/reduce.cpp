// Reductions and scans. Floats accumulate in double, as one long chain of float32 additions
// would be less exact than a GPU's tree.

#include <algorithm>
#include <array>

#include "acl_shim/device/cpu/blocks.h"
#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/cpu/workers.h"
#include "core/math/reducers.h"
#include "core/tasks/strided_shape.h"

namespace acl_shim::cpu {
namespace {

template <typename T>
using Widest =
    std::conditional_t<std::is_integral_v<math::Accumulator<T>>, math::Accumulator<T>,
                       std::conditional_t<math::kIsComplex<T>, math::Complex128, double>>;

constexpr std::int64_t kColumnsAtOnce = 64;

// Calls body(outer, first, count) for runs of adjacent columns.
template <typename Body>
void for_each_column_run(std::int64_t outer, std::int64_t length, std::int64_t inner, Body body) {
  const std::int64_t runs = divide_up(inner, kColumnsAtOnce);
  for_each_index(outer * runs, length * std::min(inner, kColumnsAtOnce), [&](std::int64_t index) {
    const std::int64_t first = index % runs * kColumnsAtOnce;
    body(index / runs, first, std::min(kColumnsAtOnce, inner - first));
  });
}

// Up to kColumnsAtOnce adjacent elements. 16-bit floats are converted together, which is faster.
template <typename T>
class RunReader {
 public:
  explicit RunReader(const std::byte* data) : data_(data) {}

  const auto* read(std::int64_t offset, [[maybe_unused]] std::int64_t count) {
    if constexpr (math::kIsHalf<T>) {
      static const Converter<float> converter(math::kTypeOf<T>);
      converter.load(widened_.data(), data_, offset, count);
      return static_cast<const float*>(widened_.data());
    } else {
      return math::elements<T>(data_) + offset;
    }
  }

 private:
  const std::byte* data_;
  std::array<float, kColumnsAtOnce> widened_;
};

// A row is folded into as many chains as there would be columns, so no addition waits for the last.
template <typename T, typename Reducer>
void reduce(const ReduceTask& task, const Reducer& reducer) {
  const auto body = [&](std::int64_t outer, std::int64_t first, std::int64_t count) {
    const bool is_row = task.inner == 1;
    const std::int64_t width = is_row ? std::min(task.length, kColumnsAtOnce) : count;
    RunReader<T> reader(task.in);
    std::array<typename Reducer::State, kColumnsAtOnce> states;
    std::fill_n(states.begin(), width, reducer.identity());
    for (std::int64_t step = 0; step < task.length; step += is_row ? width : 1) {
      const std::int64_t size = is_row ? std::min(width, task.length - step) : width;
      const auto* values =
          reader.read(outer * task.outer_stride + step * task.stride + first, size);
      for (std::int64_t i = 0; i < size; ++i) {
        const auto value = math::widen_to<typename Reducer::Value>(values[i]);
        states[i] = reducer(states[i], reducer.lift(value, is_row ? step + i : step));
      }
    }
    for (std::int64_t left = width; is_row && left > 1; left -= left / 2) {
      for (std::int64_t i = 0; i < left / 2; ++i) {
        states[i] = reducer(states[i], states[i + left - left / 2]);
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
  const math::ScanStep<Widest<T>> combine{task.multiplies};
  const auto body = [&](std::int64_t outer, std::int64_t first, std::int64_t count) {
    std::array<Widest<T>, kColumnsAtOnce> sums;
    std::fill_n(sums.begin(), count, combine.identity());
    for (std::int64_t step = 0; step < task.length; ++step) {
      const std::int64_t offset = (outer * task.length + step) * task.inner + first;
      for (std::int64_t i = 0; i < count; ++i) {
        const auto term = math::widen_to<Widest<T>>(math::elements<T>(task.in)[offset + i]);
        sums[i] = combine(sums[i], term);
        math::elements<T>(task.out)[offset + i] = math::convert<T>(sums[i]);
      }
    }
  };
  for_each_column_run(task.outer, task.length, task.inner, body);
}

}  // namespace

template <>
void run(const ReduceTask& task) {
  math::visit_reducer<Widest>(
      task, [&]<typename T>(math::Tag<T>, const auto& reducer) { reduce<T>(task, reducer); });
}

template <>
void run(const ScanTask& task) {
  math::visit_type(math::ScanTypes{}, task.type, [&]<typename T>(math::Tag<T>) { scan<T>(task); });
}

}  // namespace acl_shim::cpu
