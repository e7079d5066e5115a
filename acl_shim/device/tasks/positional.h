// Work in which each position is computed by itself, from its number. One loop on each device runs
// all of it; cuda_kernels/math/positional.h has the maths. Strides count elements.
#pragma once

#include <cstddef>
#include <cstdint>
#include <variant>

#include "acl/acl_base.h"
#include "acl_shim/device/tasks/strided_shape.h"

namespace acl_shim {

// A position per element of a dense `out`.
struct Arange {
  static constexpr const char* kName = "arange";

  std::byte* out;
  double start;
  double step;
  std::int64_t whole_start;  // These two are for integers.
  std::int64_t whole_step;
};

// Keeps what lies from diagonal `first` to diagonal `last` of each matrix, and zeroes the rest.
struct Triangle {
  static constexpr const char* kName = "triangle";

  const std::byte* in;
  std::byte* out;
  StridedShape<3> shape;  // Of in, out and the diagonal's number.
  std::int64_t first;
  std::int64_t last;
};

// A position per pair of elements, which is read before either is written.
struct Rotation {
  static constexpr const char* kName = "rotation";

  const std::byte* x;
  const std::byte* cos;
  const std::byte* sin;
  std::byte* out;
  StridedShape<4> shape;            // Of the first element of each pair, in the order above.
  StridedShape<4>::Offsets second;  // From there to the other.
};

// Indices into one dimension of a table. One that is out of range moves nothing, and sets `fault`.
struct Indices {
  const std::byte* data;
  bool is_wide;  // INT64, or else INT32.
  std::int64_t limit;
  std::uint64_t* fault;  // Pinned. Whatever runs the task supplies it.
};

// listed = table[index], or zero for a bad index.
struct Gather {
  static constexpr const char* kName = "gather";

  Indices indices;
  const std::byte* table;
  std::int64_t table_step;
  std::byte* listed;
  StridedShape<3> shape;  // Of the table, the listed elements and the indices.
};

// A hash table of the last use of each index, so that a scatter does not depend on the order of its
// writes. A slot holds 0, or one more than a position in the list of indices.
struct LastUses {
  std::uint64_t* slots;  // Null if there is only one index.
  int log2_slots;
  std::int64_t index_stride;
};

// Enters each index into a zeroed table.
struct Claim {
  static constexpr const char* kName = "claim";

  Indices indices;
  LastUses uses;
};

// table[index] = listed.
struct Scatter {
  static constexpr const char* kName = "scatter";

  Indices indices;
  std::byte* table;
  std::int64_t table_step;
  const std::byte* listed;
  StridedShape<4> shape;  // As for Gather, then the index's own position.
  LastUses uses;
};

// One spatial dimension of a window that slides over an image.
struct Slide {
  std::int64_t image = 1;
  std::int64_t steps = 1;  // The places that the window takes.
  std::int64_t kernel = 1;
  std::int64_t stride = 1;
  std::int64_t padding = 0;
  std::int64_t dilation = 1;

  ACL_SHIM_HOST_DEVICE std::int64_t pixel(std::int64_t step, std::int64_t tap) const {
    return step * stride - padding + tap * dilation;
  }
  ACL_SHIM_HOST_DEVICE bool holds(std::int64_t place) const { return place >= 0 && place < image; }
};

// Both operands are dense, and start with a dimension of planes. A position is an element of `out`.
struct Window {
  const std::byte* in;
  std::byte* out;
  Slide z;
  Slide y;
  Slide x;
};

// [planes, image] to [planes, kernel, steps], with zeros for the padding.
struct Unfold : Window {
  static constexpr const char* kName = "unfold";
};

// [planes, kernel, steps] to [planes, image], summing what overlaps.
struct Fold : Window {
  static constexpr const char* kName = "fold";

  const std::byte* bias;  // One per channel, or null.
  std::int64_t channels;
};

// A convolution in which each of `channels` reads one plane, which `multiplier` of them share.
struct Depthwise : Window {
  static constexpr const char* kName = "depthwise convolution";

  const std::byte* weight;
  const std::byte* bias;
  std::int64_t channels;
  std::int64_t multiplier;
};

// In two dimensions, as are those below.
struct MaxPool : Window {
  static constexpr const char* kName = "max pool";
};

struct AveragePool : Window {
  static constexpr const char* kName = "average pool";

  bool counts_padding;
  std::int64_t divisor;  // 0 for the number of pixels.
};

// Stretches each image to `steps` pixels.
struct Upsample : Window {
  static constexpr const char* kName = "upsample";
};

// Solves a small triangular block in place, by substitution. A position is a column of x.
struct Substitution {
  static constexpr const char* kName = "substitution";

  // At the first unknown. The steps are negative for an upper triangle.
  const std::byte* a;
  std::byte* x;
  std::int64_t a_row_step;
  std::int64_t a_column_step;
  std::int64_t x_row_step;
  std::int64_t size;
  bool has_unit_diagonal;
  StridedShape<2> columns;  // Of a and x.
};

using PositionalWork = std::variant<Arange, Triangle, Rotation, Gather, Claim, Scatter, Unfold,
                                    Fold, Depthwise, MaxPool, AveragePool, Upsample, Substitution>;

struct PositionalTask {
  aclDataType type;  // For work that only moves elements, the unsigned integer of their width.
  std::int64_t count;
  PositionalWork work;
};

}  // namespace acl_shim
