#include <algorithm>
#include <optional>

#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/checks.h"
#include "acl_shim/ops/planners.h"
#include "acl_shim/ops/promotion.h"
#include "acl_shim/ops/staging.h"
#include "cuda_kernels/math/convert.h"

namespace acl_shim::ops {
namespace {

// The dimensions of every operand, once it is viewed as the task sees it.
enum HeadDim : int { kBatch, kHead, kToken, kWithin };

constexpr std::int64_t kNoMask = 0;
constexpr std::int64_t kCausalFromTheEnd = 3;
// Clients say "no window" with this many tokens or more.
constexpr std::int64_t kNoWindow = 65535;
constexpr std::int64_t kMaxHeadSize = 1024;

constexpr std::int64_t kAttentionBlocksToFillAGpu = 396;
constexpr std::int64_t kLeastKeysPerSplit = 128;

Tensor as_heads(const Tensor& tensor, Text layout, std::int64_t heads) {
  if (layout == "BSH") {
    check_rank(tensor, 3, 3);
    if (tensor.shape[2] % heads != 0) {
      refuse(tensor.name, " has shape ", text_of(shape_of(tensor)),
             "; expected a last dimension that is a multiple of its ", heads, " heads");
    }
    const Dims strides = strides_of(tensor);
    const std::int64_t size = tensor.shape[2] / heads;
    return as_strided(tensor, {tensor.shape[0], heads, tensor.shape[1], size},
                      {strides[0], heads > 1 ? size * strides[2] : 0, strides[1], strides[2]});
  }
  if (layout != "BSND" && layout != "BNSD") {
    refuse("inputLayout is \"", layout, "\"; expected \"BSH\", \"BSND\" or \"BNSD\"");
  }
  check_rank(tensor, 4, 4);
  const Tensor view = layout == "BSND" ? transpose(tensor, 1, 2) : tensor;
  if (view.shape[kHead] != heads) {
    refuse(tensor.name, " has shape ", text_of(shape_of(tensor)), " in layout ", layout,
           "; expected ", heads, " heads");
  }
  return view;
}

// `shape` is [batch, heads, tokens, size].
Dims in_layout(const Dims& shape, Text layout) {
  if (layout == "BSH") {
    return {shape[kBatch], shape[kToken], product({shape[kHead], shape[kWithin]})};
  }
  return layout == "BNSD" ? shape
                          : Dims{shape[kBatch], shape[kToken], shape[kHead], shape[kWithin]};
}

const Tensor& only_member(TensorList list, const Tensor& query) {
  if (list.size() != 1) {
    refuse(list.name, " has ", list.size(),
           " tensors; expected one, as a tensor for each sequence is not supported");
  }
  check_type(list[0], query.type, "query");
  return list[0];
}

bool has_adjacent_elements(const Tensor& heads) { return joint_stride(heads, {kWithin}) == 1; }

// Clients round the last two dimensions up. A 3-D tensor has none for the heads.
Tensor as_scores(const Tensor& tensor, const Dims& shape) {
  check_rank(tensor, 2, 4);
  if (tensor.rank == 2 && shape[kToken] == 1 && shape[kBatch] > 1 &&
      tensor.shape[0] == shape[kBatch]) {
    refuse(tensor.name, " has shape ", text_of(shape_of(tensor)),
           ", whose rows could be sequences or queries; expected 3 or 4 dimensions");
  }
  Tensor view = tensor.rank == 3 ? unsqueeze(tensor, kHead) : tensor;
  for (const int back : {1, 2}) {
    const int dim = view.rank - back;
    view = narrow(view, dim, 0, std::min(view.shape[dim], shape[shape.size() - back]));
  }
  check_broadcasts(view, shape);
  if (view.shape[view.rank - 1] != shape[kWithin]) {
    refuse(tensor.name, " has shape ", text_of(shape_of(tensor)),
           "; expected an element for each of ", shape[kWithin], " keys");
  }
  while (view.rank < shape.size()) {
    view = unsqueeze(view, 0);
  }
  return view;
}

// One length for all sequences, or one for each.
void check_lengths(const std::optional<IntArray>& lengths, std::int64_t batch, std::int64_t most) {
  const auto is_bad = [&](std::int64_t length) { return length < 0 || length > most; };
  if (lengths && ((lengths->size() > 1 && std::ssize(*lengths) != batch) ||
                  std::any_of(lengths->begin(), lengths->end(), is_bad))) {
    refuse(lengths->name, " is ", list_text(*lengths), "; expected 1 or ", batch,
           " lengths from 0 to ", most);
  }
}

std::int64_t length_of(const std::optional<IntArray>& lengths, std::int64_t sequence,
                       std::int64_t whole) {
  return !lengths || lengths->empty() ? whole : (*lengths)[lengths->size() > 1 ? sequence : 0];
}

// Each is [batch, heads, tokens, size], with adjacent elements along the last dimension.
struct AttentionOperands {
  Tensor query;
  Tensor key;
  Tensor value;
  Tensor out;
  std::optional<Tensor> bias;
  std::optional<Tensor> hidden;
  std::optional<Tensor> log_sum_exp;
};

// `task` holds all that does not depend on the sequences.
void append_sequences(OperatorPlan& plan, AttentionTask task, const AttentionOperands& operands,
                      std::int64_t first) {
  const auto heads = [&](const std::optional<Tensor>& tensor) {
    if (!tensor) {
      return Heads{};
    }
    const Dims strides = strides_of(*tensor);
    return Heads{as_strided(*tensor, {}, {}, first * strides[kBatch]).data, strides[kBatch],
                 strides[kHead], strides[kToken]};
  };
  const auto past_the_end = [&](const Tensor& tensor) {
    return narrow(narrow(tensor, kBatch, first, task.batch), kToken, task.queries,
                  tensor.shape[kToken] - task.queries);
  };
  append_zero(plan, past_the_end(operands.out));
  if (operands.log_sum_exp) {
    append_fill(plan, past_the_end(*operands.log_sum_exp), scalar_of(math::kLeast<double>));
  }
  if (task.queries == 0) {
    return;
  }
  task.query = heads(operands.query);
  task.key = heads(operands.key);
  task.value = heads(operands.value);
  task.out = heads(operands.out);
  task.bias = heads(operands.bias);
  task.hidden = heads(operands.hidden);
  task.log_sum_exp = heads(operands.log_sum_exp);
  const std::int64_t rows = task.queries * task.group;
  const std::int64_t blocks = divide_up(rows, AttentionTask::kTile) * task.key_heads * task.batch;
  task.splits =
      std::max<std::int64_t>(std::min({kAttentionBlocksToFillAGpu / blocks,
                                       task.keys / kLeastKeysPerSplit, AttentionTask::kMostSplits}),
                             1);
  if (task.splits > 1) {
    const Dims partials = {task.batch, task.key_heads, rows, task.splits, task.value_size + 2};
    task.partials = math::elements<float>(scratch(plan, ACL_FLOAT, partials).data);
  }
  plan.tasks.emplace_back(task);
}

void check_window(const char* name, std::int64_t tokens, std::int64_t length) {
  if (tokens < std::min(kNoWindow, length)) {
    refuse(name, " is ", tokens, ", and a sliding window is not supported; expected ",
           std::min(kNoWindow, length), " or more");
  }
}

}  // namespace

// innerPrecise trades range for speed on an Ascend. The other unnamed parameters only qualify modes
// that are refused.
void plan_attention(
    OperatorPlan& plan, const Tensor& query, TensorList key, TensorList value,
    const Tensor* pseShift, const Tensor* attenMask, std::optional<IntArray> actualSeqLengths,
    std::optional<IntArray> actualSeqLengthsKv, const Tensor* deqScale1, const Tensor* quantScale1,
    const Tensor* deqScale2, const Tensor* quantScale2, const Tensor* quantOffset2,
    const Tensor* antiquantScale, const Tensor* antiquantOffset, const Tensor* blockTable,
    const Tensor* queryPaddingSize, const Tensor* kvPaddingSize, const Tensor* keyAntiquantScale,
    const Tensor* keyAntiquantOffset, const Tensor* valueAntiquantScale,
    const Tensor* valueAntiquantOffset, const Tensor* keySharedPrefix,
    const Tensor* valueSharedPrefix, std::optional<IntArray> /*actualSharedPrefixLen*/,
    int64_t numHeads, double scaleValue, int64_t preTokens, int64_t nextTokens, Text inputLayout,
    int64_t numKeyValueHeads, int64_t sparseMode, int64_t /*innerPrecise*/, int64_t /*blockSize*/,
    int64_t /*antiquantMode*/, bool softmaxLseFlag, int64_t /*keyAntiquantMode*/,
    int64_t /*valueAntiquantMode*/, const Tensor& attentionOut, const Tensor* softmaxLse) {
  refuse_mode({deqScale1, quantScale1, deqScale2, quantScale2, quantOffset2, antiquantScale,
               antiquantOffset, keyAntiquantScale, keyAntiquantOffset, valueAntiquantScale,
               valueAntiquantOffset},
              "quantised attention");
  refuse_mode({blockTable}, "paged attention");
  refuse_mode({queryPaddingSize, kvPaddingSize}, "left padding");
  refuse_mode({keySharedPrefix, valueSharedPrefix}, "a shared prefix");
  if (sparseMode != kNoMask && sparseMode != kCausalFromTheEnd) {
    refuse("sparseMode is ", sparseMode, ", which is not supported; expected 0, or 3 for causal");
  }
  check_type(query, Types::kHalves);
  check_range("numHeads", numHeads, 1, AttentionTask::kMostHeads);
  const std::int64_t key_heads = numKeyValueHeads == 0 ? numHeads : numKeyValueHeads;
  if (key_heads < 1 || numHeads % key_heads != 0) {
    refuse("numKeyValueHeads is ", numKeyValueHeads,
           "; expected 0 or a divisor of numHeads, which is ", numHeads);
  }
  const Tensor q = as_heads(query, inputLayout, numHeads);
  const Tensor k = as_heads(only_member(key, query), inputLayout, key_heads);
  const Tensor v = as_heads(only_member(value, query), inputLayout, key_heads);
  const std::int64_t batch = q.shape[kBatch];
  const std::int64_t queries = q.shape[kToken];
  const std::int64_t keys = k.shape[kToken];
  check_range("the head size of query", q.shape[kWithin], 1, kMaxHeadSize);
  check_range("the head size of value", v.shape[kWithin], 1, kMaxHeadSize);
  check_shape(key[0], in_layout({batch, key_heads, keys, q.shape[kWithin]}, inputLayout));
  check_shape(value[0], in_layout({batch, key_heads, keys, v.shape[kWithin]}, inputLayout));
  check_type(attentionOut, query.type, "query");
  check_shape(attentionOut, in_layout({batch, numHeads, queries, v.shape[kWithin]}, inputLayout));
  check_lengths(actualSeqLengths, batch, queries);
  check_lengths(actualSeqLengthsKv, batch, keys);
  if (sparseMode == kNoMask) {
    check_window("preTokens", preTokens, queries - 1);
    check_window("nextTokens", nextTokens, keys - 1);
  }

  const Dims scores = {batch, numHeads, queries, keys};
  std::optional<Tensor> bias;
  if (pseShift != nullptr) {
    check_type(*pseShift, query.type, "query");
    bias = as_scores(*pseShift, scores);
  }
  std::optional<Tensor> hidden;
  // The causal mode comes with a fixed mask that only restates it.
  if (attenMask != nullptr && sparseMode == kNoMask) {
    if (attenMask->type != ACL_BOOL && attenMask->type != ACL_UINT8 &&
        attenMask->type != ACL_INT8) {
      refuse("attenMask is ", type_name(attenMask->type),
             "; expected ACL_BOOL, ACL_UINT8 or ACL_INT8");
    }
    hidden = as_scores(*attenMask, scores);
  }
  const Tensor* totals =
      softmaxLseFlag ? not_null(softmaxLse, "softmaxLse", ACLNN_ERR_PARAM_NULLPTR) : nullptr;
  if (totals != nullptr) {
    check_type(*totals, ACL_FLOAT, "the operator");
    check_shape(*totals, {batch, numHeads, queries, 1});
    check_overlap(*totals, {&query, &k, &v, pseShift, attenMask});
  }
  check_overlap(attentionOut, {&query, &k, &v, pseShift, attenMask, totals});
  if (attentionOut.element_count == 0) {
    return;
  }

  const auto staged = [&](const Tensor& tensor) {
    return stage_input(plan, tensor, tensor.type, has_adjacent_elements(tensor));
  };
  const Tensor out = as_heads(attentionOut, inputLayout, numHeads);
  const StagedOutput result(plan, out, out.type, has_adjacent_elements(out));
  const AttentionOperands operands{staged(q),
                                   staged(k),
                                   staged(v),
                                   *result,
                                   bias ? std::optional(staged(*bias)) : std::nullopt,
                                   hidden ? std::optional(staged(*hidden)) : std::nullopt,
                                   totals != nullptr ? std::optional(*totals) : std::nullopt};
  AttentionTask task{};
  task.type = query.type;
  task.is_causal = sparseMode == kCausalFromTheEnd;
  task.scale = math::convert<float>(scaleValue);
  task.key_heads = key_heads;
  task.group = numHeads / key_heads;
  task.key_size = q.shape[kWithin];
  task.value_size = v.shape[kWithin];
  // Adjacent sequences of the same lengths share a task.
  const bool lengths_vary = (actualSeqLengths && actualSeqLengths->size() > 1) ||
                            (actualSeqLengthsKv && actualSeqLengthsKv->size() > 1);
  for (std::int64_t first = 0; first < batch; first += task.batch) {
    task.queries = length_of(actualSeqLengths, first, queries);
    task.keys = length_of(actualSeqLengthsKv, first, keys);
    task.batch = lengths_vary ? 1 : batch;
    while (first + task.batch < batch &&
           length_of(actualSeqLengths, first + task.batch, queries) == task.queries &&
           length_of(actualSeqLengthsKv, first + task.batch, keys) == task.keys) {
      ++task.batch;
    }
    append_sequences(plan, task, operands, first);
  }
  result.finish();
}

}  // namespace acl_shim::ops
