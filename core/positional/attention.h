// Positional work around attention: sinks, a paged cache, and the filter of a model's logits.
#pragma once

#include <cmath>

#include "core/math/attention_rows.h"

namespace acl_shim {

// A sink is one more score for each query of a head, with no value. A position is a query.
struct AttentionSink {
  static constexpr const char* kName = "attention sink";

  const float* sinks;
  std::int64_t sink_step;
  std::int64_t heads;
  std::int64_t queries;
  // The forward pass adds the sink to the statistics, and gives what multiplies the query's result.
  // The backward pass gives the query's part of the sink's gradient.
  bool is_backward;
  SoftmaxStatistics statistics;
  Heads mean_gradient;
  Heads out;
};

// A scatter into blocks of `block_size` slots, which skips negative indices. `table_step` is that
// of a slot within its block.
struct CacheScatter : Scatter {
  static constexpr const char* kName = "cache scatter";

  std::int64_t block_size;
  std::int64_t block_step;
};

// Top-k and top-p. A position is a place in a row that is sorted in ascending order.
struct LogitFilter {
  static constexpr const char* kName = "logit filter";

  StridedMatrix logits;
  const std::int64_t* order;
  std::int64_t length;
  bool has_k;
  Indices indices;  // Each row's k.
  std::int64_t k_step;
  // An earlier pass writes the logits that top-k leaves to `sums`, in order. They then become the
  // running sums of their probabilities.
  bool is_final;
  bool has_p;
  float* sums;
  const float* p;
  StridedMatrix out;
};

}  // namespace acl_shim

namespace acl_shim::math {

TypeList<float> types_of(const AttentionSink&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const AttentionSink& work, std::int64_t position) {
  QueryRow row{};
  row.token = split_index(position, work.queries);
  row.head = split_index(position, work.heads);
  row.batch = position;
  const auto at = [&](const Heads& heads) { return elements<T>(heads.data) + row.in(heads); };
  const T sink = work.sinks[row.head * work.sink_step];
  const T greatest = *at(work.statistics.greatest);
  const T total = *at(work.statistics.total);
  if (work.is_backward) {
    *at(work.out) =
        -std::exp(sink - shift_for(greatest)) * normaliser(total) * *at(work.mean_gradient);
    return;
  }
  const T new_greatest = sink > greatest ? sink : greatest;
  const T of_keys = total * std::exp(greatest - shift_for(new_greatest));
  const T new_total = of_keys + std::exp(sink - shift_for(new_greatest));
  write_softmax_statistics(work.statistics, row, new_greatest, new_total);
  *at(work.out) = of_keys * normaliser(new_total);
}

WordTypes types_of(const CacheScatter&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const CacheScatter& work, std::int64_t position) {
  const auto at = work.shape.offsets(position);
  std::int64_t index = index_at(work.indices, at[2]);
  if (index >= work.indices.limit) {
    report_fault(work.indices);
  } else if (index >= 0 && is_last_use(work, index, at[3])) {
    const std::int64_t slot = split_index(index, work.block_size);
    elements<T>(work.table)[at[0] + index * work.block_step + slot * work.table_step] =
        elements<T>(work.listed)[at[1]];
  }
}

TypeList<float, Float16, BFloat16> types_of(const LogitFilter&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const LogitFilter& work, std::int64_t position) {
  std::int64_t row = position;
  const std::int64_t place = split_index(row, work.length);
  const auto at = [&](const StridedMatrix& matrix, std::int64_t sorted) {
    return elements<T>(matrix.data) + row * matrix.row_stride +
           work.order[row * work.length + sorted] * matrix.column_stride;
  };
  const T logit = *at(work.logits, place);
  const std::int64_t k = work.has_k ? index_at(work.indices, row * work.k_step) : work.length;
  bool is_dropped = false;
  if (k < 1) {
    report_fault(work.indices);
  } else if (k < work.length) {
    is_dropped = widen(logit) < widen(*at(work.logits, work.length - k));
  }
  if (!work.is_final) {
    work.sums[position] = is_dropped ? -kInfinity<float> : widen(logit);
    return;
  }
  if (work.has_p && place + 1 < work.length && work.sums[position] <= 1 - work.p[row]) {
    is_dropped = true;
  }
  *at(work.out, place) = is_dropped ? convert<T>(-kInfinity<float>) : logit;
}

}  // namespace acl_shim::math

namespace acl_shim::attention_family {
using Kinds = math::TypeList<AttentionSink, CacheScatter, LogitFilter>;
}  // namespace acl_shim::attention_family
