#include "acl_shim/ops/attention/blocks.h"

#include <algorithm>

#include "acl_shim/ops/steps/dropout.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/product.h"
#include "acl_shim/ops/steps/reduction.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/binary.h"

namespace acl_shim::ops::attention {
namespace {

constexpr std::int64_t kScoresPerBlock = 1 << 23;
// Short blocks skip more of a causal mask, and tall ones multiply faster.
constexpr std::int64_t kFewestBlockQueries = 64;
constexpr std::int64_t kMostBlockQueries = 256;
// Each block is several tasks, which the host holds.
constexpr std::int64_t kMostBlocks = 1 << 16;

struct Span {
  std::int64_t first;
  std::int64_t size;
};

// A dimension of 1 broadcasts, and so stays whole.
Tensor part_of(const Tensor& tensor, int dim, Span span) {
  return tensor.shape[dim] == 1 && span.size > 0 ? tensor
                                                 : narrow(tensor, dim, span.first, span.size);
}

template <typename Body>
void for_each_span(std::int64_t count, std::int64_t step, Body body) {
  for (std::int64_t first = 0; first < count; first += step) {
    body(Span{first, std::min(step, count - first)});
  }
}

// Walks the blocks. Its other members concern the current one.
class Blocks {
 public:
  // A block has all the sequences and heads over which `summed` broadcasts, unless that is null.
  Blocks(OperatorPlan& plan, const Weighting& weighting, const Tensor* summed)
      : plan_(plan),
        w_(weighting),
        shape_(weighting.scores()),
        group_(shape_[kHead] / weighting.key.shape[kHead]),
        // TF32 holds 16-bit inputs exactly, and the weights at least as well as their type would.
        math_{ACL_FLOAT, is_half(w_.query.type) ? Precision::kTensorFloat : Precision::kFull} {
    const auto is_whole = [&](int dim) { return summed != nullptr && summed->shape[dim] == 1; };
    const std::int64_t key_heads = w_.key.shape[kHead];
    batch_step_ = is_whole(kBatch) ? shape_[kBatch] : 1;
    head_step_ = is_whole(kHead) ? key_heads : 1;
    query_step_ = 1;
    // How many blocks of the present size would fit in one.
    const auto room = [&] {
      const std::int64_t keys = std::max<std::int64_t>(shape_[kWithin], 1);
      return std::max<std::int64_t>(
          kScoresPerBlock / product({batch_step_, head_step_, group_, query_step_, keys}), 1);
    };
    query_step_ =
        std::min(shape_[kToken], std::clamp(room(), kFewestBlockQueries, kMostBlockQueries));
    head_step_ = std::min(key_heads, head_step_ * room());
    batch_step_ = std::min(shape_[kBatch], batch_step_ * room());
    if (product({divide_up(shape_[kBatch], batch_step_), divide_up(key_heads, head_step_),
                 divide_up(shape_[kToken], query_step_)}) > kMostBlocks) {
      refuse("query and key have scores of shape ", text_of(shape_), "; expected at most ",
             kMostBlocks, " blocks of ",
             text_of({batch_step_, head_step_ * group_, query_step_, shape_[kWithin]}));
    }
  }

  // For some sequences and heads at a time.
  template <typename Body>
  void for_each_slab(Body body) {
    for_each_span(shape_[kBatch], batch_step_, [&](Span batch) {
      for_each_span(w_.key.shape[kHead], head_step_, [&](Span key_heads) {
        const ScratchScope scope(plan_);
        batch_ = batch;
        key_heads_ = key_heads;
        body(stage_factor(plan_, key_slab(w_.key), ACL_FLOAT),
             stage_factor(plan_, key_slab(w_.value), ACL_FLOAT));
      });
    });
  }

  // For some of the slab's queries at a time, and the keys that any of them may see.
  template <typename Body>
  void for_each_block(Body body) {
    for_each_span(shape_[kToken], query_step_, [&](Span queries) {
      const ScratchScope scope(plan_);
      queries_ = queries;
      std::int64_t end = queries.first + queries.size + w_.last_diagonal;
      for (std::int64_t i = 0; !w_.prefixes.empty() && i < batch_.size; ++i) {
        end = std::max(end, w_.prefixes[batch_.first + i]);
      }
      end = std::clamp<std::int64_t>(end, 0, shape_[kWithin]);
      keys_.first = std::clamp<std::int64_t>(queries.first + w_.first_diagonal, 0, end);
      keys_.size = end - keys_.first;
      body();
    });
  }

  Tensor key_slab(const Tensor& tensor) const {
    return part_of(part_of(tensor, kBatch, batch_), kHead, key_heads_);
  }
  Tensor seen(const Tensor& slab) const { return part_of(slab, kToken, keys_); }
  Tensor rows(const Tensor& tensor) const {
    return part_of(part_of(part_of(tensor, kBatch, batch_), kHead, heads()), kToken, queries_);
  }
  Tensor cells(const Tensor& per_score) const { return part_of(rows(per_score), kWithin, keys_); }

  // The rows of all heads that share a key head, as one matrix.
  std::optional<Tensor> stacked(const Tensor& block) const {
    return view(block,
                {batch_.size, key_heads_.size, group_ * queries_.size, block.shape[kWithin]});
  }
  Tensor factor(const Tensor& tensor) const {
    const Tensor block = rows(tensor);
    return *stacked(stage_input(plan_, block, ACL_FLOAT, stacked(block).has_value()));
  }

  Tensor new_scores() const {
    return scratch(plan_, ACL_FLOAT, {batch_.size, heads().size, queries_.size, keys_.size});
  }
  Tensor stacked_scores(const Tensor& scores) const {
    return as_dense(scores, {batch_.size, key_heads_.size, group_ * queries_.size, keys_.size});
  }

  void multiply(const Tensor& a, const Tensor& b, const Tensor& out, double alpha = 1,
                double beta = 0) const {
    append_real_product(plan_, math_, a, b, out, alpha, &out, beta);
  }
  void multiply_into_rows(const Tensor& a, const Tensor& b, const Tensor& tensor) const {
    const ScratchScope scope(plan_);
    const Tensor block = rows(tensor);
    const StagedOutput result(plan_, block, ACL_FLOAT, stacked(block).has_value());
    multiply(a, b, *stacked(*result));
    result.finish();
  }

  // `task` has what only the backward pass needs. Gives the weights, stacked.
  Tensor append_weights(const Tensor& query, const Tensor& key, AttentionWeightsTask task) const {
    const Tensor scores = new_scores();
    if (w_.bias) {
      append_copy(plan_, scores, cells(*w_.bias));
    }
    multiply(query, transposed(seen(key)), stacked_scores(scores), w_.scale,
             w_.bias ? w_.scale : 0);
    task.batch = batch_.size;
    task.heads = heads().size;
    task.queries = queries_.size;
    task.keys = keys_.size;
    task.scores = scores.data;
    task.statistics = {heads_of(rows(w_.softmax_max)), heads_of(rows(w_.softmax_sum))};
    set_masks(task);
    if (w_.prefixes.empty()) {
      plan_.append(task);
    } else {
      append_each_prefix(task);
    }
    return stacked_scores(scores);
  }

 private:
  Span heads() const { return {key_heads_.first * group_, key_heads_.size * group_}; }

  void set_masks(AttentionWeightsTask& task) const {
    task.first_diagonal = w_.first_diagonal + queries_.first - keys_.first;
    task.last_diagonal = w_.last_diagonal + queries_.first - keys_.first;
    if (w_.hidden) {
      const Tensor hidden = cells(*w_.hidden);
      task.hidden = heads_of(hidden);
      task.hidden_key_stride = strides_of(hidden)[kWithin];
    }
    if (w_.kept) {
      const std::int64_t head_stride = shape_[kToken] * shape_[kWithin];
      task.kept = {w_.kept->data, shape_[kHead] * head_stride, head_stride, shape_[kWithin]};
      task.first_kept = w_.first_kept +
                        task.kept.offset(batch_.first, heads().first, queries_.first) + keys_.first;
      task.kept_scale = static_cast<float>(kept_scale(w_.keep_chance));
    }
  }

  void append_each_prefix(AttentionWeightsTask task) const {
    task.batch = 1;
    for (std::int64_t i = 0; i < batch_.size; ++i) {
      task.prefix = w_.prefixes[batch_.first + i];
      plan_.append(task);
      task.first_row += task.rows();
    }
  }

  OperatorPlan& plan_;
  const Weighting& w_;
  Dims shape_;
  std::int64_t group_;
  ProductMath math_;
  std::int64_t batch_step_;
  std::int64_t head_step_;
  std::int64_t query_step_;
  Span batch_{};
  Span key_heads_{};
  Span queries_{};
  Span keys_{};
};

// For each query, the mean of its weights' gradients, by those weights.
Tensor append_mean_gradients(OperatorPlan& plan, const Gradients& gradients) {
  const Dims shape = shape_of(gradients.out);
  const Tensor means = scratch(plan, ACL_FLOAT, shape.slice(kBatch, kWithin) + Dims{1});
  const ScratchScope scope(plan);
  const Tensor terms = scratch(plan, ACL_FLOAT, shape);
  append_elementwise<math::Mul>(plan, ACL_FLOAT, terms, {&gradients.out, &gradients.of_out});
  append_reduction(plan, ReduceOp::kSum, 1, ACL_FLOAT, terms, {kWithin}, means);
  return means;
}

// `sum` is zero, unless other blocks have added to it.
void add_bias_gradient(OperatorPlan& plan, const Tensor& sum, Tensor terms) {
  Dims broadcast;
  for (const int dim : {kBatch, kHead, kToken, kWithin}) {
    if (sum.shape[dim] != terms.shape[dim]) {
      broadcast.push_back(dim);
    }
  }
  if (!broadcast.empty()) {
    const Tensor reduced = scratch(plan, ACL_FLOAT, shape_of(sum));
    append_reduction(plan, ReduceOp::kSum, 1, ACL_FLOAT, terms, broadcast, reduced);
    terms = reduced;
  }
  const Scalar one = scalar_of(1);
  append_elementwise<math::Add>(plan, ACL_FLOAT, sum, {&sum, &terms}, {&one});
}

}  // namespace

Heads heads_of(const Tensor& tensor) {
  const Dims strides = strides_of(tensor);
  return {tensor.data, strides[kBatch], strides[kHead], strides[kToken]};
}

void append_blocked_attention(OperatorPlan& plan, const Weighting& weighting, const Tensor& out) {
  Blocks blocks(plan, weighting, nullptr);
  blocks.for_each_slab([&](const Tensor& key, const Tensor& value) {
    blocks.for_each_block([&] {
      const Tensor weights = blocks.append_weights(blocks.factor(weighting.query), key, {});
      blocks.multiply_into_rows(weights, blocks.seen(value), out);
    });
  });
}

Tensor append_attention_gradients(OperatorPlan& plan, const Weighting& weighting,
                                  const Gradients& gradients) {
  const Tensor* const bias = gradients.of_bias ? &*gradients.of_bias : nullptr;
  Blocks blocks(plan, weighting, bias);
  const Tensor means = append_mean_gradients(plan, gradients);
  // A bias with a row for each query gets each element from one block, and so rounds once in place.
  std::optional<StagedOutput> of_bias;
  if (bias != nullptr) {
    of_bias.emplace(plan, *bias, bias->shape[kToken] == 1 ? ACL_FLOAT : bias->type, true);
    append_zero(plan, **of_bias);
  }
  blocks.for_each_slab([&](const Tensor& key, const Tensor& value) {
    const StagedOutput of_key(plan, blocks.key_slab(gradients.of_key), ACL_FLOAT, true);
    const StagedOutput of_value(plan, blocks.key_slab(gradients.of_value), ACL_FLOAT, true);
    append_zero(plan, *of_key);
    append_zero(plan, *of_value);
    blocks.for_each_block([&] {
      const Tensor query = blocks.factor(weighting.query);
      const Tensor of_out = blocks.factor(gradients.of_out);
      const Tensor by_head = blocks.new_scores();
      const Tensor of_scores = blocks.stacked_scores(by_head);
      blocks.multiply(of_out, transposed(blocks.seen(value)), of_scores);
      AttentionWeightsTask task{};
      task.is_backward = true;
      task.gradients = of_scores.data;
      task.mean_gradient = heads_of(blocks.rows(means));
      task.scale = weighting.scale;
      const Tensor weights = blocks.append_weights(query, key, task);
      blocks.multiply(transposed(weights), of_out, blocks.seen(*of_value), 1, 1);
      blocks.multiply(transposed(of_scores), query, blocks.seen(*of_key), 1, 1);
      blocks.multiply_into_rows(of_scores, blocks.seen(key), gradients.of_query);
      if (of_bias && by_head.element_count > 0) {
        add_bias_gradient(plan, blocks.cells(**of_bias), by_head);
      }
    });
    of_key.finish();
    of_value.finish();
  });
  if (of_bias) {
    of_bias->finish();
  }
  return means;
}

}  // namespace acl_shim::ops::attention
