// The gradients of softmax and the norms. A row passes through memory once, and then stays cached.

#include <algorithm>

#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/cpu/row_loops.h"
#include "core/tasks/strided_shape.h"

namespace acl_shim::cpu {
namespace {

template <typename C>
class RowGradientWorker {
 public:
  explicit RowGradientWorker(const RowGradientTask& task)
      : task_(task),
        length_(task.length),
        gradient_(task.type, task.gradient, length_),
        saved_(task.type, task.saved, length_),
        out_(task.type, task.out, length_),
        spare_(task.op == RowOp::kSoftmax ? 0 : length_) {}

  void compute(std::int64_t row) const {
    const C* gradient = gradient_.read(row);
    const C* saved = saved_.read(row);
    if (task_.op == RowOp::kSoftmax) {
      const C dot = sum([=](std::int64_t i) { return gradient[i] * saved[i]; });
      out_.write(row, [=](std::int64_t i) { return (gradient[i] - dot) * saved[i]; });
    } else if (task_.op == RowOp::kLogSoftmax) {
      const C total = sum([=](std::int64_t i) { return gradient[i]; });
      constexpr std::int64_t kPiece = 512;  // It stays in the nearest cache.
      C* const chances = spare_.data();
      for (std::int64_t first = 0; first < length_; first += kPiece) {
        const std::int64_t count = std::min(kPiece, length_ - first);
        std::copy_n(saved + first, count, chances);
        dense_math<C>().exponentiate(chances, count, 0);
        for_each_column(count, [=, out = out_.place(row) + first](std::int64_t i) {
          out[i] = gradient[first + i] - chances[i] * total;
        });
      }
      out_.finish(row);
    } else {
      through_norm(row, gradient, saved);
    }
  }

 private:
  template <typename Term>
  C sum(Term term) const {
    return static_cast<C>(sum_of_columns<C>(length_, term));
  }

  template <typename Term>
  void add_to_part(std::byte* parts, std::int64_t row, Term term) const {
    if (parts == nullptr) {
      return;
    }
    C* sums = math::elements<C>(parts) + row / RowGradientTask::kRowsPerPart * length_;
    if (row % RowGradientTask::kRowsPerPart == 0) {
      std::fill_n(sums, length_, C{0});
    }
    for_each_column(length_, [=](std::int64_t i) { sums[i] += term(i); });
  }

  void through_norm(std::int64_t row, const C* gradient, const C* input) const {
    const C mean = task_.mean != nullptr ? math::elements<C>(task_.mean)[row] : 0;
    const C rstd = math::elements<C>(task_.rstd)[row];
    const auto normalised = [=](std::int64_t i) { return (input[i] - mean) * rstd; };
    add_to_part(task_.weight_parts, row,
                [=](std::int64_t i) { return gradient[i] * normalised(i); });
    add_to_part(task_.bias_parts, row, [=](std::int64_t i) { return gradient[i]; });
    if (task_.out.data == nullptr) {
      return;
    }
    const C* weighted = gradient;
    if (const C* weight = math::elements<C>(task_.weight); weight != nullptr) {
      for_each_column(length_,
                      [=, to = spare_.data()](std::int64_t i) { to[i] = gradient[i] * weight[i]; });
      weighted = spare_.data();
    }
    const auto count = static_cast<C>(length_);
    const C slope = sum([=](std::int64_t i) { return weighted[i] * normalised(i); }) / count;
    const C shift = task_.op == RowOp::kLayerNorm
                        ? sum([=](std::int64_t i) { return weighted[i]; }) / count
                        : 0;
    out_.write(
        row, [=](std::int64_t i) { return (weighted[i] - normalised(i) * slope - shift) * rstd; });
  }

  const RowGradientTask& task_;
  std::int64_t length_;
  RowAccess<C> gradient_;
  RowAccess<C> saved_;
  RowAccess<C> out_;
  WorkArray<C> spare_;
};

}  // namespace

template <>
void run(const RowGradientTask& task) {
  // A part belongs to one thread.
  const std::int64_t together = task.has_parts() ? RowGradientTask::kRowsPerPart : 1;
  const std::int64_t grain = divide_up(grain_for(task.length), together) * together;
  with_compute_type(task.type,
                    [&]<typename C>(C) { compute_rows<RowGradientWorker<C>>(task, grain); });
}

}  // namespace acl_shim::cpu
