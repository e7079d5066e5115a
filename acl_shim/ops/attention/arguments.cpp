#include "acl_shim/ops/attention/arguments.h"

#include <algorithm>
#include <string_view>

#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/attention/tasks.h"
#include "acl_shim/ops/checks.h"
#include "core/types/convert.h"

namespace acl_shim::ops::attention {
namespace {

constexpr std::int64_t kNoMask = 0;
constexpr std::int64_t kCausalFromTheEnd = 3;
// Clients say "no window" with this many tokens or more.
constexpr std::int64_t kNoWindow = 65535;
// A GPU finds a token's page in 32 bits.
constexpr std::int64_t kMostPagedKeys = std::int64_t{1} << 30;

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
Lengths padded_lengths(const std::optional<IntArray>& lengths, std::int64_t sequences,
                       std::int64_t most) {
  const auto is_bad = [&](std::int64_t length) { return length < 0 || length > most; };
  if (lengths && ((lengths->size() > 1 && std::ssize(*lengths) != sequences) ||
                  std::any_of(lengths->begin(), lengths->end(), is_bad))) {
    refuse(lengths->name, " is ", list_text(*lengths), "; expected 1 or ", sequences,
           " lengths from 0 to ", most);
  }
  return {lengths.value_or(IntArray{}), most, false};
}

// `sequences` is 0 for any number.
Lengths packed_lengths(const char* name, const std::optional<IntArray>& ends,
                       std::int64_t sequences, std::int64_t tokens) {
  if (!ends || ends->empty() || (sequences > 0 && std::ssize(*ends) != sequences) ||
      !std::is_sorted(ends->begin(), ends->end()) || ends->front() < 0 || ends->back() > tokens) {
    refuse(name, " is ", ends ? list_text(*ends) : "null", " and inputLayout is \"TND\"; expected ",
           sequences > 0 ? concat(sequences) : "some", " cumulative lengths from 0 to ", tokens);
  }
  return {*ends, tokens, true};
}

void check_window(const char* name, std::int64_t tokens, std::int64_t length) {
  if (tokens < std::min(kNoWindow, length)) {
    refuse(name, " is ", tokens, ", and a sliding window is not supported; expected ",
           std::min(kNoWindow, length), " or more");
  }
}

void check_modes(const Inputs& given) {
  if (given.sparse_mode != kNoMask && given.sparse_mode != kCausalFromTheEnd) {
    refuse("sparseMode is ", given.sparse_mode,
           ", which is not supported; expected 0, or 3 for causal");
  }
  const std::string_view layout = given.layout;
  if (layout != "BSH" && layout != "BSND" && layout != "BNSD" && layout != kPacked) {
    refuse("inputLayout is \"", layout, R"("; expected "BSH", "BSND", "BNSD" or "TND")");
  }
  check_range("numHeads", given.heads, 1, AttentionTask::kMostHeads);
  if (given.key_heads < 0 || (given.key_heads > 0 && given.heads % given.key_heads != 0)) {
    refuse("numKeyValueHeads is ", given.key_heads,
           "; expected 0 or a divisor of numHeads, which is ", given.heads);
  }
}

void take_queries(Operands& operands, const Inputs& given) {
  check_type(given.query, Types::kHalves);
  const Tensor& query = operands.query = as_heads(given.query, given.layout, given.heads);
  check_range("the head size of query", query.shape[kWithin], 1, kMaxHeadSize);
  if (given.layout == kPacked) {
    operands.queries =
        packed_lengths("actualSeqLengths", given.query_lengths, 0, query.shape[kToken]);
    operands.sequences = std::ssize(operands.queries.given);
  } else {
    operands.sequences = query.shape[kBatch];
    // Clients that decode a token at a time pass any lengths.
    const std::int64_t room = query.shape[kToken];
    operands.queries =
        padded_lengths(room == 1 ? std::nullopt : given.query_lengths, operands.sequences, room);
  }
}

// Gives the keys that a sequence has room for.
std::int64_t take_block_table(Operands& operands, const Inputs& given) {
  const Tensor& table = operands.block_table.emplace(*given.block_table);
  check_type(table, ACL_INT32, "the operator");
  check_rank(table, 2, 2);
  check_shape(table, {operands.sequences, table.shape[1]});
  check_range("blockSize", given.block_size, 1, kMostPagedKeys);
  if (table.shape[1] > kMostPagedKeys / given.block_size) {
    refuse(table.name, " has shape ", text_of(shape_of(table)), " and blockSize is ",
           given.block_size, "; expected room for at most ", kMostPagedKeys, " keys a sequence");
  }
  return table.shape[1] * given.block_size;
}

void take_keys_and_values(Operands& operands, const Inputs& given) {
  check_type(given.key, given.query.type, "query");
  check_type(given.value, given.query.type, "query");
  // Clients pass an empty tensor for one that they leave out.
  const bool is_paged = given.block_table != nullptr &&
                        (given.block_table->element_count > 0 || given.block_size > 0);
  const std::int64_t paged_keys = is_paged ? take_block_table(operands, given) : 0;
  std::string_view layout = given.layout;
  if (is_paged) {
    check_rank(given.key, 3, 4);
    check_rank(given.value, given.key.rank, given.key.rank);
    layout = given.key.rank == 3 ? "BSH" : "BNSD";
  }
  const std::int64_t heads = given.key_heads == 0 ? given.heads : given.key_heads;
  const Tensor& key = operands.key = as_heads(given.key, layout, heads);
  const Tensor& value = operands.value = as_heads(given.value, layout, heads);
  if (is_paged && key.shape[kToken] != given.block_size) {
    refuse("blockSize is ", given.block_size, "; expected ", key.shape[kToken], ", as ", key.name,
           " has shape ", text_of(shape_of(given.key)));
  }
  check_range("the head size of value", value.shape[kWithin], 1, kMaxHeadSize);
  const Dims tokens = {(is_paged ? key : operands.query).shape[kBatch], heads, key.shape[kToken]};
  check_shape(given.key, in_layout(tokens + Dims{operands.query.shape[kWithin]}, layout));
  check_shape(given.value, in_layout(tokens + Dims{value.shape[kWithin]}, layout));
  operands.keys = layout == kPacked ? packed_lengths("actualSeqLengthsKv", given.key_lengths,
                                                     operands.sequences, key.shape[kToken])
                                    : padded_lengths(given.key_lengths, operands.sequences,
                                                     is_paged ? paged_keys : key.shape[kToken]);
}

void take_masks(Operands& operands, const Inputs& given) {
  const Lengths& queries = operands.queries;
  const Lengths& keys = operands.keys;
  const Dims scores = {operands.sequences, given.heads,
                       queries.is_packed ? queries.longest() : queries.room,
                       keys.is_packed || operands.block_table ? keys.longest() : keys.room};
  // The causal mode comes with a fixed mask that only restates it.
  const Tensor* const mask = given.sparse_mode == kNoMask ? given.mask : nullptr;
  // A window says where a mask hides everything, and means nothing without one.
  if (mask != nullptr) {
    check_window("preTokens", given.tokens_before, scores[kToken] - 1);
    check_window("nextTokens", given.tokens_after, scores[kWithin] - 1);
  }
  if (queries.is_packed) {
    refuse_mode({given.bias, mask}, "a bias or mask for packed sequences, but for sparseMode 3,");
    return;
  }
  if (given.bias != nullptr) {
    check_type(*given.bias, given.query.type, "query");
    operands.bias = as_scores(*given.bias, scores);
  }
  if (mask != nullptr) {
    check_mask_type(*mask);
    operands.hidden = as_scores(*mask, scores);
  }
}

void take_outputs(OperatorPlan& plan, Operands& operands, const Inputs& given) {
  const Dims rows = shape_of(operands.query).slice(kBatch, kWithin);
  const auto check_apart = [&](const Tensor& output, const Tensor* other) {
    check_overlap(output, {&given.query, &given.key, &given.value, given.bias, given.mask,
                           given.block_table, other});
  };
  plan.output(given.out, in_layout(rows + Dims{operands.value.shape[kWithin]}, given.layout),
              like(given.query));
  if (const Tensor* totals = given.log_sum_exp) {
    const std::string_view layout = operands.queries.is_packed ? kPacked : "BNSD";
    plan.output(*totals, in_layout(rows + Dims{1}, layout), exactly(ACL_FLOAT, "the operator"));
    check_apart(*totals, nullptr);
    operands.log_sum_exp = as_heads(*totals, layout, given.heads);
  }
  check_apart(given.out, given.log_sum_exp);
  operands.out = as_heads(given.out, given.layout, given.heads);
}

}  // namespace

void plan_inputs(OperatorPlan& plan, const Inputs& given) {
  check_modes(given);
  Operands operands{};
  take_queries(operands, given);
  take_keys_and_values(operands, given);
  take_masks(operands, given);
  take_outputs(plan, operands, given);
  if (given.out.element_count > 0) {
    append_attention(plan, operands, math::convert<float>(given.scale),
                     given.sparse_mode == kCausalFromTheEnd);
  }
}

}  // namespace acl_shim::ops::attention
