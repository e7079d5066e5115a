// Work along one dimension: normalising, reducing, scanning and sorting. No task is empty, and
// strides count elements.
#pragma once

#include <cstddef>
#include <cstdint>

#include "acl/acl_base.h"
#include "core/tasks/workspace.h"

namespace acl_shim {

// Rows whose elements lie next to each other.
struct Rows {
  std::byte* data;
  std::int64_t stride;
};

enum class RowOp : std::uint8_t { kSoftmax, kLogSoftmax, kRmsNorm, kLayerNorm, kBatchNorm };
inline constexpr const char* kRowOpNames[] = {"softmax", "log softmax", "RMS norm", "layer norm",
                                              "batch norm"};

// Scales each row by its own statistics. An output may be an input, row for row.
struct RowTask {
  RowOp op;
  aclDataType type;  // A float, of the rows.
  std::int64_t rows;
  std::int64_t length;
  Rows in;
  Rows out;

  // The rest is for the norms, and each address may be null.
  Rows addend;  // The row to normalise is then in + addend, which is also written to `sum`.
  Rows sum;
  aclDataType parameter_type;  // Of weight and bias: `type` or its compute class.
  const std::byte* weight;
  const std::byte* bias;
  // Each weight and bias serves `weight_run` adjacent columns. Rows take turns among `weight_sets`.
  std::int64_t weight_run = 1;
  std::int64_t weight_sets = 1;
  double epsilon;
  // One per row, in the type's compute class, at any alignment.
  std::byte* mean;
  std::byte* rstd;

  // kBatchNorm scales by these, which lie as the weights do. Its rows follow each other, and share
  // one set of weights.
  const std::byte* given_mean;
  const std::byte* given_spread;  // The variance, unless it is the rstd.
  bool spread_is_rstd;

  template <typename Text>
  void describe(Text& text) const {
    text(kRowOpNames[static_cast<int>(op)], " of ", rows, " rows of ", length).to(out.data, type);
  }
};

// The gradient of a RowTask other than a batch norm. `out` may be an input, row for row.
struct RowGradientTask {
  static constexpr std::int64_t kRowsPerPart = 32;

  RowOp op;
  aclDataType type;  // A float, of the rows.
  std::int64_t rows;
  std::int64_t length;
  Rows gradient;
  Rows saved;  // The result of a softmax, or the input of a norm.
  Rows out;    // For a norm, it may be null.

  // The rest is for the norms, and is dense in the type's compute class. Each but rstd may be null.
  const std::byte* weight;
  const std::byte* mean;
  const std::byte* rstd;
  // The gradients of the parameters: a row of sums for every kRowsPerPart rows.
  std::byte* weight_parts;
  std::byte* bias_parts;

  bool has_parts() const { return weight_parts != nullptr || bias_parts != nullptr; }

  template <typename Text>
  void describe(Text& text) const {
    text(kRowOpNames[static_cast<int>(op)], " gradient of ", rows, " rows of ", length)
        .to(out.data, type);
  }
};

enum class ReduceOp : std::uint8_t {
  kSum,
  kNanSum,
  kProduct,
  kNorm,
  kLogSumExp,
  kVariance,
  kDeviation,
  kMax,
  kMin,
  kArgMax,
  kArgMin
};
inline constexpr const char* kReduceOpNames[] = {"sum",       "nansum",   "product",   "norm",
                                                 "logsumexp", "variance", "deviation", "max",
                                                 "min",       "argmax",   "argmin"};

constexpr bool finds_position(ReduceOp op) {
  return op == ReduceOp::kArgMax || op == ReduceOp::kArgMin;
}

// Reduces [outer, length, inner] to a dense [outer, inner]. The innermost of the last two
// dimensions that is longer than 1 has stride 1.
struct ReduceTask {
  ReduceOp op;
  aclDataType type;  // A float, INT32 or INT64. kMax and kMin also take BOOL, and kProduct complex.
  aclDataType result_type;  // `type` or its compute class; INT32 or INT64 for a position.
  const std::byte* in;
  std::byte* out;
  std::int64_t outer;
  std::int64_t length;
  std::int64_t inner;
  std::int64_t outer_stride;
  std::int64_t stride;
  // What divides a sum of floats or of squared deviations, or a norm's order: 0, 1, 2 or infinite.
  double parameter;
  // Null, or a second result: the value at a position, as `type`, or the mean that a variance is
  // about, in the compute class.
  std::byte* companion;
  Workspace workspace;

  template <typename Text>
  void describe(Text& text) const {
    text(kReduceOpNames[static_cast<int>(op)], " of ", outer * inner, " runs of ", length)
        .to(out, type);
  }
};

// Running sums or products along the middle of a dense [outer, length, inner]. `out` may be `in`.
struct ScanTask {
  aclDataType type;  // A float or INT64; for products, a complex type too.
  const std::byte* in;
  std::byte* out;
  std::int64_t outer;
  std::int64_t length;
  std::int64_t inner;
  bool multiplies;
  Workspace workspace;

  template <typename Text>
  void describe(Text& text) const {
    text("scan of ", outer * inner, " runs of ", length).to(out, type);
  }
};

// The positions that sort each dense row, as INT64. Equal values keep their order, and NaN is the
// greatest value.
struct SortTask {
  static constexpr std::int64_t kMaxLength = INT32_MAX;

  aclDataType type;  // FLOAT, DOUBLE, INT32 or INT64.
  bool descending;
  const std::byte* in;
  std::byte* out;
  std::int64_t rows;
  std::int64_t length;
  std::int64_t kept;  // The rows of `out` are cut to this length.
  Workspace workspace;

  template <typename Text>
  void describe(Text& text) const {
    text("argsort of ", rows, " rows of ", length).to(out, type);
  }
};

}  // namespace acl_shim
