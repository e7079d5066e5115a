// The gradients of softmax and the norms. Each row is read into buffers once, and written once.

#include <algorithm>
#include <functional>

#include "acl_shim/device/cpu/blocks.h"
#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/cpu/workers.h"
#include "core/tasks/strided_shape.h"

namespace acl_shim::cpu {
namespace {

template <typename C>
class RowGradientWorker {
 public:
  explicit RowGradientWorker(const RowGradientTask& task)
      : task_(task),
        length_(task.length),
        converter_(task.type),
        gradient_(length_),
        saved_(length_),
        terms_(task.op == RowOp::kLogSoftmax ? 0 : length_) {}

  void compute(std::int64_t row) const {
    converter_.load(gradient_.data(), task_.gradient.data, row * task_.gradient.stride, length_);
    converter_.load(saved_.data(), task_.saved.data, row * task_.saved.stride, length_);
    if (task_.op == RowOp::kSoftmax) {
      combine(gradient_,
              [dot = static_cast<C>(dot())](C gradient, C y) { return (gradient - dot) * y; });
    } else if (task_.op == RowOp::kLogSoftmax) {
      const auto sum = static_cast<C>(math_.sum(gradient_.data(), length_));
      math_.exponentiate(saved_.data(), length_, 0);
      combine(gradient_, [=](C gradient, C y) { return gradient - y * sum; });
    } else {
      through_norm(row);
    }
    if (task_.out.data != nullptr) {
      converter_.store(task_.out.data, row * task_.out.stride, gradient_.data(), length_);
    }
  }

 private:
  template <typename Function>
  void combine(const WorkArray<C>& to, Function function) const {
    std::transform(gradient_.data(), gradient_.data() + length_, saved_.data(), to.data(),
                   function);
  }

  // It leaves the products in terms_.
  double dot() const {
    combine(terms_, std::multiplies());
    return math_.sum(terms_.data(), length_);
  }

  void add_to_part(std::byte* parts, std::int64_t row, const WorkArray<C>& terms) const {
    C* sums = math::elements<C>(parts) + row / RowGradientTask::kRowsPerPart * length_;
    if (row % RowGradientTask::kRowsPerPart == 0) {
      std::copy_n(terms.data(), length_, sums);
    } else {
      std::transform(sums, sums + length_, terms.data(), sums, std::plus());
    }
  }

  void through_norm(std::int64_t row) const {
    const C mean = task_.mean != nullptr ? math::elements<C>(task_.mean)[row] : 0;
    const C rstd = math::elements<C>(task_.rstd)[row];
    combine(saved_, [=](C /*gradient*/, C x) { return (x - mean) * rstd; });
    if (task_.weight_parts != nullptr) {
      combine(terms_, std::multiplies());
      add_to_part(task_.weight_parts, row, terms_);
    }
    if (task_.bias_parts != nullptr) {
      add_to_part(task_.bias_parts, row, gradient_);
    }
    if (task_.out.data == nullptr) {
      return;
    }
    if (task_.weight != nullptr) {
      std::transform(gradient_.data(), gradient_.data() + length_, math::elements<C>(task_.weight),
                     gradient_.data(), std::multiplies());
    }
    const auto count = static_cast<double>(length_);
    const auto slope = static_cast<C>(dot() / count);
    const auto shift = static_cast<C>(
        task_.op == RowOp::kLayerNorm ? math_.sum(gradient_.data(), length_) / count : 0);
    combine(gradient_, [=](C gradient, C x) { return (gradient - x * slope - shift) * rstd; });
  }

  const RowGradientTask& task_;
  const DenseMath<C>& math_ = dense_math<C>();
  std::int64_t length_;
  Converter<C> converter_;
  WorkArray<C> gradient_;
  WorkArray<C> saved_;
  WorkArray<C> terms_;
};

}  // namespace

template <>
void run(const RowGradientTask& task) {
  // A part belongs to one thread.
  const std::int64_t together = task.has_parts() ? RowGradientTask::kRowsPerPart : 1;
  const std::int64_t grain = divide_up(grain_for(task.length), together) * together;
  with_compute_type(task.type, [&]<typename C>(C) {
    parallel_for(task.rows, grain, [&](std::int64_t begin, std::int64_t end) {
      const RowGradientWorker<C> worker(task);
      for (std::int64_t row = begin; row < end; ++row) {
        worker.compute(row);
      }
    });
  });
}

}  // namespace acl_shim::cpu
