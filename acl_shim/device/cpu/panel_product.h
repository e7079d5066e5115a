// The product of two blocks, on Eigen's vectors. Only dense_math.cpp includes it. Eigen's own
// product packs both factors, and waits for memory meanwhile. This packs only b, a panel at a time.
#pragma once

#include <Eigen/Core>
#include <algorithm>
#include <cstdint>

#include "acl_shim/device/cpu/matrix_block.h"

namespace acl_shim::cpu::ACL_SHIM_INSTRUCTION_SET {

template <typename C>
class PanelProduct {
 public:
  // c += alpha * a @ b
  static void add(MatrixBlock<C> a, MatrixBlock<C> b, C alpha, C* c, std::int64_t c_stride) {
    alignas(64) C panel[kDepth * kWidth];
    for (std::int64_t first = 0; first < b.rows; first += kDepth) {
      const std::int64_t depth = std::min(kDepth, b.rows - first);
      const MatrixBlock<C> left = a.part(0, first, a.rows, depth);
      for (std::int64_t column = 0; column < b.columns; column += kWidth) {
        const std::int64_t width = std::min(kWidth, b.columns - column);
        const bool is_last = column + kWidth >= b.columns;
        const std::int64_t next_row = is_last ? first + depth : first;
        const std::int64_t next_column = is_last ? 0 : column + kWidth;
        pack(b.part(first, column, depth, width), panel);
        multiply<kVectors>(left, panel, width, alpha, c + column, c_stride,
                           next_row < b.rows
                               ? b.part(next_row, next_column, std::min(kDepth, b.rows - next_row),
                                        std::min(kWidth, b.columns - next_column))
                               : MatrixBlock<C>{},
                           column == 0 && !a.lines_are_columns);
      }
    }
  }

 private:
  using Vector = typename Eigen::internal::packet_traits<C>::type;
  static constexpr int kLanes = Eigen::internal::packet_traits<C>::size;
  // The sums, a row of the panel and an element of a fill the registers: 32 or 16 of them.
  static constexpr int kRows = 6;
  static constexpr int kVectors = sizeof(Vector) == 64 ? 4 : 2;
  static constexpr std::int64_t kWidth = std::int64_t{kVectors} * kLanes;
  static constexpr std::int64_t kDepth = sizeof(Vector) == 64 ? 128 : 256;  // For the L1 cache.
  static constexpr std::int64_t kPerCacheLine = 64 / sizeof(C);

  static Vector load(const C* from) { return Eigen::internal::ploadu<Vector>(from); }
  static Vector repeat(C value) { return Eigen::internal::pset1<Vector>(value); }

  // Each row of the panel is padded with zeros to whole vectors.
  static void pack(MatrixBlock<C> b, C* panel) {
    const std::int64_t columns = b.columns / kLanes * kLanes;
    const std::int64_t rows = b.lines_are_columns ? b.rows / kLanes * kLanes : b.rows;
    if (b.lines_are_columns) {
      for (std::int64_t column = 0; column < columns; column += kLanes) {
        for (std::int64_t row = 0; row < rows; row += kLanes) {
          transpose(&b.at(row, column), b.line_stride, panel + row * kWidth + column);
        }
      }
    } else {
      for (std::int64_t row = 0; row < rows; ++row) {
#pragma GCC unroll 4
        for (std::int64_t column = 0; column < kWidth; column += kLanes) {
          if (column < columns) {
            Eigen::internal::pstore(panel + row * kWidth + column, load(&b.at(row, column)));
          }
        }
      }
    }
    for (std::int64_t row = columns < b.columns ? 0 : rows; row < b.rows; ++row) {
      if (columns < b.columns) {
        Eigen::internal::pstore(panel + row * kWidth + columns, repeat(0));
      }
      for (std::int64_t column = row < rows ? columns : 0; column < b.columns; ++column) {
        panel[row * kWidth + column] = b.at(row, column);
      }
    }
  }

  static void transpose(const C* from, std::int64_t stride, C* to) {
    Eigen::internal::PacketBlock<Vector, kLanes> square;
    for (int i = 0; i < kLanes; ++i) {
      square.packet[i] = load(from + i * stride);
    }
    Eigen::internal::ptranspose(square);
    for (int i = 0; i < kLanes; ++i) {
      Eigen::internal::pstore(to + i * kWidth, square.packet[i]);
    }
  }

  [[gnu::always_inline]] static void prefetch(const C* line, std::int64_t length) {
    for (std::int64_t i = 0; i < length; i += kPerCacheLine) {
      __builtin_prefetch(line + i, 0, 2);
    }
  }

  // Meanwhile it fetches the next panel's part of b, and rows of a that have not been read yet.
  // Their lines lie too far apart for the processor to foresee.
  template <int kCount>
  static void multiply(MatrixBlock<C> a, const C* panel, std::int64_t width, C alpha, C* c,
                       std::int64_t c_stride, MatrixBlock<C> next, bool fetches_a) {
    if constexpr (kCount > 1) {
      if (width <= std::int64_t{kCount - 1} * kLanes) {
        multiply<kCount - 1>(a, panel, width, alpha, c, c_stride, next, fetches_a);
        return;
      }
    }
    const std::int64_t lines = next.lines_are_columns ? next.columns : next.rows;
    const std::int64_t length = next.lines_are_columns ? next.rows : next.columns;
    const std::int64_t share = lines * kRows / a.rows + 1;
    for (std::int64_t row = 0, line = 0; row < a.rows; row += kRows) {
      for (const std::int64_t end = std::min(lines, line + share); line < end; ++line) {
        prefetch(next.data + line * next.line_stride, length);
      }
      for (std::int64_t i = row + kRows; fetches_a && i < std::min(a.rows, row + 2 * kRows); ++i) {
        prefetch(&a.at(i, 0), a.columns);
      }
      multiply_rows<kCount>(a.part(row, 0, std::min<std::int64_t>(kRows, a.rows - row), a.columns),
                            panel, width, alpha, c + row * c_stride, c_stride);
    }
  }

  template <int kCount>
  static void multiply_rows(MatrixBlock<C> a, const C* panel, std::int64_t width, C alpha, C* c,
                            std::int64_t c_stride) {
    const C* rows[kRows];
    Vector sums[kRows][kCount];
#pragma GCC unroll 6
    for (int i = 0; i < kRows; ++i) {
      rows[i] = &a.at(std::min<std::int64_t>(i, a.rows - 1), 0);  // Spare rows repeat the last.
#pragma GCC unroll 4
      for (int j = 0; j < kCount; ++j) {
        sums[i][j] = repeat(0);
      }
    }
    const std::int64_t step = a.lines_are_columns ? a.line_stride : 1;
    for (std::int64_t at = 0; at != a.columns * step; at += step, panel += kWidth) {
#pragma GCC unroll 6
      for (int i = 0; i < kRows; ++i) {
        const Vector factor = repeat(rows[i][at]);
#pragma GCC unroll 4
        for (int j = 0; j < kCount; ++j) {
          sums[i][j] = Eigen::internal::pmadd(factor, load(panel + j * kLanes), sums[i][j]);
        }
      }
    }
    // At an edge, whole vectors would reach past c.
    const bool is_whole = a.rows == kRows && width == std::int64_t{kCount} * kLanes;
    C edge[kRows * kWidth];
    C* const out = is_whole ? c : edge;
    const std::int64_t stride = is_whole ? c_stride : kWidth;
#pragma GCC unroll 6
    for (int i = 0; i < kRows; ++i) {
#pragma GCC unroll 4
      for (int j = 0; j < kCount; ++j) {
        C* const place = out + i * stride + j * kLanes;
        Eigen::internal::pstoreu(
            place,
            is_whole ? Eigen::internal::pmadd(repeat(alpha), sums[i][j], load(place)) : sums[i][j]);
      }
    }
    for (std::int64_t i = 0; !is_whole && i < a.rows; ++i) {
      for (std::int64_t j = 0; j < width; ++j) {
        c[i * c_stride + j] += alpha * edge[i * kWidth + j];
      }
    }
  }
};

}  // namespace acl_shim::cpu::ACL_SHIM_INSTRUCTION_SET
