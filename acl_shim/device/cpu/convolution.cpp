// A convolution as a matrix product, whose right factor is unfolded (im2col) a block at a time.
// The block stays in the cache, and no workspace is needed.

#include "acl_shim/device/cpu/convolution.h"

#include <algorithm>
#include <vector>

#include "acl_shim/device/cpu/blocks.h"
#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/cpu/tiles.h"
#include "acl_shim/device/unfolded_convolution.h"
#include "core/math/windows.h"

namespace acl_shim::cpu {

template <>
void run(const MatmulTask& task);
template <>
void run(const PositionalTask& task);
template <>
void run(const ElementwiseTask& task);

namespace {

// Columns of a block that are steps along one line of the image.
struct LineOfSteps {
  math::Place first;
  std::int64_t count;
};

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
    const std::vector<LineOfSteps> lines = lines_in(tile.columns);
    C* to = room;
    for (std::int64_t row = 0; row < inner.size; ++row) {
      std::int64_t plane = tile.batch * depth_ + inner.first + row;
      const math::Place tap = math::split_place<&WindowAxis::kernel>(plane, window_);
      const math::Taps inside = steps_inside(tap.x);
      for (const LineOfSteps& line : lines) {
        unfold(plane, tap, inside, line, to);
        to += line.count;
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
    return axis.kernel == 1 && axis.stride == 1 && axis.padding == 0;
  }

  std::int64_t first_channel(const ResultTile& tile) const {
    return tile.batch % task_.groups * channels_ + tile.rows.first;
  }

  std::vector<LineOfSteps> lines_in(Range columns) const {
    std::vector<LineOfSteps> lines;
    for (std::int64_t done = 0; done < columns.size; done += lines.back().count) {
      std::int64_t position = columns.first + done;
      const math::Place first = math::split_place<&WindowAxis::steps>(position, window_);
      lines.push_back({first, std::min(window_.x.steps - first.x, columns.size - done)});
    }
    return lines;
  }

  // The steps along a line at which that tap is not in the padding.
  math::Taps steps_inside(std::int64_t tap) const {
    const WindowAxis& x = window_.x;
    return {divide_up(-x.pixel(0, tap), x.stride), divide_up(x.image - x.pixel(0, tap), x.stride)};
  }

  void unfold(std::int64_t plane, math::Place tap, math::Taps inside, const LineOfSteps& line,
              C* to) const {
    const std::int64_t z = window_.z.pixel(line.first.z, tap.z);
    const std::int64_t y = window_.y.pixel(line.first.y, tap.y);
    const std::int64_t begin = std::clamp<std::int64_t>(inside.first - line.first.x, 0, line.count);
    const std::int64_t end = window_.z.holds(z) && window_.y.holds(y)
                                 ? std::clamp(inside.end - line.first.x, begin, line.count)
                                 : begin;
    std::fill(to, to + begin, 0);
    std::fill(to + end, to + line.count, 0);
    if (begin == end) {
      return;
    }
    const std::int64_t first = math::join_place<&WindowAxis::image>(
        plane, {z, y, window_.x.pixel(line.first.x + begin, tap.x)}, window_);
    const std::int64_t stride = window_.x.stride;
    if (stride == 1) {
      factors_.load(to + begin, window_.in, first, end - begin);
      return;
    }
    const T* const pixels = math::elements<T>(window_.in) + first;
    for (std::int64_t i = 0; i < end - begin; ++i) {
      to[begin + i] = math::widen(pixels[i * stride]);
    }
  }

  const ConvolutionTask& task_;
  const Window window_ = task_.window;
  // Those of a group: its output channels, the places that the window takes, and what it covers.
  const std::int64_t channels_ = task_.out_channels / task_.groups;
  const std::int64_t steps_ = window_.z.steps * window_.y.steps * window_.x.steps;
  const std::int64_t depth_ =
      task_.in_channels / task_.groups * window_.z.kernel * window_.y.kernel * window_.x.kernel;
  const bool is_pointwise_ = stays(window_.z) && stays(window_.y) && stays(window_.x);
  Converter<C> factors_;
  Converter<C> results_;
};

}  // namespace

template <>
void run(const ConvolutionTask& task) {
  if (task.is_transposed) {
    UnfoldedConvolution(task).run([](const auto& step) { run(step); });
    return;
  }
  math::visit_type(math::FloatTypes{}, task.type, [&]<typename T>(math::Tag<T>) {
    const ConvolutionProduct<T> product(task);
    run_tiles(product, task.batch * task.groups, product.extents(), false, math::ComputeType<T>{1});
  });
}

std::optional<std::size_t> convolution_workspace(const ConvolutionTask& task) {
  return task.is_transposed
             ? UnfoldedConvolution(task).workspace_size([](const MatmulTask&) { return 0; })
             : 0;
}

}  // namespace acl_shim::cpu
