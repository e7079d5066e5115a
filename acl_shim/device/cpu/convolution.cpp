// A convolution as a matrix product, whose right factor is unfolded (im2col) a block at a time.
// The block stays in the cache, and no workspace is needed.

#include <algorithm>
#include <type_traits>

#include "acl_shim/device/cpu/blocks.h"
#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/cpu/tap_path.h"
#include "acl_shim/device/cpu/tiles.h"
#include "acl_shim/device/unfolded_convolution.h"
#include "acl_shim/device/unfolded_weight_gradient.h"
#include "core/positional/windows.h"

namespace acl_shim::cpu {

template <>
void run(const MatmulTask& task);
template <>
void run(const PositionalTask& task);
template <>
void run(const ElementwiseTask& task);

namespace {

// Images that are unfolded together should stay in the cache until they are read again.
constexpr std::size_t kImagesBytes = 8 << 20;

// A batch of the product is one group of one image. T is the type of the input.
template <typename T>
class ConvolutionProduct {
 public:
  using C = math::ComputeType<T>;

  explicit ConvolutionProduct(const ConvolutionTask& task)
      : task_(task), factors_(task.type), results_(task.result_type) {}

  Extents extents() const { return {channels_, steps_, depth_}; }

  MatrixBlock<C> a(const ResultTile& tile, Range inner, C* room) const {
    return factors_.block(task_.weight, first_channel(tile) * depth_ + inner.first, tile.rows.size,
                          inner.size, depth_, false, room);
  }

  MatrixBlock<C> b(const ResultTile& tile, Range inner, C* room) const {
    if (is_pointwise_) {
      return factors_.block(window_.in,
                            (tile.batch * depth_ + inner.first) * steps_ + tile.columns.first,
                            inner.size, tile.columns.size, steps_, false, room);
    }
    TapPath path;
    for (std::int64_t first = 0; first < std::min(taps_, inner.size); ++first) {
      std::int64_t plane = tile.batch * depth_ + inner.first + first;
      path.trace(window_, math::split_place<&WindowAxis::kernel>(plane, window_), tile.columns);
      for (std::int64_t row = first; row < inner.size; row += taps_) {
        unfold(path, plane++, room + row * tile.columns.size);
      }
    }
    return {room, inner.size, tile.columns.size, tile.columns.size, false};
  }

  void start(const ResultTile& tile, C* sums) const {
    for (std::int64_t row = 0; row < tile.rows.size; ++row) {
      C bias = 0;
      if (task_.bias != nullptr) {
        results_.load(&bias, task_.bias, first_channel(tile) + row, 1);
      }
      std::fill_n(sums + row * tile.columns.size, tile.columns.size, bias);
    }
  }

  void finish(const ResultTile& tile, const C* sums) const {
    for (std::int64_t row = 0; row < tile.rows.size; ++row) {
      results_.store(window_.out,
                     (tile.batch * channels_ + tile.rows.first + row) * steps_ + tile.columns.first,
                     sums + row * tile.columns.size, tile.columns.size);
    }
  }

 private:
  static bool stays(const WindowAxis& axis) {
    return axis.kernel == 1 && axis.stride == 1 && axis.padding == 0 && axis.image == axis.steps;
  }

  std::int64_t first_channel(const ResultTile& tile) const {
    return tile.batch % task_.groups * channels_ + tile.rows.first;
  }

  void unfold(const TapPath& path, std::int64_t plane, C* row) const {
    const std::int64_t stride = window_.x.stride;
    for (const auto& [column, pixel, count] : path.runs) {
      const std::int64_t first = plane * pixels_ + pixel;
      const auto gather = [from = math::elements<T>(window_.in) + first, to = row + column,
                           length = count](auto step) {
        for (std::int64_t i = 0; i < length; ++i) {
          to[i] = math::widen(from[i * step]);
        }
      };
      if (stride == 1) {
        factors_.load(row + column, window_.in, first, count);
      } else if (stride == 2) {
        gather(std::integral_constant<int, 2>{});  // A known stride can be vectorised.
      } else {
        gather(stride);
      }
    }
    for (const std::int64_t column : path.zeros) {
      row[column] = 0;
    }
  }

  const ConvolutionTask& task_;
  const Window window_ = task_.window;
  const std::int64_t pixels_ = window_.z.image * window_.y.image * window_.x.image;
  const std::int64_t taps_ = window_.z.kernel * window_.y.kernel * window_.x.kernel;
  // Those of a group: its output channels, the places that the window takes, and what it covers.
  const std::int64_t channels_ = task_.out_channels / task_.groups;
  const std::int64_t steps_ = window_.z.steps * window_.y.steps * window_.x.steps;
  const std::int64_t depth_ = task_.in_channels / task_.groups * taps_;
  const bool is_pointwise_ = stays(window_.z) && stays(window_.y) && stays(window_.x);
  Converter<C> factors_;
  Converter<C> results_;
};

}  // namespace

template <>
void run(const ConvolutionTask& task) {
  if (task.is_transposed) {
    UnfoldedConvolution(task, kImagesBytes).run([](const auto& step) { run(step); });
    return;
  }
  math::visit_type(math::FloatTypes{}, task.type, [&]<typename T>(math::Tag<T>) {
    const ConvolutionProduct<T> product(task);
    run_tiles(product, task.batch * task.groups, product.extents(), false, math::ComputeType<T>{1});
  });
}

template <>
void run(const WeightGradientTask& task) {
  UnfoldedWeightGradient(task, kImagesBytes).run([](const auto& step) { run(step); });
}

std::optional<std::size_t> convolution_workspace(const WeightGradientTask& task) {
  return UnfoldedWeightGradient(task, kImagesBytes).workspace_size([](const MatmulTask&) {
    return 0;
  });
}

std::optional<std::size_t> convolution_workspace(const ConvolutionTask& task) {
  return task.is_transposed
             ? UnfoldedConvolution(task, kImagesBytes).workspace_size([](const MatmulTask&) {
                 return 0;
               })
             : 0;
}

}  // namespace acl_shim::cpu
