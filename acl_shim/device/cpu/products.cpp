// Matrix products, plain and quantised.

#include <algorithm>

#include "acl_shim/device/cpu/blocks.h"
#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/cpu/tiles.h"
#include "core/math/quantised_weights.h"

namespace acl_shim::cpu {
namespace {

template <typename C>
class PlainProduct {
 public:
  explicit PlainProduct(const MatmulTask& task)
      : task_(task), factors_(task.type), results_(task.result_type) {}

  MatrixBlock<C> a(const ResultTile& tile, Range inner, C* room) const {
    return block(task_.a, task_.batch.offsets(tile.batch)[0], tile.rows, inner, room);
  }

  MatrixBlock<C> b(const ResultTile& tile, Range inner, C* room) const {
    return block(task_.b, task_.batch.offsets(tile.batch)[1], inner, tile.columns, room);
  }

  void start(const ResultTile& tile, C* sums) const {
    const auto beta = static_cast<C>(task_.beta);
    C* const end = std::fill_n(sums, tile.rows.size * tile.columns.size, 0);
    for (std::int64_t row = 0; beta != 0 && row < tile.rows.size; ++row) {
      results_.load(sums + row * tile.columns.size, task_.c.data, result_offset(tile, row),
                    tile.columns.size);
    }
    if (beta != 0 && beta != 1) {
      std::for_each(sums, end, [&](C& sum) { sum *= beta; });
    }
  }

  void finish(const ResultTile& tile, const C* sums) const {
    for (std::int64_t row = 0; row < tile.rows.size; ++row) {
      results_.store(task_.c.data, result_offset(tile, row), sums + row * tile.columns.size,
                     tile.columns.size);
    }
  }

 private:
  MatrixBlock<C> block(const Matrix& matrix, std::int64_t offset, Range rows, Range columns,
                       C* room) const {
    offset += matrix.lines_are_columns ? columns.first * matrix.line_stride + rows.first
                                       : rows.first * matrix.line_stride + columns.first;
    return factors_.block(matrix.data, offset, rows.size, columns.size, matrix.line_stride,
                          matrix.lines_are_columns, room);
  }

  std::int64_t result_offset(const ResultTile& tile, std::int64_t row) const {
    return task_.batch.offsets(tile.batch)[2] + (tile.rows.first + row) * task_.c.line_stride +
           tile.columns.first;
  }

  const MatmulTask& task_;
  Converter<C> factors_;
  Converter<C> results_;
};

template <typename T>
class QuantisedProduct {
 public:
  explicit QuantisedProduct(const QuantisedMatmulTask& task) : task_(task), halves_(task.type) {}

  MatrixBlock<float> a(const ResultTile& tile, Range inner, float* room) const {
    const StridedMatrix& x = task_.x;
    return halves_.block(x.data, tile.rows.first * x.row_stride + inner.first, tile.rows.size,
                         inner.size, x.row_stride, false, room);
  }

  MatrixBlock<float> b(const ResultTile& tile, Range inner, float* room) const {
    const WorkArray<T> rounded(inner.size);
    for (std::int64_t i = 0; i < tile.columns.size; ++i) {
      float* const weights = room + i * inner.size;
      dequantise(tile.columns.first + i, inner, weights);
      halves_.store(reinterpret_cast<std::byte*>(rounded.data()), 0, weights, inner.size);
      halves_.load(weights, reinterpret_cast<std::byte*>(rounded.data()), 0, inner.size);
    }
    return {room, inner.size, tile.columns.size, inner.size, true};
  }

  void start(const ResultTile& tile, float* sums) const {
    std::fill_n(sums, tile.rows.size * tile.columns.size, 0);
  }

  void finish(const ResultTile& tile, const float* sums) const {
    for (std::int64_t row = 0; row < tile.rows.size; ++row) {
      for (std::int64_t column = 0; column < tile.columns.size; ++column) {
        math::write_result<T>(task_, tile.rows.first + row, tile.columns.first + column, *sums++);
      }
    }
  }

 private:
  void dequantise(std::int64_t column, Range inner, float* weights) const {
    for (std::int64_t i = 0; i < inner.size;) {
      const std::int64_t row = inner.first + i;
      const auto scaling = math::scaling_of<T>(task_, row / task_.group, column);
      for (const std::int64_t end = i + std::min(inner.size - i, task_.group - row % task_.group);
           i < end; ++i) {
        weights[i] = scaling(math::weight_at(task_, inner.first + i, column));
      }
    }
  }

  const QuantisedMatmulTask& task_;
  Converter<float> halves_;
};

}  // namespace

template <>
void run(const MatmulTask& task) {
  with_compute_type(task.type, [&]<typename C>(C) {
    run_tiles(PlainProduct<C>(task), task.batch.count(), {task.m, task.n, task.k},
              task.b.lines_are_columns, static_cast<C>(task.alpha));
  });
}

template <>
void run(const QuantisedMatmulTask& task) {
  math::visit_type(math::HalfTypes{}, task.type, [&]<typename T>(math::Tag<T>) {
    run_tiles(QuantisedProduct<T>(task), 1, {task.m, task.n, task.k}, true, 1.0F);
  });
}

}  // namespace acl_shim::cpu
