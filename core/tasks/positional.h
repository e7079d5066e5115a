// Work in which each position is computed by itself, from its number. One loop on each device runs
// all of it; core/math/positional.h has the maths. Strides count elements.
#pragma once

#include <cstddef>
#include <cstdint>
#include <variant>

#include "acl/acl_base.h"
#include "core/tasks/aipp_work.h"
#include "core/tasks/indexed_work.h"
#include "core/tasks/strided_shape.h"
#include "core/tasks/window_work.h"

namespace acl_shim {

// A position per element of a dense `out`.
struct Arange {
  static constexpr const char* kName = "arange";

  std::byte* out;
  double start;
  double step;
  std::int64_t whole_start;  // These two are for integers.
  std::int64_t whole_step;
  std::int64_t origin = 0;  // For floats, the position whose value is `start`.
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

// A position per element. Both are dense, and `out` may be `in`.
struct Dropout {
  static constexpr const char* kName = "dropout";

  const std::byte* in;
  std::byte* out;
  const std::byte* mask;  // A set bit multiplies its element by `scale`, and a clear one by 0.
  double scale;
};

using PositionalWork = std::variant<Arange, Triangle, Rotation, Gather, HashIndices, Scatter,
                                    FlattenIndices, Combine, CountFlags, Compact, Coordinates,
                                    Unfold, Fold, Depthwise, MaxPool, MaxPoolGradient, AveragePool,
                                    Upsample, AdaptivePool, Bilinear, Substitution, Dropout, Aipp>;

struct PositionalTask {
  aclDataType type;  // For work that only moves elements, the unsigned integer of their width.
  std::int64_t count;
  PositionalWork work;

  template <typename Text>
  void describe(Text& text) const {
    text(std::visit([](const auto& kind) { return kind.kName; }, work), " of ", count,
         " positions, as ", type);
  }
};

}  // namespace acl_shim
