// Work along one dimension: normalising, reducing, scanning and sorting. No task is empty, and
// strides count elements.
#pragma once

#include <cstddef>
#include <cstdint>

#include "acl/acl_base.h"

namespace acl_shim {

// Rows whose elements lie next to each other.
struct Rows {
  std::byte* data;
  std::int64_t stride;
};

enum class RowOp : std::uint8_t { kSoftmax, kLogSoftmax, kRmsNorm, kLayerNorm };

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
};

// A long dimension is cut into parts that a GPU works on side by side. Each leaves a partial
// result.
struct Splits {
  static constexpr std::int64_t kBytesPerPartial = 16;

  std::int64_t count = 1;
  std::int64_t length;  // Of each part but the last.
  std::byte* partials;  // For `count` per result; unused if that is 1.
};

enum class ReduceOp : std::uint8_t { kSum, kNorm, kArgMax };

// Reduces [outer, length, inner] to a dense [outer, inner]. The innermost of the last two
// dimensions that is longer than 1 has stride 1.
struct ReduceTask {
  ReduceOp op;
  aclDataType type;         // A float, INT32 or INT64.
  aclDataType result_type;  // `type` or its compute class; INT32 or INT64 for kArgMax.
  const std::byte* in;
  std::byte* out;
  std::int64_t outer;
  std::int64_t length;
  std::int64_t inner;
  std::int64_t outer_stride;
  std::int64_t stride;
  double parameter;  // What divides a sum of floats, or a norm's order: 0, 1, 2 or infinite.
  Splits splits;
};

// Running sums along the middle of a dense [outer, length, inner]. `out` may be `in`.
struct ScanTask {
  aclDataType type;  // A float or INT64.
  const std::byte* in;
  std::byte* out;
  std::int64_t outer;
  std::int64_t length;
  std::int64_t inner;
  Splits splits;  // Only if `inner` is 1.
};

// The positions that sort each dense row, as INT64. Equal values keep their order, and NaN is the
// greatest value.
struct SortTask {
  // Longer rows are sorted in runs of this length, and merged in `scratch`.
  static constexpr std::int64_t kRunLength = 2048;
  static constexpr std::int64_t kMaxLength = INT32_MAX;

  aclDataType type;  // FLOAT, DOUBLE, INT32 or INT64.
  bool descending;
  const std::byte* in;
  std::byte* out;
  std::int64_t rows;
  std::int64_t length;
  std::byte* scratch;  // For each element, twice its size and 8 bytes more.
};

}  // namespace acl_shim
