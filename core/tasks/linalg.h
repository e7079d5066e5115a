// The steps of matrix decompositions that are not products, and cross products. No task is empty.
#pragma once

#include <cstddef>
#include <cstdint>

#include "acl/acl_base.h"
#include "core/tasks/strided_shape.h"

namespace acl_shim {

// Of each matrix, `width` columns from element (first, first) down. The matrices are dense, and
// stored by columns.
struct Panel {
  static constexpr int kMostWidth = 32;

  aclDataType type;  // FLOAT or DOUBLE.
  std::byte* matrices;
  std::int64_t batch;
  std::int64_t rows;
  std::int64_t columns;
  std::int64_t first;
  int width;

  ACL_SHIM_HOST_DEVICE std::int64_t height() const { return rows - first; }
  ACL_SHIM_HOST_DEVICE std::int64_t later_columns() const { return columns - first - width; }

  template <typename T>
  ACL_SHIM_HOST_DEVICE T* corner(std::int64_t matrix) const {
    return reinterpret_cast<T*>(matrices) + (matrix * columns + first) * rows + first;
  }

  template <typename Text>
  void describe(Text& text) const {
    text(batch, " panels of ", height(), " x ", width).to(matrices, type);
  }
};

struct Determinant {
  double sign;
  double log_size;
};

// Replaces the panel by its LU factors, with partial pivoting. In the later columns it exchanges
// the same rows, and turns the panel's first `width` rows into those of U.
struct EliminationTask {
  Panel panel;
  std::int32_t* pivots;       // Room for `width` a matrix.
  Determinant* determinants;  // Of each matrix's panels so far. May be null.

  template <typename Text>
  void describe(Text& text) const {
    panel.describe(text("LU of "));
  }
};

// Replaces the panel by the R of its QR factors, where Q = I - y @ v^T, with LAPACK's signs.
struct ReflectionTask {
  Panel panel;
  // Each is dense, of the panel's shape, and stored by columns.
  std::byte* v;
  std::byte* y;

  template <typename Text>
  void describe(Text& text) const {
    panel.describe(text("QR of "));
  }
};

// out = a x b, for each position of `shape`. `out` may be an input.
struct CrossTask {
  aclDataType type;  // A float, a complex type or INT64.
  const std::byte* a;
  const std::byte* b;
  std::byte* out;
  std::int64_t count;
  StridedShape<3> shape;          // Of each vector's first element, in the order above.
  StridedShape<3>::Offsets step;  // From there to the next.

  template <typename Text>
  void describe(Text& text) const {
    text(count, " cross products").to(out, type);
  }
};

}  // namespace acl_shim
