// Products of matrices, and attention. No task is empty, strides count elements, and no output
// overlaps an input. 16-bit floats accumulate in float32.
#pragma once

#include <cstddef>
#include <cstdint>

#include "acl/acl_base.h"
#include "core/tasks/strided_shape.h"
#include "core/tasks/workspace.h"

namespace acl_shim {

// As BLAS takes it: lines of adjacent elements, at least their length apart.
struct Matrix {
  std::byte* data;
  std::int64_t line_stride;
  bool lines_are_columns;
};

// What a device may round FLOAT factors to.
enum class Precision : std::uint8_t { kFull, kTensorFloat, kHalf };

// c = alpha * a @ b + beta * c, for each position of `batch`. The lines of c are rows.
struct MatmulTask {
  aclDataType type;         // A float, of a and b.
  aclDataType result_type;  // `type` or its compute class.
  Precision precision;
  double alpha;
  double beta;  // With 0, c is not read.
  std::int64_t m;
  std::int64_t n;
  std::int64_t k;
  Matrix a;               // [m, k]
  Matrix b;               // [k, n]
  Matrix c;               // [m, n]
  StridedShape<3> batch;  // Of a, b and c. No stride is negative.
  Workspace workspace;

  template <typename Text>
  void describe(Text& text) const {
    text(batch.count(), " products of ", m, " x ", k, " by ", k, " x ", n).to(c.data, type);
  }
};

// Memory limits a product with a vector, so rounding would gain it nothing.
inline Precision precision_for(const MatmulTask& task, Precision allowed) {
  return task.m == 1 || task.n == 1 ? Precision::kFull : allowed;
}

struct StridedMatrix {
  std::byte* data;
  std::int64_t row_stride;
  std::int64_t column_stride;
};

// y = x @ ((weight + offset) * scale) + bias, where each weight is rounded to `type`.
struct QuantisedMatmulTask {
  static constexpr std::int64_t kGroupMultiple = 8;

  aclDataType type;  // FLOAT16 or BF16, of x, scale, offset and y.
  int weight_bits;   // 8, or 4 with the even element in the low half. Weights have a sign.
  int first_weight;  // 1 if weight (0, 0) is in the high half of its byte.
  std::int64_t m;
  std::int64_t n;
  std::int64_t k;
  std::int64_t group;    // The rows of weights that share a row of scales and offsets.
  StridedMatrix x;       // [m, k], with a column stride of 1.
  StridedMatrix weight;  // [k, n]
  StridedMatrix scale;
  StridedMatrix offset;  // May be null.
  bool has_bias;         // Addresses are not known when the workspace is sized.
  const float* bias;
  StridedMatrix y;
  Workspace workspace;

  template <typename Text>
  void describe(Text& text) const {
    text("product of ", m, " x ", k, " by ", k, " x ", n, " weights of ", weight_bits, " bits")
        .to(y.data, type);
  }
};

// [batch, heads, tokens, size]
struct Heads {
  std::byte* data;
  std::int64_t batch_stride;
  std::int64_t head_stride;
  std::int64_t token_stride;

  ACL_SHIM_HOST_DEVICE std::int64_t offset(std::int64_t batch, std::int64_t head,
                                           std::int64_t token) const {
    return batch * batch_stride + head * head_stride + token * token_stride;
  }
};

// For each query, as FLOAT: its greatest score, and the sum of exp(score - greatest).
struct SoftmaxStatistics {
  static constexpr int kCopies = 8;  // Each is written this often, side by side.

  Heads greatest;
  Heads total;
};

// out = softmax(scale * query @ key^T + bias) @ value. A query that sees no key gives zeros.
struct AttentionTask {
  static constexpr std::int64_t kMostHeads = std::int64_t{1} << 30;
  static constexpr int kMostListed = 32;

  aclDataType type;  // FLOAT16 or BF16. A device may also take FLOAT.
  bool is_causal;    // The last query sees every key, and each earlier one a key fewer.
  bool lists_keys;   // The sequences have `listed_keys`, of which `keys` is the greatest.
  float scale;
  std::int64_t batch;
  std::int64_t key_heads;
  std::int64_t group;  // Adjacent query heads that share a key head.
  std::int64_t queries;
  std::int64_t keys;
  std::int64_t key_size;
  std::int64_t value_size;
  Heads query;
  Heads key;
  Heads value;
  Heads out;
  // These may be null. The first two have an element per key, and the third has one FLOAT.
  Heads bias;
  Heads hidden;  // Bytes.
  Heads log_sum_exp;
  SoftmaxStatistics statistics;  // May be null too.

  // Unless this is null, the batch of `key` and `value` is the blocks of a cache, and each sequence
  // has a row that lists its own. A number out of range gives zeros, and sets `fault`.
  const std::int32_t* block_table;
  std::int64_t table_stride;
  std::int64_t blocks;
  std::int64_t block_size;
  std::uint64_t* fault;  // Pinned. Whatever runs the task supplies it.

  std::int32_t listed_keys[kMostListed];
  Workspace workspace;

  bool may_fault() const { return block_table != nullptr; }
  ACL_SHIM_HOST_DEVICE std::int64_t keys_of(std::int64_t sequence) const {
    return lists_keys ? listed_keys[sequence] : keys;
  }

  template <typename Text>
  void describe(Text& text) const {
    text("attention of ", queries, " queries to ", keys, " keys in ", batch * key_heads * group,
         " heads")
        .to(out.data, type);
  }
};

// Turns a block of attention's scores into weights, in place: masks, softmax and dropout.
struct AttentionWeightsTask {
  std::int64_t batch;
  std::int64_t heads;
  std::int64_t queries;
  std::int64_t keys;       // May be 0.
  std::byte* scores;       // FLOAT, and dense in the four sizes above.
  std::int64_t first_row;  // The queries to skip in every operand: whole sequences.
  SoftmaxStatistics statistics;

  // A query sees the keys whose number less its own is in this range, and the first `prefix`.
  std::int64_t first_diagonal;
  std::int64_t last_diagonal;
  std::int64_t prefix;
  Heads hidden;  // Null, or a byte for each key.
  std::int64_t hidden_key_stride;
  Heads kept;  // Null, or a bit for each key. Its strides and `first_kept` count bits.
  std::int64_t first_kept;
  float kept_scale;

  // The backward pass reads the statistics. It turns the gradients of the weights, which lie as the
  // scores do, into those of the scores, times `scale`.
  bool is_backward;
  std::byte* gradients;
  Heads mean_gradient;  // A FLOAT for each query: the sum of its gradients times their weights.
  float scale;

  ACL_SHIM_HOST_DEVICE std::int64_t rows() const { return batch * heads * queries; }

  template <typename Text>
  void describe(Text& text) const {
    text("attention weights of ", rows(), " rows of ", keys).to(scores, ACL_FLOAT);
  }
};

}  // namespace acl_shim
