// Softmax and the norms. A row passes through memory once, and then stays cached.

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <vector>

#include "acl_shim/device/cpu/blocks.h"
#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/cpu/row_loops.h"
#include "acl_shim/device/cpu/workers.h"
#include "core/math/row_statistics.h"

namespace acl_shim::cpu {
namespace {

template <typename C>
class SoftmaxWorker {
 public:
  explicit SoftmaxWorker(const RowTask& task)
      : task_(task),
        in_(task.type, task.in, task.length),
        out_(task.type, task.out, task.length),
        weights_(task.length) {}

  void compute(std::int64_t row) const {
    const DenseMath<C>& math = dense_math<C>();
    const C* in = in_.read(row);
    C* weights = weights_.data();
    std::copy_n(in, task_.length, weights);
    const C greatest = math.maximum(weights, task_.length);
    math.exponentiate(weights, task_.length, greatest);
    const double total = math.sum(weights, task_.length);
    if (task_.op == RowOp::kSoftmax) {
      out_.write(row, [=, scale = static_cast<C>(1 / total)](std::int64_t i) {
        return weights[i] * scale;
      });
    } else {
      out_.write(row, [=, log = static_cast<C>(std::log(total))](std::int64_t i) {
        return in[i] - greatest - log;
      });
    }
  }

 private:
  const RowTask& task_;
  RowAccess<C> in_;
  RowAccess<C> out_;
  WorkArray<C> weights_;
};

template <typename C>
class NormWorker {
 public:
  explicit NormWorker(const RowTask& task)
      : task_(task),
        length_(task.length),
        in_(task.type, task.in, length_),
        addend_(task.type, task.addend, length_),
        sum_(task.type, task.sum, length_),
        out_(task.type, task.out, length_),
        weights_(parameters_of(task, task.weight)),
        biases_(parameters_of(task, task.bias)) {}

  void compute(std::int64_t row) const {
    const C* in = in_.read(row);
    if (task_.addend.data != nullptr) {
      sum_.write(row,
                 [=, addend = addend_.read(row)](std::int64_t i) { return in[i] + addend[i]; });
      in = sum_.read(row);
    }
    const auto average = [&](auto term) {
      return sum_of_columns<C>(length_, term) / static_cast<double>(length_);
    };
    const auto mean = static_cast<C>(
        task_.op == RowOp::kLayerNorm ? average([=](std::int64_t i) { return in[i]; }) : 0);
    const double variance =
        average([=](std::int64_t i) { return (in[i] - mean) * (in[i] - mean); });
    const auto rstd = static_cast<C>(1 / std::sqrt(variance + task_.epsilon));
    C* out = out_.place(row);
    for_each_column(length_, [=](std::int64_t i) { out[i] = (in[i] - mean) * rstd; });
    if (task_.weight != nullptr) {
      apply(out, weights_.read(row % task_.weight_sets), std::multiplies());
    }
    if (task_.bias != nullptr) {
      apply(out, biases_.read(row % task_.weight_sets), std::plus());
    }
    out_.finish(row);
    math::write_statistic(task_.mean, row, mean);
    math::write_statistic(task_.rstd, row, rstd);
  }

 private:
  // A row for each set.
  static RowAccess<C> parameters_of(const RowTask& task, const std::byte* data) {
    const std::int64_t count = task.length / task.weight_run;
    return {task.parameter_type, {const_cast<std::byte*>(data), count}, count};
  }

  template <typename Function>
  void apply(C* values, const C* parameters, Function function) const {
    const std::int64_t run = task_.weight_run;
    if (run == 1) {
      for_each_column(length_,
                      [=](std::int64_t i) { values[i] = function(values[i], parameters[i]); });
      return;
    }
    for (std::int64_t place = 0; place < length_ / run; ++place, values += run) {
      for_each_column(run, [=, other = parameters[place]](std::int64_t i) {
        values[i] = function(values[i], other);
      });
    }
  }

  const RowTask& task_;
  std::int64_t length_;
  RowAccess<C> in_;
  RowAccess<C> addend_;
  RowAccess<C> sum_;
  RowAccess<C> out_;
  RowAccess<C> weights_;
  RowAccess<C> biases_;
};

// The rows follow each other, so they are cut anywhere.
template <typename T>
void scale_channels(const RowTask& task) {
  using C = math::ComputeType<T>;
  constexpr std::int64_t kPiece = 1024;
  const std::int64_t run = task.weight_run;
  std::vector<math::ChannelScale<T>> scales;
  scales.reserve(task.length / run);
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
    if (math::is_softmax(task)) {
      compute_rows<SoftmaxWorker<C>>(task, grain_for(task.length));
    } else {
      compute_rows<NormWorker<C>>(task, grain_for(task.length));
    }
  });
}

}  // namespace acl_shim::cpu
