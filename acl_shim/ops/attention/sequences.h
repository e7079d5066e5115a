// Cuts training attention into batches whose sequences have equal lengths, and the same masks.
#pragma once

#include <cstdint>
#include <optional>

#include "acl_shim/ops/attention/blocks.h"
#include "acl_shim/ops/attention/tasks.h"
#include "acl_shim/ops/attention/training_inputs.h"

namespace acl_shim::ops::attention {

// Unless the sequences are packed, one batch has them all.
struct Batch {
  std::int64_t first = 0;
  std::int64_t size = 0;
  std::int64_t first_score = 0;
};

class Sequences {
 public:
  // Checks the lengths and the sparse mode. `whole` has its heads.
  Sequences(const TrainingInputs& given, const Weighting& whole);

  template <typename Body>
  void for_each_batch(Body body) const {
    for (Batch batch = batch_after({}); batch.size > 0; batch = batch_after(batch)) {
      body(batch);
    }
  }

  Weighting weighting_of(const Batch& batch, const Weighting& whole) const;
  // These take a tensor with the dimensions of HeadDim, and give the batch's tokens.
  Tensor queries_of(const Batch& batch, const Tensor& heads) const;
  Tensor keys_of(const Batch& batch, const Tensor& heads) const;

  std::int64_t score_count() const { return score_count_; }
  // The tokens from these on belong to no sequence.
  std::int64_t used_queries() const { return used(queries_); }
  std::int64_t used_keys() const { return used(keys_); }
  // Whether the statistics lie a sequence at a time, and within that a head at a time.
  bool has_statistics_by_head() const { return has_statistics_by_head_; }

 private:
  void take_ends(const Weighting& whole);
  void take_mask(const Weighting& whole);
  void take_prefixes();
  std::int64_t mode_of(std::int64_t sequence) const;
  Batch batch_after(const Batch& earlier) const;
  Tensor statistics_of(const Batch& batch, const Tensor& statistics) const;
  std::int64_t used(const Lengths& lengths) const {
    return lengths.is_packed ? lengths.start_of(count_) : lengths.room;
  }

  const TrainingInputs& given_;
  std::int64_t count_;
  Lengths queries_;
  Lengths keys_;
  std::int64_t score_count_ = 0;
  std::int64_t banded_ = -1;  // In modes 7 and 8, the sequence that was cut.
  bool has_statistics_by_head_ = false;
  bool has_mask_ = false;
  std::optional<Tensor> hidden_;
  std::span<const std::int64_t> prefixes_;
};

}  // namespace acl_shim::ops::attention
