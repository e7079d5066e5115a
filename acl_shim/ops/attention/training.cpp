// The attention that PyTorch trains with: its arguments, and the choice of how to run it.

#include <algorithm>
#include <initializer_list>
#include <optional>

#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/attention/blocks.h"
#include "acl_shim/ops/attention/tasks.h"
#include "acl_shim/ops/steps/dropout.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/types/convert.h"
#include "generated/ops/attention/planners.h"

namespace acl_shim::ops {
namespace attention {
namespace {

enum SparseMode : std::int64_t {
  kMaskInWindow,
  kWholeMask,
  kCausalAtStart,
  kCausalAtEnd,
  kBandAtEnd,
  kPrefixInMask,
  kPrefixAndCausal
};

// So that sums of positions cannot overflow.
constexpr std::int64_t kMostTokens = INT32_MAX;

// What the operator and its gradient share. Pointers may be null.
struct TrainingInputs {
  const Tensor& query;
  const Tensor& key;
  const Tensor& value;
  const Tensor* bias;
  const Tensor* kept;
  const Tensor* padding;
  const Tensor* mask;
  std::optional<IntArray> prefix;
  double scale;
  double keep_chance;
  std::int64_t tokens_before;
  std::int64_t tokens_after;
  std::int64_t heads;
  Text layout;
  std::int64_t sparse_mode;

  void check_apart(const Tensor& output) const {
    check_overlap(output, {&query, &key, &value, bias, kept, mask});
  }
};

// Clients pass a tensor of shape [0] for one that they leave out.
const Tensor* unless_absent(const Tensor* tensor) {
  return tensor != nullptr && shape_of(*tensor) == Dims{0} ? nullptr : tensor;
}

void take_heads(Weighting& w, const TrainingInputs& given) {
  const std::string_view layout = given.layout;
  if (layout != "BSH" && layout != "SBH" && layout != "BSND" && layout != "BNSD") {
    refuse("inputLayout is \"", layout, R"("; expected "BSH", "SBH", "BSND" or "BNSD")");
  }
  check_range("headNum", given.heads, 1, AttentionTask::kMostHeads);
  if (given.query.type != ACL_FLOAT && !is_half(given.query.type)) {
    refuse("query is ", type_name(given.query.type),
           "; expected ACL_FLOAT, ACL_FLOAT16 or ACL_BF16");
  }
  check_type(given.key, given.query.type, "query");
  check_type(given.value, given.query.type, "query");
  w.query = as_heads(given.query, layout, given.heads);
  const std::int64_t size = w.query.shape[kWithin];
  check_range("the head size of query", size, 1, kMaxHeadSize);
  check_rank(given.key, given.query.rank, given.query.rank);
  const std::int64_t heads =
      layout.back() == 'H' ? given.key.shape[2] / size : given.key.shape.at(layout.find('N'));
  if (heads == 0 || given.heads % heads != 0) {
    refuse("key has shape ", text_of(shape_of(given.key)), " in layout ", layout,
           "; expected heads of ", size, " elements, whose number divides headNum, which is ",
           given.heads);
  }
  w.key = as_heads(given.key, layout, heads);
  w.value = as_heads(given.value, layout, heads);
  check_range("the head size of value", w.value.shape[kWithin], 1, kMaxHeadSize);
  check_range("the length of query", w.query.shape[kToken], 0, kMostTokens);
  check_range("the length of key", w.key.shape[kToken], 0, kMostTokens);
  const Dims tokens = {w.query.shape[kBatch], heads, w.key.shape[kToken]};
  check_shape(given.key, in_layout(tokens + Dims{size}, layout));
  check_shape(given.value, in_layout(tokens + Dims{w.value.shape[kWithin]}, layout));
}

Tensor per_score(const Tensor& tensor, const Dims& scores) {
  if (tensor.rank != 2 && tensor.rank != 4) {
    refuse(tensor.name, " has shape ", text_of(shape_of(tensor)), "; expected 2 or 4 dimensions");
  }
  check_broadcasts(tensor, scores);
  return tensor.rank == 2 ? unsqueeze(unsqueeze(tensor, 0), 0) : tensor;
}

std::span<const std::int64_t> checked_prefixes(const std::optional<IntArray>& prefix,
                                               const Dims& scores) {
  const IntArray lengths = prefix.value_or(IntArray{});
  const auto is_bad = [&](std::int64_t length) { return length < 0 || length > scores[kWithin]; };
  if (std::ssize(lengths) != scores[kBatch] || std::ranges::any_of(lengths, is_bad)) {
    refuse("prefix is ", prefix ? list_text(lengths) : "null", " and sparseMode is 6; expected ",
           scores[kBatch], " lengths from 0 to ", scores[kWithin]);
  }
  return lengths;
}

// With no mask, every query sees every key, whatever the mode.
void take_sparse_mode(Weighting& w, const TrainingInputs& given) {
  const std::int64_t mode = given.sparse_mode;
  check_range("sparseMode", mode, kMaskInWindow, kPrefixAndCausal);
  const Dims scores = w.scores();
  w.first_diagonal = -scores[kToken];
  w.last_diagonal = scores[kWithin];
  const Tensor* const mask = unless_absent(given.mask);
  if (mask == nullptr) {
    return;
  }
  check_mask_type(*mask);
  if (mode == kMaskInWindow || mode == kWholeMask || mode == kPrefixInMask) {
    w.hidden = per_score(*mask, scores);
  } else if (mask->rank != 2) {
    refuse("attenMask has shape ", text_of(shape_of(*mask)), " and sparseMode is ", mode,
           "; expected the fixed triangle of 2 dimensions, or sparseMode 1 for a mask of your own");
  }
  const bool is_at_start = mode == kMaskInWindow || mode == kCausalAtStart;
  const std::int64_t diagonal = is_at_start ? 0 : scores[kWithin] - scores[kToken];
  if (mode == kMaskInWindow || mode == kBandAtEnd) {
    constexpr std::int64_t kFar = 4 * kMostTokens;
    w.first_diagonal = diagonal - std::clamp(given.tokens_before, -kFar, kFar);
    w.last_diagonal = diagonal + std::clamp(given.tokens_after, -kFar, kFar);
  } else if (!w.hidden) {
    w.last_diagonal = diagonal;
  }
  if (mode == kPrefixAndCausal) {
    w.prefixes = checked_prefixes(given.prefix, scores);
  }
}

Weighting checked_weighting(const TrainingInputs& given) {
  Weighting w{};
  refuse_mode({given.padding}, "a padding mask");
  take_heads(w, given);
  take_sparse_mode(w, given);
  w.scale = math::convert<float>(given.scale);
  if (const Tensor* bias = unless_absent(given.bias)) {
    check_type(*bias, given.query.type, "query");
    w.bias = per_score(*bias, w.scores());
  }
  w.keep_chance = checked_chance("keepProb", given.keep_chance);
  if (w.keep_chance < 1) {
    if (given.kept == nullptr) {
      refuse("dropMask is null and keepProb is ", w.keep_chance, "; expected a mask, or 1");
    }
    w.kept = used_mask_bytes(*given.kept, product(w.scores()));
  }
  return w;
}

Dims statistics_shape(const Weighting& w) {
  return w.scores().slice(kBatch, kWithin) + Dims{SoftmaxStatistics::kCopies};
}

Dims result_shape(const Weighting& w, Text layout) {
  return in_layout(w.scores().slice(kBatch, kWithin) + Dims{w.value.shape[kWithin]}, layout);
}

// For a tensor that is reserved, or that belongs to an absent one.
void check_unused(const Tensor* tensor) {
  if (tensor != nullptr && tensor->element_count > 0) {
    refuse(tensor->name, " has shape ", text_of(shape_of(*tensor)),
           ", but is not used; expected null, or an empty tensor");
  }
}

void output_unused(OperatorPlan& plan, const Tensor* out, const Tensor& query) {
  if (out != nullptr && (out->lacks_type || out->lacks_shape)) {
    plan.output(*out, {0}, like(query));
  }
  check_unused(out);
}

// The task that keeps its scores in registers serves the usual cases. Gives whether it did.
bool append_if_fused(OperatorPlan& plan, const Weighting& w, const Tensor& out) {
  const Dims scores = w.scores();
  const bool is_causal = w.last_diagonal < scores[kWithin] - 1;
  const std::int64_t keys = is_causal ? scores[kToken] + w.last_diagonal : scores[kWithin];
  const bool takes_mask = !w.hidden || scores[kWithin] == 1 || strides_of(*w.hidden)[kWithin] == 1;
  AttentionTask in_float{};
  in_float.type = ACL_FLOAT;
  if (w.bias || w.kept || !w.prefixes.empty() || !takes_mask || keys < 0 ||
      keys > scores[kWithin] || w.first_diagonal > 1 - scores[kToken] ||
      (w.query.type == ACL_FLOAT && !plan.device_takes(in_float))) {
    return false;
  }
  Operands operands{};
  operands.sequences = scores[kBatch];
  operands.queries.room = scores[kToken];
  operands.keys.room = keys;
  operands.query = w.query;
  operands.key = w.key;
  operands.value = w.value;
  operands.out = out;
  operands.hidden = w.hidden;
  operands.softmax_max = w.softmax_max;
  operands.softmax_sum = w.softmax_sum;
  append_attention(plan, operands, w.scale, is_causal);
  return true;
}

void plan_forward(OperatorPlan& plan, const TrainingInputs& given, const Tensor& softmax_max,
                  const Tensor& softmax_sum, const Tensor& out) {
  Weighting w = checked_weighting(given);
  plan.output(softmax_max, statistics_shape(w), exactly(ACL_FLOAT, "the operator"));
  plan.output(softmax_sum, statistics_shape(w), exactly(ACL_FLOAT, "the operator"));
  plan.output(out, result_shape(w, given.layout), like(given.query));
  for (const Tensor* output : {&softmax_max, &softmax_sum, &out}) {
    given.check_apart(*output);
  }
  check_overlap(softmax_sum, {&softmax_max});
  check_overlap(out, {&softmax_max, &softmax_sum});
  if (out.element_count == 0) {
    return;
  }
  const StagedOutput greatest(plan, softmax_max, ACL_FLOAT);
  const StagedOutput total(plan, softmax_sum, ACL_FLOAT);
  w.softmax_max = *greatest;
  w.softmax_sum = *total;
  const Tensor heads = as_heads(out, given.layout, given.heads);
  if (!append_if_fused(plan, w, heads)) {
    append_blocked_attention(plan, w, heads);
  }
  greatest.finish();
  total.finish();
}

}  // namespace
}  // namespace attention

// innerPrecise says whether an Ascend looks for rows that are wholly masked, which we always do.
void plan_flash_attention_score(OperatorPlan& plan, const Tensor& query, const Tensor& key,
                                const Tensor& value, const Tensor* pse, const Tensor* dropMask,
                                const Tensor* paddingMask, const Tensor* attenMask,
                                std::optional<IntArray> prefix, double scale, double keepProb,
                                int64_t preTokens, int64_t nextTokens, int64_t headNum,
                                Text inputLayout, int64_t /*innerPrecise*/, int64_t sparseMode,
                                const Tensor& softmaxMax, const Tensor& softmaxSum,
                                const Tensor* softmaxOut, const Tensor& attentionOut) {
  attention::plan_forward(plan,
                          {query, key, value, pse, dropMask, paddingMask, attenMask, prefix, scale,
                           keepProb, preTokens, nextTokens, headNum, inputLayout, sparseMode},
                          softmaxMax, softmaxSum, attentionOut);
  attention::output_unused(plan, softmaxOut, query);
}

void plan_flash_attention_score_grad(OperatorPlan& plan, const Tensor& query, const Tensor& key,
                                     const Tensor& value, const Tensor& dy, const Tensor* pse,
                                     const Tensor* dropMask, const Tensor* paddingMask,
                                     const Tensor* attenMask, const Tensor& softmaxMax,
                                     const Tensor& softmaxSum, const Tensor* softmaxIn,
                                     const Tensor& attentionIn, std::optional<IntArray> prefix,
                                     double scale, double keepProb, int64_t preTokens,
                                     int64_t nextTokens, int64_t headNum, Text inputLayout,
                                     int64_t /*innerPrecise*/, int64_t sparseMode, const Tensor& dq,
                                     const Tensor& dk, const Tensor& dv, const Tensor* dpse) {
  using namespace attention;
  const TrainingInputs given{query,       key,        value,   pse,         dropMask,
                             paddingMask, attenMask,  prefix,  scale,       keepProb,
                             preTokens,   nextTokens, headNum, inputLayout, sparseMode};
  Weighting w = checked_weighting(given);
  check_unused(softmaxIn);
  for (const Tensor* result : {&dy, &attentionIn}) {
    check_type(*result, query.type, "query");
    check_shape(*result, result_shape(w, inputLayout));
  }
  for (const Tensor* statistic : {&softmaxMax, &softmaxSum}) {
    check_type(*statistic, ACL_FLOAT, "the operator");
    check_shape(*statistic, statistics_shape(w));
  }
  w.softmax_max = softmaxMax;
  w.softmax_sum = softmaxSum;

  const auto output = [&](const Tensor& gradient, const Tensor& input,
                          std::initializer_list<const Tensor*> earlier) {
    plan.output(gradient, shape_of(input), like(input));
    given.check_apart(gradient);
    check_overlap(gradient, {&dy, &softmaxMax, &softmaxSum, &attentionIn});
    check_overlap(gradient, earlier);
  };
  output(dq, query, {});
  output(dk, key, {&dq});
  output(dv, value, {&dq, &dk});
  std::optional<Tensor> of_bias;
  if (w.bias && dpse != nullptr && (dpse->lacks_shape || unless_absent(dpse) != nullptr)) {
    output(*dpse, *pse, {&dq, &dk, &dv});
    of_bias = per_score(*dpse, w.scores());
  } else {
    output_unused(plan, dpse, query);
  }

  if (query.element_count == 0) {
    append_zero(plan, dk);
    append_zero(plan, dv);
    if (of_bias) {
      append_zero(plan, *of_bias);
    }
    return;
  }
  const std::int64_t key_heads = w.key.shape[kHead];
  append_attention_gradients(
      plan, w,
      {as_heads(attentionIn, inputLayout, headNum), as_heads(dy, inputLayout, headNum),
       as_heads(dq, inputLayout, headNum), as_heads(dk, inputLayout, key_heads),
       as_heads(dv, inputLayout, key_heads), of_bias});
}

}  // namespace acl_shim::ops
