// Loops over the elements of a row, which the compiler vectorises.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "acl_shim/device/cpu/blocks.h"
#include "acl_shim/device/cpu/workers.h"
#include "core/tasks/rows.h"

namespace acl_shim::cpu {

// No column may depend on another, but an output may be an input.
template <typename Body>
void for_each_column(std::int64_t count, Body body) {
#ifdef __clang__
#pragma clang loop vectorize(assume_safety)
#else
#pragma GCC ivdep
#endif
  for (std::int64_t i = 0; i < count; ++i) {
    body(i);
  }
}

// The sum of term(column), in an order that depends on no address.
template <typename C, typename Term>
double sum_of_columns(std::int64_t count, Term term) {
  constexpr std::int64_t kLanes = 32;
  // Rounding errors would pile up over a long row.
  constexpr std::int64_t kPiece = 1024;
  double total = 0;
  std::int64_t done = 0;
  while (count - done >= kLanes) {
    std::array<C, kLanes> sums{};
    for (const std::int64_t end = std::min(count, done + kPiece); end - done >= kLanes;
         done += kLanes) {
      for_each_column(kLanes, [&](std::int64_t i) { sums[i] += term(done + i); });
    }
    for_each_column(kLanes / 2, [&](std::int64_t i) { sums[i] += sums[i + kLanes / 2]; });
    for_each_column(kLanes / 4, [&](std::int64_t i) { sums[i] += sums[i + kLanes / 4]; });
    for (std::int64_t i = 0; i < kLanes / 4; ++i) {
      total += sums[i];
    }
  }
  for (; done < count; ++done) {
    total += term(done);
  }
  return total;
}

// Gives rows as arrays of C: in place if that is their type, and otherwise in a buffer.
template <typename C>
class RowAccess {
 public:
  RowAccess(aclDataType type, Rows rows, std::int64_t length)
      : rows_(rows),
        length_(length),
        converter_(type),
        is_in_place_(type == math::kTypeOf<C>),
        buffer_(is_in_place_ || rows.data == nullptr ? 0 : length) {}

  C* place(std::int64_t row) const {
    return is_in_place_ ? math::elements<C>(rows_.data) + row * rows_.stride : buffer_.data();
  }

  const C* read(std::int64_t row) const {
    if (!is_in_place_) {
      converter_.load(buffer_.data(), rows_.data, row * rows_.stride, length_);
    }
    return place(row);
  }

  // Sets each element to value(column).
  template <typename Value>
  void write(std::int64_t row, Value value) const {
    for_each_column(length_, [&, to = place(row)](std::int64_t i) { to[i] = value(i); });
    finish(row);
  }

  // After the row's place has been filled.
  void finish(std::int64_t row) const {
    if (!is_in_place_) {
      converter_.store(rows_.data, row * rows_.stride, buffer_.data(), length_);
    }
  }

 private:
  Rows rows_;
  std::int64_t length_;
  Converter<C> converter_;
  bool is_in_place_;
  WorkArray<C> buffer_;
};

#ifdef __x86_64__
template <typename Worker>
[[gnu::flatten, gnu::target("avx2,fma")]] void compute_row_avx2(Worker& worker, std::int64_t row) {
  worker.compute(row);
}
#endif

// Calls compute(row) for each row of the task, on a Worker for each range that parallel_for gives.
template <typename Worker, typename Kind>
void compute_rows(const Kind& task, std::int64_t grain) {
  void (*compute)(Worker&, std::int64_t) = [](Worker& worker, std::int64_t row) {
    worker.compute(row);
  };
#ifdef __x86_64__
  if (has_avx2()) {
    compute = compute_row_avx2<Worker>;
  }
#endif
  parallel_for(task.rows, grain, [&](std::int64_t begin, std::int64_t end) {
    Worker worker(task);
    for (std::int64_t row = begin; row < end; ++row) {
      compute(worker, row);
    }
  });
}

}  // namespace acl_shim::cpu
