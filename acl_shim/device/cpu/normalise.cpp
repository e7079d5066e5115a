// Softmax and the norms. Each row is read into a buffer once, and written once.

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "acl_shim/device/cpu/blocks.h"
#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/cpu/workers.h"
#include "core/math/row_statistics.h"

namespace acl_shim::cpu {
namespace {

template <typename C>
class RowWorker {
 public:
  explicit RowWorker(const RowTask& task)
      : task_(task),
        length_(task.length),
        converter_(task.type),
        parameters_(task.parameter_type),
        values_(length_),
        spare_(math::is_softmax(task) ? 0 : length_) {}

  void compute(std::int64_t row) const {
    load(values_, task_.in, row);
    if (math::is_softmax(task_)) {
      softmax(row);
    } else {
      normalise(row);
    }
    store(task_.out, row);
  }

 private:
  void load(const WorkArray<C>& to, const Rows& from, std::int64_t row) const {
    converter_.load(to.data(), from.data, row * from.stride, length_);
  }

  void store(const Rows& to, std::int64_t row) const {
    converter_.store(to.data, row * to.stride, values_.data(), length_);
  }

  template <typename Function>
  void map(Function function) const {
    std::transform(values_.data(), values_.data() + length_, values_.data(), function);
  }

  void softmax(std::int64_t row) const {
    const C greatest = math_.maximum(values_.data(), length_);
    math_.exponentiate(values_.data(), length_, greatest);
    const double total = math_.sum(values_.data(), length_);
    if (task_.op == RowOp::kSoftmax) {
      map([scale = static_cast<C>(1 / total)](C value) { return value * scale; });
    } else {
      load(values_, task_.in, row);
      map([&, log = static_cast<C>(std::log(total))](C value) { return value - greatest - log; });
    }
  }

  void normalise(std::int64_t row) const {
    if (task_.addend.data != nullptr) {
      load(spare_, task_.addend, row);
      combine(1, std::plus());
      store(task_.sum, row);
      load(values_, task_.sum, row);
    }
    const auto count = static_cast<double>(length_);
    const auto mean = static_cast<C>(
        task_.op == RowOp::kLayerNorm ? math_.sum(values_.data(), length_) / count : 0);
    const double variance = math_.sum_of_squares(values_.data(), length_, mean) / count;
    const auto rstd = static_cast<C>(1 / std::sqrt(variance + task_.epsilon));
    map([=](C value) { return (value - mean) * rstd; });
    apply(task_.weight, row, std::multiplies());
    apply(task_.bias, row, std::plus());
    math::write_statistic(task_.mean, row, mean);
    math::write_statistic(task_.rstd, row, rstd);
  }

  template <typename Function>
  void apply(const std::byte* parameter, std::int64_t row, Function function) const {
    if (parameter != nullptr) {
      parameters_.load(spare_.data(), parameter, math::first_weight(task_, row),
                       length_ / task_.weight_run);
      combine(task_.weight_run, function);
    }
  }

  // Each spare value meets `run` values.
  template <typename Function>
  void combine(std::int64_t run, Function function) const {
    C* values = values_.data();
    if (run == 1) {
      std::transform(values, values + length_, spare_.data(), values, function);
      return;
    }
    for (std::int64_t i = 0; i < length_ / run; ++i, values += run) {
      std::transform(values, values + run, values,
                     [&, other = spare_[i]](C value) { return function(value, other); });
    }
  }

  const RowTask& task_;
  const DenseMath<C>& math_ = dense_math<C>();
  std::int64_t length_;
  Converter<C> converter_;
  Converter<C> parameters_;
  WorkArray<C> values_;
  WorkArray<C> spare_;
};

// The rows follow each other, so they are cut anywhere.
template <typename T>
void scale_channels(const RowTask& task) {
  using C = math::ComputeType<T>;
  constexpr std::int64_t kPiece = 1024;
  const std::int64_t run = task.weight_run;
  std::vector<math::ChannelScale<T>> scales;
  for (std::int64_t channel = 0; channel < task.length / run; ++channel) {
    scales.emplace_back(task, channel);
  }
  const Converter<C> converter(task.type);
  parallel_for(task.rows * task.length, grain_for(1), [&](std::int64_t begin, std::int64_t end) {
    std::array<C, kPiece> values;
    for (std::int64_t first = begin; first < end; first += kPiece) {
      const std::int64_t count = std::min(kPiece, end - first);
      converter.load(values.data(), task.in.data, first, count);
      std::size_t channel = first % task.length / run;
      for (std::int64_t start = -(first % run); start < count; start += run) {
        const math::ChannelScale<T> scale = scales[channel];
        for (auto i = std::max<std::int64_t>(start, 0); i < std::min(start + run, count); ++i) {
          values[i] = scale(values[i]);
        }
        channel = channel + 1 < scales.size() ? channel + 1 : 0;
      }
      converter.store(task.out.data, first, values.data(), count);
    }
  });
}

}  // namespace

template <>
void run(const RowTask& task) {
  if (task.op == RowOp::kBatchNorm) {
    math::visit_type(math::FloatTypes{}, task.type,
                     [&]<typename T>(math::Tag<T>) { scale_channels<T>(task); });
    return;
  }
  with_compute_type(task.type, [&]<typename C>(C) {
    parallel_for(task.rows, grain_for(task.length), [&](std::int64_t begin, std::int64_t end) {
      const RowWorker<C> worker(task);
      for (std::int64_t row = begin; row < end; ++row) {
        worker.compute(row);
      }
    });
  });
}

}  // namespace acl_shim::cpu
