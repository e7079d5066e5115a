#include "acl_shim/ops/attention/training.h"

#include <array>
#include <optional>
#include <utility>

#include "acl_shim/ops/attention/sequences.h"
#include "acl_shim/ops/attention/sinks.h"
#include "acl_shim/ops/promotion.h"
#include "acl_shim/ops/steps/dropout.h"
#include "acl_shim/ops/steps/reduction.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/types/convert.h"

namespace acl_shim::ops::attention {
namespace {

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

Tensor tokens_from(const Tensor& heads, std::int64_t first) {
  return narrow(heads, kToken, first, heads.shape[kToken] - first);
}

Tensor scratch_for_both(OperatorPlan& plan, const Tensor& first, const Tensor& second) {
  Dims shape = shape_of(first);
  shape[kWithin] += second.shape[kWithin];
  return scratch(plan, first.type, shape);
}

// Where `first` and what follows it lie within the heads of `both`.
std::array<Tensor, 2> parts_within(const Tensor& both, const Tensor& first) {
  const std::int64_t size = first.shape[kWithin];
  return {narrow(both, kWithin, 0, size), narrow(both, kWithin, size, both.shape[kWithin] - size)};
}

Tensor append_joining(OperatorPlan& plan, const Tensor& first, const Tensor& second) {
  const Tensor both = scratch_for_both(plan, first, second);
  const auto parts = parts_within(both, first);
  append_copy(plan, parts[0], first);
  append_copy(plan, parts[1], second);
  return both;
}

// The checked inputs.
struct Training {
  explicit Training(const TrainingInputs& inputs)
      : given(inputs),
        whole(checked_weighting(given)),
        rotary(checked_rotary_parts(given, whole)),
        sequences(given, whole) {
    if (whole.keep_chance < 1) {
      whole.kept = used_mask_bytes(*given.kept, sequences.score_count());
    }
  }

  std::string_view statistics_layout() const { return given.options.is_packed ? kPacked : "BNSD"; }
  Dims rows() const { return whole.scores().slice(kBatch, kWithin); }
  Dims statistics_shape() const {
    return in_layout(rows() + Dims{SoftmaxStatistics::kCopies}, statistics_layout());
  }
  Dims result_shape() const {
    return in_layout(rows() + Dims{whole.value.shape[kWithin]}, given.layout);
  }
  Tensor like_query(const Tensor& tensor) const {
    return as_heads(tensor, given.layout, given.heads);
  }
  Tensor like_key(const Tensor& tensor) const {
    return as_heads(tensor, given.layout, whole.key.shape[kHead]);
  }

  // Completes `whole`.
  void stage(OperatorPlan& plan, const Tensor& softmax_max, const Tensor& softmax_sum) {
    whole.softmax_max = as_heads(softmax_max, statistics_layout(), given.heads);
    whole.softmax_sum = as_heads(softmax_sum, statistics_layout(), given.heads);
    if (whole.kept) {
      whole.kept = dense_input(plan, *whole.kept, ACL_UINT8);
    }
    if (rotary) {
      whole.query = append_joining(plan, whole.query, rotary->query);
      whole.key = append_joining(plan, whole.key, rotary->key);
    }
  }

  const TrainingInputs& given;
  Weighting whole;
  std::optional<RotaryParts> rotary;
  Sequences sequences;
};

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

void append_forward_batch(OperatorPlan& plan, const Weighting& w, const Tensor& out) {
  const ScratchScope scope(plan);
  if (out.element_count == 0) {
    return;
  }
  if (w.sinks) {
    append_attention_with_sinks(plan, w, out);
  } else if (!append_if_fused(plan, w, out)) {
    append_blocked_attention(plan, w, out);
  }
}

// States the gradients. Gives those that are wanted, with the others null.
TrainingGradients output_gradients(OperatorPlan& plan, const TrainingInputs& given,
                                   const TrainingResults& results, const TrainingGradients& all) {
  std::array<const Tensor*, 7> earlier{};
  std::size_t count = 0;
  const auto output = [&](const Tensor& gradient, const Tensor& input) {
    plan.output(gradient, shape_of(input), like(input));
    check_apart_from_inputs(gradient, given);
    check_overlap(gradient,
                  {&all.of_out, &results.softmax_max, &results.softmax_sum, &results.out});
    check_overlap(gradient, std::span(earlier), {});
    earlier.at(count++) = &gradient;
  };
  const auto output_if_wanted = [&](const Tensor*& gradient, const Tensor* input) {
    if (unless_absent(input) != nullptr && gradient != nullptr &&
        (gradient->lacks_shape || unless_absent(gradient) != nullptr)) {
      output(*gradient, *input);
    } else {
      output_unused(plan, std::exchange(gradient, nullptr), given.query);
    }
  };
  output(all.of_query, given.query);
  output(all.of_key, given.key);
  output(all.of_value, given.value);
  TrainingGradients wanted = all;
  output_if_wanted(wanted.of_bias, given.options.is_packed ? nullptr : given.bias);
  output_if_wanted(wanted.of_query_rope, given.options.query_rope);
  output_if_wanted(wanted.of_key_rope, given.options.key_rope);
  output_if_wanted(wanted.of_sinks, given.options.sinks);
  return wanted;
}

// `whole` has the gradients of all sequences.
void append_batches_of_gradients(OperatorPlan& plan, const Training& training,
                                 const Gradients& whole) {
  const Sequences& sequences = training.sequences;
  sequences.for_each_batch([&](const Batch& batch) {
    const ScratchScope scope(plan);
    Gradients part = whole;
    for (Tensor* tensor : {&part.out, &part.of_out, &part.of_query}) {
      *tensor = sequences.queries_of(batch, *tensor);
    }
    for (Tensor* tensor : {&part.of_key, &part.of_value}) {
      *tensor = sequences.keys_of(batch, *tensor);
    }
    if (part.out.element_count == 0) {
      append_zero(plan, part.of_key);
      append_zero(plan, part.of_value);
      return;
    }
    const Weighting w = sequences.weighting_of(batch, training.whole);
    const Tensor means = append_attention_gradients(plan, w, part);
    if (whole.sink_terms) {
      append_sink_terms(plan, w, means, sequences.queries_of(batch, *whole.sink_terms));
    }
  });
  append_zero(plan, tokens_from(whole.of_query, sequences.used_queries()));
  append_zero(plan, tokens_from(whole.of_key, sequences.used_keys()));
  append_zero(plan, tokens_from(whole.of_value, sequences.used_keys()));
  if (whole.sink_terms) {
    append_zero(plan, tokens_from(*whole.sink_terms, sequences.used_queries()));
  }
}

void append_splitting(OperatorPlan& plan, const Tensor& both, const Tensor& first,
                      const Tensor* second) {
  const auto parts = parts_within(both, first);
  append_copy(plan, first, parts[0]);
  if (second != nullptr) {
    append_copy(plan, as_heads(*second, kPacked, first.shape[kHead]), parts[1]);
  }
}

}  // namespace

void plan_forward(OperatorPlan& plan, const TrainingInputs& given, const TrainingResults& results) {
  Training training(given);
  const auto& [softmax_max, softmax_sum, softmax, out] = results;
  plan.output(softmax_max, training.statistics_shape(), exactly(ACL_FLOAT, "the operator"));
  plan.output(softmax_sum, training.statistics_shape(), exactly(ACL_FLOAT, "the operator"));
  plan.output(out, training.result_shape(), like(given.query));
  output_unused(plan, softmax, given.query);
  for (const Tensor* output : {&softmax_max, &softmax_sum, &out}) {
    check_apart_from_inputs(*output, given);
  }
  check_overlap(softmax_sum, {&softmax_max});
  check_overlap(out, {&softmax_max, &softmax_sum});
  if (out.element_count == 0) {
    return;
  }
  const StagedOutput greatest(plan, softmax_max, ACL_FLOAT);
  const StagedOutput total(plan, softmax_sum, ACL_FLOAT);
  training.stage(plan, *greatest, *total);
  const Sequences& sequences = training.sequences;
  const Weighting& whole = training.whole;
  const Tensor heads = training.like_query(out);
  sequences.for_each_batch([&](const Batch& batch) {
    append_forward_batch(plan, sequences.weighting_of(batch, whole),
                         sequences.queries_of(batch, heads));
  });
  const std::int64_t used = sequences.used_queries();
  append_zero(plan, tokens_from(heads, used));
  append_fill(plan, tokens_from(whole.softmax_max, used), scalar_of(math::kLeast<double>));
  append_zero(plan, tokens_from(whole.softmax_sum, used));
  greatest.finish();
  total.finish();
}

void plan_backward(OperatorPlan& plan, const TrainingInputs& given, const TrainingResults& results,
                   const TrainingGradients& gradients) {
  Training training(given);
  check_unused(results.softmax);
  for (const Tensor* result : {&gradients.of_out, &results.out}) {
    check_type(*result, given.query.type, "query");
    check_shape(*result, training.result_shape());
  }
  for (const Tensor* statistic : {&results.softmax_max, &results.softmax_sum}) {
    check_type(*statistic, ACL_FLOAT, "the operator");
    check_shape(*statistic, training.statistics_shape());
  }
  const TrainingGradients wanted = output_gradients(plan, given, results, gradients);
  if (given.query.element_count == 0) {
    for (const Tensor* gradient :
         {&wanted.of_key, &wanted.of_value, wanted.of_bias, wanted.of_key_rope, wanted.of_sinks}) {
      if (gradient != nullptr) {
        append_zero(plan, *gradient);
      }
    }
    return;
  }

  const auto statistic = [&](const Tensor& tensor) {
    const bool fits = is_dense(tensor) || !training.sequences.has_statistics_by_head();
    return stage_input(plan, tensor, ACL_FLOAT, fits);
  };
  const Tensor greatest = statistic(results.softmax_max);
  training.stage(plan, greatest, statistic(results.softmax_sum));
  const Tensor of_query = training.like_query(wanted.of_query);
  const Tensor of_key = training.like_key(wanted.of_key);
  Gradients whole{training.like_query(results.out), training.like_query(wanted.of_out), of_query,
                  of_key, training.like_key(wanted.of_value)};
  if (wanted.of_bias != nullptr) {
    whole.of_bias = per_score(*wanted.of_bias, training.whole.scores());
  }
  if (wanted.of_sinks != nullptr) {
    whole.sink_terms = scratch(plan, ACL_FLOAT, training.rows() + Dims{1});
  }
  if (training.rotary) {
    whole.of_query = scratch_for_both(plan, of_query, training.rotary->query);
    whole.of_key = scratch_for_both(plan, of_key, training.rotary->key);
  }
  append_batches_of_gradients(plan, training, whole);
  if (training.rotary) {
    append_splitting(plan, whole.of_query, of_query, wanted.of_query_rope);
    append_splitting(plan, whole.of_key, of_key, wanted.of_key_rope);
  }
  if (whole.sink_terms) {
    append_reduction(plan, ReduceOp::kSum, 1, ACL_FLOAT, *whole.sink_terms,
                     {kBatch, kToken, kWithin}, *wanted.of_sinks);
  }
}

}  // namespace acl_shim::ops::attention
