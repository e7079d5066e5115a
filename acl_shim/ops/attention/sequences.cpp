#include "acl_shim/ops/attention/sequences.h"

#include <algorithm>
#include <string_view>

#include "acl_shim/base/list_text.h"

namespace acl_shim::ops::attention {
namespace {

enum SparseMode : std::int64_t {
  kMaskInWindow,
  kWholeMask,
  kCausalAtStart,
  kCausalAtEnd,
  kBandAtEnd,
  kPrefixInMask,
  kPrefixAndCausal,
  kCausalAtEndThenBand,
  kBandThenCausalAtStart
};

// Zeros at the end stand for sequences that take no part.
Lengths checked_ends(const char* name, const std::optional<IntArray>& ends, std::size_t used,
                     std::int64_t tokens) {
  const std::span<const std::int64_t> given = ends->first(used);
  if (!std::ranges::is_sorted(given) || given.front() < 0 || given.back() > tokens) {
    refuse(name, " is ", list_text(*ends), "; expected cumulative lengths from 0 to ", tokens);
  }
  return {given, tokens, true};
}

Tensor tokens_of(const Batch& batch, const Lengths& lengths, const Tensor& heads) {
  if (!lengths.is_packed) {
    return heads;
  }
  const std::int64_t length = lengths.of(batch.first);
  const Tensor tokens = narrow(heads, kToken, lengths.start_of(batch.first), batch.size * length);
  Dims strides = strides_of(tokens);
  strides[kBatch] = batch.size > 1 ? length * strides[kToken] : 0;
  return as_strided(tokens, {batch.size, heads.shape[kHead], length, heads.shape[kWithin]},
                    strides);
}

}  // namespace

Sequences::Sequences(const TrainingInputs& given, const Weighting& whole)
    : given_(given),
      count_(whole.query.shape[kBatch]),
      queries_{{}, whole.query.shape[kToken], false},
      keys_{{}, whole.key.shape[kToken], false} {
  if (given.options.is_packed) {
    take_ends(whole);
  } else {
    score_count_ = product(whole.scores());
  }
  const std::int64_t mode = given.sparse_mode;
  check_range("sparseMode", mode, kMaskInWindow,
              queries_.is_packed ? kBandThenCausalAtStart : kPrefixAndCausal);
  if (queries_.is_packed && mode == kPrefixInMask) {
    refuse("sparseMode is 5 and inputLayout is \"TND\"; expected 6, for a prefix");
  }
  take_mask(whole);
  if (has_mask_ && mode == kPrefixAndCausal) {
    take_prefixes();
  }
}

void Sequences::take_ends(const Weighting& whole) {
  const TrainingOptions& options = given_.options;
  const IntArray query_ends = options.query_ends.value_or(IntArray{});
  const IntArray key_ends = options.key_ends.value_or(IntArray{});
  if (query_ends.empty() || key_ends.size() != query_ends.size()) {
    refuse("actualSeqQLen has ", query_ends.size(), " lengths and actualSeqKvLen has ",
           key_ends.size(), "; expected one in each for every sequence");
  }
  std::size_t used = query_ends.size();
  while (used > 1 && query_ends[used - 1] == 0 && key_ends[used - 1] == 0) {
    --used;
  }
  count_ = static_cast<std::int64_t>(used);
  queries_ = checked_ends("actualSeqQLen", query_ends, used, whole.query.shape[kToken]);
  keys_ = checked_ends("actualSeqKvLen", key_ends, used, whole.key.shape[kToken]);
  for (std::int64_t i = 0; i < count_; ++i) {
    score_count_ = checked_sum(score_count_, product({given_.heads, queries_.of(i), keys_.of(i)}));
    if (queries_.of(i) > 0 && (banded_ < 0 || given_.sparse_mode == kCausalAtEndThenBand)) {
      banded_ = i;
    }
  }
  const std::string_view layout = options.statistics_layout.value_or(Text{});
  if (!layout.empty() && layout != "same_as_input") {
    refuse("softmaxLayout is \"", layout, R"("; expected "" or "same_as_input")");
  }
  has_statistics_by_head_ = layout.empty();
}

void Sequences::take_mask(const Weighting& whole) {
  const Tensor* const mask = unless_absent(given_.mask);
  has_mask_ = mask != nullptr;
  if (!has_mask_) {
    return;
  }
  check_mask_type(*mask);
  const std::int64_t mode = given_.sparse_mode;
  if (mode != kMaskInWindow && mode != kWholeMask && mode != kPrefixInMask) {
    if (mask->rank != 2) {
      refuse("attenMask has shape ", text_of(shape_of(*mask)), " and sparseMode is ", mode,
             "; expected the fixed triangle of 2 dimensions, or sparseMode 1 for a mask of your "
             "own");
    }
  } else if (!queries_.is_packed) {
    hidden_ = per_score(*mask, whole.scores());
  } else if (mask->rank == 2 && mask->shape[0] >= queries_.longest() &&
             mask->shape[1] >= keys_.longest()) {
    hidden_ = unsqueeze(unsqueeze(*mask, 0), 0);
  } else {
    refuse("attenMask has shape ", text_of(shape_of(*mask)), "; expected ",
           text_of({queries_.longest(), keys_.longest()}), " or larger, for the longest sequences");
  }
}

void Sequences::take_prefixes() {
  prefixes_ = given_.prefix.value_or(IntArray{});
  const std::int64_t expected =
      queries_.is_packed ? std::ssize(*given_.options.query_ends) : count_;
  bool fits = std::ssize(prefixes_) == expected;
  for (std::int64_t i = 0; fits && i < count_; ++i) {
    fits = prefixes_[i] >= 0 && prefixes_[i] <= keys_.of(i);
  }
  if (!fits) {
    refuse("prefix is ", given_.prefix ? list_text(*given_.prefix) : "null",
           " and sparseMode is 6; expected ", expected,
           " lengths, each from 0 to the keys of its sequence");
  }
}

std::int64_t Sequences::mode_of(std::int64_t sequence) const {
  const std::int64_t mode = given_.sparse_mode;
  if (mode < kCausalAtEndThenBand) {
    return mode;
  }
  if (sequence == banded_) {
    return kBandAtEnd;
  }
  return mode == kCausalAtEndThenBand ? kCausalAtEnd : kCausalAtStart;
}

Batch Sequences::batch_after(const Batch& earlier) const {
  Batch batch{earlier.first + earlier.size, 0, 0};
  if (!queries_.is_packed) {
    batch.size = count_ - batch.first;
    return batch;
  }
  batch.first_score = earlier.first_score + earlier.size * queries_.of(earlier.first) *
                                                keys_.of(earlier.first) * given_.heads;
  for (std::int64_t next = batch.first;
       next < count_ && queries_.of(next) == queries_.of(batch.first) &&
       keys_.of(next) == keys_.of(batch.first) && mode_of(next) == mode_of(batch.first);
       ++next) {
    ++batch.size;
  }
  return batch;
}

Tensor Sequences::queries_of(const Batch& batch, const Tensor& heads) const {
  return tokens_of(batch, queries_, heads);
}

Tensor Sequences::keys_of(const Batch& batch, const Tensor& heads) const {
  return tokens_of(batch, keys_, heads);
}

Tensor Sequences::statistics_of(const Batch& batch, const Tensor& statistics) const {
  const Tensor by_token = queries_of(batch, statistics);
  return has_statistics_by_head_ ? as_dense(by_token, shape_of(by_token)) : by_token;
}

Weighting Sequences::weighting_of(const Batch& batch, const Weighting& whole) const {
  Weighting w = whole;
  w.query = queries_of(batch, whole.query);
  w.key = keys_of(batch, whole.key);
  w.value = keys_of(batch, whole.value);
  w.softmax_max = statistics_of(batch, whole.softmax_max);
  w.softmax_sum = statistics_of(batch, whole.softmax_sum);
  w.first_kept = batch.first_score;
  const std::int64_t queries = w.query.shape[kToken];
  const std::int64_t keys = w.key.shape[kToken];
  w.first_diagonal = -queries;
  w.last_diagonal = keys;
  // With no mask, every query sees every key, whatever the mode.
  if (!has_mask_) {
    return w;
  }
  w.hidden = hidden_;
  if (hidden_ && queries_.is_packed) {
    w.hidden = narrow(narrow(*hidden_, kToken, 0, queries), kWithin, 0, keys);
  }
  const std::int64_t mode = mode_of(batch.first);
  const std::int64_t diagonal =
      mode == kMaskInWindow || mode == kCausalAtStart ? 0 : keys - queries;
  if (mode == kMaskInWindow || mode == kBandAtEnd) {
    constexpr std::int64_t kFar = 4 * kMostTokens;
    w.first_diagonal = diagonal - std::clamp(given_.tokens_before, -kFar, kFar);
    w.last_diagonal = diagonal + std::clamp(given_.tokens_after, -kFar, kFar);
  } else if (!hidden_) {
    w.last_diagonal = diagonal;
  }
  if (!prefixes_.empty()) {
    w.prefixes = prefixes_.subspan(batch.first, batch.size);
  }
  return w;
}

}  // namespace acl_shim::ops::attention
