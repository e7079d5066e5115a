// The parts of AttentionWeightsTask that both devices compute alike.
#pragma once

#include "core/math/attention_rows.h"
#include "core/math/dropout.h"

namespace acl_shim::math {

// One query's scores.
class ScoreRow {
 public:
  ACL_SHIM_HOST_DEVICE ScoreRow(const AttentionWeightsTask& task, std::int64_t index)
      : task_(task), start_((task.first_row + index) * task.keys) {
    index += task.first_row;
    query_.token = split_index(index, task.queries);
    query_.head = split_index(index, task.heads);
    query_.batch = index;
    first_hidden_ = query_.in(task.hidden);
    first_bit_ = task.first_kept + query_.in(task.kept);
  }

  ACL_SHIM_HOST_DEVICE float* scores() const { return elements<float>(task_.scores) + start_; }
  ACL_SHIM_HOST_DEVICE float* gradients() const {
    return elements<float>(task_.gradients) + start_;
  }
  ACL_SHIM_HOST_DEVICE float& of(const Heads& per_query) const {
    return elements<float>(per_query.data)[query_.in(per_query)];
  }

  // The query sees these keys and the prefix. Either may be out of range.
  ACL_SHIM_HOST_DEVICE std::int64_t first_key() const {
    return query_.token + task_.first_diagonal;
  }
  ACL_SHIM_HOST_DEVICE std::int64_t last_key() const { return query_.token + task_.last_diagonal; }
  // These two are for a task that has the mask.
  ACL_SHIM_HOST_DEVICE bool is_masked(std::int64_t key) const {
    return task_.hidden.data[first_hidden_ + key * task_.hidden_key_stride] != std::byte{0};
  }
  ACL_SHIM_HOST_DEVICE float dropout_factor(std::int64_t key) const {
    return kept_factor(task_.kept.data, first_bit_ + key, task_.kept_scale);
  }

  ACL_SHIM_HOST_DEVICE void write_statistics(float greatest, float total) const {
    write_softmax_statistics(task_.statistics, query_, greatest, total);
  }

 private:
  const AttentionWeightsTask& task_;
  std::int64_t start_;
  QueryRow query_{};
  std::int64_t first_hidden_;
  std::int64_t first_bit_;
};

}  // namespace acl_shim::math
