// Positional work on the p-norm distances between two sets of points.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>

#include "core/tasks/strided_shape.h"
#include "core/types/convert.h"

namespace acl_shim {

// Each matrix is dense. A long sum may be cut into pieces, so that more threads share it.
struct PointPairs {
  const std::byte* left;  // [rows, features]
  const std::byte* right;
  std::byte* out;
  StridedShape<2> batch;  // Of left and right.
  std::int64_t rows;
  std::int64_t columns;
  std::int64_t features;
  std::int64_t pieces;
  std::int64_t piece_length;
  float p;
};

// `right` is [features, columns], so that adjacent positions read adjacent elements. `out` is
// [batch, rows, columns, pieces]. A position is kRows rows of a column and a piece.
struct Distances : PointPairs {
  static constexpr const char* kName = "distances";
  static constexpr int kRows = 4;

  bool is_condensed;  // `out` holds only the pairs above the diagonal, row after row.
};

// Makes each distance from its pieces.
struct JoinDistances {
  static constexpr const char* kName = "join distances";

  const std::byte* in;
  std::byte* out;
  std::int64_t pieces;
  float p;
};

// The gradient of `left`. `right` is [columns, features], and a position is an element of `out`,
// which is [batch, pieces, rows, features].
struct DistanceGradient : PointPairs {
  static constexpr const char* kName = "distance gradient";

  const std::byte* gradient;  // Both are [batch, rows, columns].
  const std::byte* distances;
  aclDataType rounded_to;  // The type in which the distances were stored.
};

namespace math {

template <typename T>
ACL_SHIM_HOST_DEVICE T distance_term(T difference, float p) {
  const T size = std::fabs(difference);
  if (p == 2) {
    return size * size;
  }
  if (p == 1 || p == kInfinity<float>) {
    return size;
  }
  return p != 0 ? std::pow(size, static_cast<T>(p)) : size > 0 ? 1 : size;
}

template <typename T>
ACL_SHIM_HOST_DEVICE T join_distance_terms(T total, T term, float p) {
  return p != kInfinity<float> ? total + term : term > total || std::isnan(term) ? term : total;
}

template <typename T>
ACL_SHIM_HOST_DEVICE T distance_root(T total, float p) {
  if (p == 0 || p == 1 || p == kInfinity<float>) {
    return total;
  }
  return p == 2 ? std::sqrt(total) : std::pow(total, 1 / static_cast<T>(p));
}

ACL_SHIM_HOST_DEVICE std::int64_t piece_end(const PointPairs& work, std::int64_t piece,
                                            std::int64_t length) {
  return piece + 1 < work.pieces ? (piece + 1) * work.piece_length : length;
}

TypeList<float, double> types_of(const Distances&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const Distances& work, std::int64_t position) {
  constexpr int kRows = Distances::kRows;
  const std::int64_t column = split_index(position, work.columns);
  const std::int64_t piece = split_index(position, work.pieces);
  const std::int64_t first = split_index(position, (work.rows + kRows - 1) / kRows) * kRows;
  const std::int64_t count = (work.is_condensed ? column : work.rows) - first;
  if (count <= 0) {
    return;
  }
  const auto at = work.batch.offsets(position);
  const T* left = elements<T>(work.left) + at[0] + first * work.features;
  const T* right = elements<T>(work.right) + at[1] + column;
  T totals[kRows] = {};
  const std::int64_t end = piece_end(work, piece, work.features);
  for (std::int64_t feature = piece * work.piece_length; feature < end; ++feature) {
    const T other = right[feature * work.columns];
    for (int i = 0; i < kRows; ++i) {
      if (i < count) {
        const T term = distance_term(left[i * work.features + feature] - other, work.p);
        totals[i] = join_distance_terms(totals[i], term, work.p);
      }
    }
  }
  for (int i = 0; i < kRows && i < count; ++i) {
    const std::int64_t row = first + i;
    const std::int64_t left_out = work.is_condensed ? (row + 1) * (row + 2) / 2 : 0;
    const std::int64_t pair = (position * work.rows + row) * work.columns + column - left_out;
    elements<T>(work.out)[pair * work.pieces + piece] =
        work.pieces > 1 ? totals[i] : distance_root(totals[i], work.p);
  }
}

TypeList<float, double> types_of(const JoinDistances&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const JoinDistances& work, std::int64_t position) {
  const T* terms = elements<T>(work.in) + position * work.pieces;
  T total = 0;
  for (std::int64_t piece = 0; piece < work.pieces; ++piece) {
    total = join_distance_terms(total, terms[piece], work.p);
  }
  elements<T>(work.out)[position] = distance_root(total, work.p);
}

// The derivative of a distance by one difference, for p above 0. It is 0 where there is none.
template <typename T>
ACL_SHIM_HOST_DEVICE T distance_slope(const DistanceGradient& work, T difference, T distance) {
  if (difference == 0 || (distance == 0 && work.p != 1)) {
    return 0;
  }
  if (work.p == 2) {
    return difference / distance;
  }
  T size = std::fabs(difference);
  if (work.p == kInfinity<float>) {
    visit_type(HalfTypes{}, work.rounded_to,
               [&](auto tag) { size = widen(convert<typename decltype(tag)::Type>(size)); });
    size = size == distance ? 1 : 0;
  } else {
    size = work.p == 1 ? 1 : std::pow(size / distance, static_cast<T>(work.p) - 1);
  }
  return std::isnan(difference) ? difference : std::copysign(size, difference);
}

TypeList<float, double> types_of(const DistanceGradient&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const DistanceGradient& work, std::int64_t position) {
  T& out = elements<T>(work.out)[position];
  const std::int64_t feature = split_index(position, work.features);
  const std::int64_t row = split_index(position, work.rows);
  const std::int64_t piece = split_index(position, work.pieces);
  const auto at = work.batch.offsets(position);
  const T own = elements<T>(work.left)[at[0] + row * work.features + feature];
  const T* right = elements<T>(work.right) + at[1] + feature;
  const std::int64_t pairs = (position * work.rows + row) * work.columns;
  const std::int64_t end = piece_end(work, piece, work.columns);
  T sum = 0;
  for (std::int64_t column = piece * work.piece_length; column < end; ++column) {
    sum += elements<T>(work.gradient)[pairs + column] *
           distance_slope(work, own - right[column * work.features],
                          elements<T>(work.distances)[pairs + column]);
  }
  out = sum;
}

}  // namespace math

namespace distances_family {
using Kinds = math::TypeList<Distances, JoinDistances, DistanceGradient>;
}
}  // namespace acl_shim
