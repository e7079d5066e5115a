// The parts of AttentionTask that both devices compute alike. The queries of all heads that share a
// key head are the rows of one matrix, token by token.
#pragma once

#include <cmath>

#include "core/math/indexing.h"
#include "core/tasks/products.h"
#include "core/types/convert.h"

namespace acl_shim::math {

struct QueryRow {
  std::int64_t batch;
  std::int64_t head;
  std::int64_t token;

  static ACL_SHIM_HOST_DEVICE QueryRow of(const AttentionTask& task, std::int64_t sequence,
                                          std::int64_t key_head, std::int64_t row) {
    return {sequence, key_head * task.group + row % task.group, row / task.group};
  }

  ACL_SHIM_HOST_DEVICE std::int64_t in(const Heads& heads) const {
    return heads.offset(batch, head, token);
  }

  // Of the `keys` that its sequence has. May be negative.
  ACL_SHIM_HOST_DEVICE std::int64_t visible_keys(const AttentionTask& task,
                                                 std::int64_t keys) const {
    return task.is_causal ? keys - (task.queries - 1 - token) : keys;
  }
};

// The block of the cache that holds a page of a sequence, or -1 if the table is wrong.
ACL_SHIM_HOST_DEVICE std::int64_t block_of(const AttentionTask& task, std::int64_t sequence,
                                           std::int64_t page) {
  const std::int64_t block = task.block_table[sequence * task.table_stride + page];
  if (block >= 0 && block < task.blocks) {
    return block;
  }
  report_fault(task.fault);
  return -1;
}

// What to subtract from scores before exp, so that hidden ones give 0 even if all are hidden.
ACL_SHIM_HOST_DEVICE float shift_for(float greatest_score) {
  return greatest_score == -kInfinity<float> ? 0 : greatest_score;
}

ACL_SHIM_HOST_DEVICE float normaliser(float total_weight) {
  return total_weight == 0 ? 0 : 1 / total_weight;
}

ACL_SHIM_HOST_DEVICE void write_softmax_statistics(const SoftmaxStatistics& to, const QueryRow& row,
                                                   float greatest_score, float total_weight) {
  float* const greatest = elements<float>(to.greatest.data) + row.in(to.greatest);
  float* const total = elements<float>(to.total.data) + row.in(to.total);
  for (int copy = 0; copy < SoftmaxStatistics::kCopies; ++copy) {
    // The devices' maxima differ on a NaN, but their totals do not.
    greatest[copy] = std::isnan(total_weight) ? total_weight : greatest_score;
    total[copy] = total_weight;
  }
}

ACL_SHIM_HOST_DEVICE void write_statistics(const AttentionTask& task, const QueryRow& row,
                                           float greatest_score, float total_weight) {
  if (task.statistics.total.data != nullptr) {
    write_softmax_statistics(task.statistics, row, greatest_score, total_weight);
  }
  if (task.log_sum_exp.data != nullptr) {
    elements<float>(task.log_sum_exp.data)[row.in(task.log_sum_exp)] =
        greatest_score + std::log(total_weight);
  }
}

}  // namespace acl_shim::math
