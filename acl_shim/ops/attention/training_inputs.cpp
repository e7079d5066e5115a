#include "acl_shim/ops/attention/training_inputs.h"

#include <algorithm>
#include <string_view>

#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/steps/dropout.h"
#include "core/types/convert.h"

namespace acl_shim::ops::attention {
namespace {

void check_training_layout(std::string_view layout, bool is_packed) {
  if (is_packed && layout != kPacked) {
    refuse("inputLayout is \"", layout, R"("; expected "TND")");
  }
  if (!is_packed && layout != "BSH" && layout != "SBH" && layout != "BSND" && layout != "BNSD") {
    refuse("inputLayout is \"", layout, R"("; expected "BSH", "SBH", "BSND" or "BNSD")");
  }
}

void take_heads(Weighting& w, const TrainingInputs& given) {
  const std::string_view layout = given.layout;
  check_training_layout(layout, given.options.is_packed);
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

// The type and the starts say how to make a bias, and so mean nothing without one.
void take_bias(Weighting& w, const TrainingInputs& given) {
  const TrainingOptions& options = given.options;
  const Tensor* const bias = unless_absent(given.bias);
  if (bias == nullptr) {
    return;
  }
  if (options.is_packed) {
    refuse_mode({bias}, "a bias for packed sequences");
    return;
  }
  if (options.bias_type != 1) {
    refuse("pseType is ", options.bias_type,
           ", which is not supported; expected 1, for a pse that is added before the scaling");
  }
  for (const auto& start : {options.query_start, options.key_start}) {
    if (start && std::ranges::any_of(*start, [](std::int64_t token) { return token != 0; })) {
      refuse(start->name, " is ", list_text(*start),
             ", which is not supported with a pse; "
             "expected null or 0");
    }
  }
  check_type(*bias, given.query.type, "query");
  w.bias = per_score(*bias, w.scores());
}

}  // namespace

const Tensor* unless_absent(const Tensor* tensor) {
  return tensor != nullptr && shape_of(*tensor) == Dims{0} ? nullptr : tensor;
}

Tensor per_score(const Tensor& tensor, const Dims& scores) {
  if (tensor.rank != 2 && tensor.rank != 4) {
    refuse(tensor.name, " has shape ", text_of(shape_of(tensor)), "; expected 2 or 4 dimensions");
  }
  check_broadcasts(tensor, scores);
  return tensor.rank == 2 ? unsqueeze(unsqueeze(tensor, 0), 0) : tensor;
}

Weighting checked_weighting(const TrainingInputs& given) {
  Weighting w{};
  refuse_mode({given.padding}, "a padding mask");
  take_heads(w, given);
  take_bias(w, given);
  w.scale = math::convert<float>(given.scale);
  w.keep_chance = checked_chance("keepProb", given.keep_chance);
  if (w.keep_chance < 1 && given.kept == nullptr) {
    refuse("dropMask is null and keepProb is ", w.keep_chance, "; expected a mask, or 1");
  }
  if (const Tensor* sinks = unless_absent(given.options.sinks)) {
    check_type(*sinks, ACL_FLOAT, "the operator");
    check_shape(*sinks, {given.heads});
    w.sinks = *sinks;
  }
  return w;
}

std::optional<RotaryParts> checked_rotary_parts(const TrainingInputs& given, const Weighting& w) {
  const Tensor* const query = unless_absent(given.options.query_rope);
  const Tensor* const key = unless_absent(given.options.key_rope);
  if (query == nullptr && key == nullptr) {
    return std::nullopt;
  }
  if (query == nullptr || key == nullptr) {
    refuse(query == nullptr ? "queryRope" : "keyRope",
           " is absent; expected both queryRope and keyRope, or neither");
  }
  check_rank(*query, 3, 3);
  const std::int64_t size = query->shape[2];
  check_range("the head size of queryRope", size, 1, kMaxHeadSize - w.query.shape[kWithin]);
  const auto part_beside = [&](const Tensor& part, const Tensor& rest) {
    check_type(part, given.query.type, "query");
    check_shape(part, in_layout(shape_of(rest).slice(kBatch, kWithin) + Dims{size}, kPacked));
    return as_heads(part, kPacked, rest.shape[kHead]);
  };
  return RotaryParts{part_beside(*query, w.query), part_beside(*key, w.key)};
}

void check_apart_from_inputs(const Tensor& output, const TrainingInputs& given) {
  check_overlap(output, {&given.query, &given.key, &given.value, given.bias, given.kept, given.mask,
                         given.options.query_rope, given.options.key_rope, given.options.sinks});
}

}  // namespace acl_shim::ops::attention
