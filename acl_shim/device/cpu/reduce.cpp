// Reductions and scans. Floats accumulate in double, as one long chain of float32 additions
// would be less exact than a GPU's tree.

#include <algorithm>
#include <array>

#include "acl_shim/device/cpu/blocks.h"
#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/cpu/row_loops.h"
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

// Sums, norms of order 2 and variances of rows of floats, which are most of the work, in vectors.
class FloatRowWorker {
 public:
  struct Work {
    const ReduceTask& task;
    std::int64_t rows;
  };

  explicit FloatRowWorker(const Work& work) : task_(work.task) {}

  static bool takes(const ReduceTask& task) {
    const ReduceOp op = task.op;
    return task.type == ACL_FLOAT && task.inner == 1 &&
           (op == ReduceOp::kSum || op == ReduceOp::kVariance || op == ReduceOp::kDeviation ||
            (op == ReduceOp::kNorm && task.parameter == 2));
  }

  void compute(std::int64_t row) const {
    const float* const in = math::elements<float>(task_.in) + row * task_.outer_stride;
    if (task_.op == ReduceOp::kSum) {
      math::Sum<double>{task_.parameter}.write<float>(task_, row, sum(in, task_.length));
    } else if (task_.op == ReduceOp::kNorm) {
      math::Norm<double>{2}.write<float>(task_, row, squares(in, task_.length, 0));
    } else {
      // Each piece is still in the cache for its second pass.
      constexpr std::int64_t kPiece = 4096;
      const math::Variance<double> join{task_.parameter};
      auto state = join.identity();
      for (std::int64_t first = 0; first < task_.length; first += kPiece) {
        const std::int64_t count = std::min(kPiece, task_.length - first);
        const double mean = sum(in + first, count) / static_cast<double>(count);
        state = join(state, {static_cast<double>(count), mean, squares(in + first, count, mean)});
      }
      join.write<float>(task_, row, state);
    }
  }

 private:
  static double sum(const float* in, std::int64_t count) {
    return sum_of_columns<double>(count, [=](std::int64_t i) { return double{in[i]}; });
  }

  static double squares(const float* in, std::int64_t count, double centre) {
    return sum_of_columns<double>(
        count, [=](std::int64_t i) { return (in[i] - centre) * (in[i] - centre); });
  }

  const ReduceTask& task_;
};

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
  if (FloatRowWorker::takes(task)) {
    compute_rows<FloatRowWorker>(FloatRowWorker::Work{task, task.outer}, grain_for(task.length));
    return;
  }
  math::visit_reducer<Widest>(
      task, [&]<typename T>(math::Tag<T>, const auto& reducer) { reduce<T>(task, reducer); });
}

template <>
void run(const ScanTask& task) {
  math::visit_type(math::ScanTypes{}, task.type, [&]<typename T>(math::Tag<T>) { scan<T>(task); });
}

}  // namespace acl_shim::cpu
