// The CPU device's elementwise loop. It works a tile at a time: an operand that is strided or of
// another type passes through a buffer, so that a function needs only one loop, over plain arrays.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <utility>
#include <vector>

#include "acl_shim/device/cpu/elementwise_loops.h"
#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/cpu/workers.h"
#include "core/tasks/elementwise_tiling.h"
#include "core/types/convert.h"
#include "core/types/data_type.h"

namespace acl_shim::cpu {
namespace {

constexpr int kLog2BufferBytes = 14;
// Less than this is not worth waking a worker for.
constexpr std::int64_t kTilesPerJob = 16;
constexpr std::int64_t kRowsAhead = 8;

struct alignas(kCacheLineBytes) Buffer {
  std::array<std::byte, std::size_t{1} << kLog2BufferBytes> bytes;
};

struct Extent {
  std::int64_t columns;
  std::int64_t rows;
};

// A tile of one operand. Strides are in bytes.
struct View {
  std::byte* data;
  std::int64_t column_stride;
  std::int64_t row_stride;
};

// The rows of a square tile are too short for the processor to see that they are read in order.
template <std::int64_t kSize>
[[gnu::always_inline]] inline void prefetch_row(View view, std::int64_t row, std::int64_t columns) {
  for (std::int64_t byte = 0; view.column_stride == kSize && byte < columns * kSize;
       byte += kCacheLineBytes) {
    __builtin_prefetch(view.data + row * view.row_stride + byte);
  }
}

template <std::int64_t kSize>
void copy_tile(View to, View from, Extent extent) {
  // A transposed tile is read in its own order. Its columns may lie a power of two apart, and then
  // the cache cannot keep a line of each from one row to the next.
  if (extent.rows > 1 && from.row_stride != 0 &&
      std::abs(from.row_stride) < std::abs(from.column_stride)) {
    std::swap(to.column_stride, to.row_stride);
    std::swap(from.column_stride, from.row_stride);
    std::swap(extent.columns, extent.rows);
  }
  for (std::int64_t row = 0; row < extent.rows; ++row) {
    std::byte* const target = to.data + row * to.row_stride;
    const std::byte* const source = from.data + row * from.row_stride;
    if (row + kRowsAhead < extent.rows) {
      prefetch_row<kSize>(to, row + kRowsAhead, extent.columns);
      prefetch_row<kSize>(from, row + kRowsAhead, extent.columns);
    }
    if (to.column_stride == kSize && from.column_stride == 0) {
      const auto value = math::read<std::array<std::byte, kSize>>(source);
      for (std::int64_t column = 0; column < extent.columns; ++column) {
        math::write(target + column * kSize, value);
      }
    } else if (to.column_stride == kSize && from.column_stride == kSize) {
      std::memcpy(target, source, extent.columns * kSize);
    } else {
      for (std::int64_t column = 0; column < extent.columns; ++column) {
        std::memcpy(target + column * to.column_stride, source + column * from.column_stride,
                    kSize);
      }
    }
  }
}

// The way between an operand's memory and the array that the function's loop reads or writes.
class Route {
 public:
  Route() = default;

  // `types` are those that a value passes through, in order. `size` is that of the operand's own.
  Route(const std::array<aclDataType, 3>& types, std::size_t size)
      : size_(static_cast<std::int64_t>(size)) {
    constexpr std::array kCopies = {copy_tile<1>, copy_tile<2>, copy_tile<4>, copy_tile<8>,
                                    copy_tile<16>};
    copy_ = kCopies[ceil_log2(size_)];
    for (std::size_t i = 1; i < types.size(); ++i) {
      if (types[i] != types[i - 1]) {
        conversions_[conversion_count_++] = conversion_loop(types[i], types[i - 1]);
      }
    }
  }

  // True if the function's loop can use the operand's own memory.
  bool is_direct(View view, Extent extent) const {
    return conversion_count_ == 0 && is_packed(view, extent);
  }

  // Leaves the tile in `buffer`.
  void read(View view, Extent extent, std::byte* buffer, std::byte* spare) const {
    if (conversion_count_ % 2 == 1) {
      std::swap(buffer, spare);
    }
    const std::byte* source = view.data;
    if (!is_packed(view, extent)) {
      copy_(packed(buffer, extent), view, extent);
      source = buffer;
    }
    for (int i = 0; i < conversion_count_; ++i) {
      std::swap(buffer, spare);
      conversions_[i](buffer, source, extent.columns * extent.rows);
      source = buffer;
    }
  }

  void write(View view, Extent extent, std::byte* buffer, std::byte* spare) const {
    for (int i = 0; i < conversion_count_; ++i) {
      if (i + 1 == conversion_count_ && is_packed(view, extent)) {
        conversions_[i](view.data, buffer, extent.columns * extent.rows);
        return;
      }
      conversions_[i](spare, buffer, extent.columns * extent.rows);
      std::swap(buffer, spare);
    }
    copy_(view, packed(buffer, extent), extent);
  }

 private:
  View packed(std::byte* data, Extent extent) const {
    return {data, size_, size_ * extent.columns};
  }

  bool is_packed(View view, Extent extent) const {
    return view.column_stride == size_ &&
           (extent.rows == 1 || view.row_stride == size_ * extent.columns);
  }

  std::int64_t size_ = 0;
  void (*copy_)(View to, View from, Extent extent) = nullptr;
  std::array<ConversionLoop, 2> conversions_{};
  int conversion_count_ = 0;
};

class TileRunner {
 public:
  explicit TileRunner(const ElementwiseTask& task) : task_(task), loop_(function_loop(task)) {
    std::size_t widest = element_size(loop_.type);
    for (int i = 0; i < task.operand_count; ++i) {
      const aclDataType own = task.operands[i].type;
      const bool is_mask = task.function->is_mask[i];
      std::array types = {own, is_mask ? ACL_BOOL : task.type, is_mask ? ACL_BOOL : loop_.type};
      if (i == 0) {
        std::reverse(types.begin(), types.end());
      }
      routes_[i] = Route(types, element_size(own));
      widest = std::max(widest, element_size(own));
    }
    tiling_ = choose_tiling(task, kLog2BufferBytes - ceil_log2(static_cast<std::int64_t>(widest)));
  }

  std::int64_t tile_count() const { return tiling_.tile_count(task_); }

  void run_tile(std::int64_t tile) const {
    std::array<View, kMaxElementwiseOperands> views;
    const Extent extent = locate(tile, views);
    std::array<Buffer, kMaxElementwiseOperands> buffers;
    Buffer spare;
    std::array<std::byte*, kMaxElementwiseOperands> arrays{};
    for (int i = 0; i < task_.operand_count; ++i) {
      const bool is_direct = routes_[i].is_direct(views[i], extent);
      arrays[i] = is_direct ? views[i].data : buffers[i].bytes.data();
      if (i > 0 && !is_direct) {
        routes_[i].read(views[i], extent, arrays[i], spare.bytes.data());
      }
    }
    loop_.run(task_, arrays.data(), extent.columns * extent.rows);
    if (!routes_[0].is_direct(views[0], extent)) {
      routes_[0].write(views[0], extent, arrays[0], spare.bytes.data());
    }
  }

 private:
  Extent locate(std::int64_t tile, std::array<View, kMaxElementwiseOperands>& views) const {
    for (int i = 0; i < task_.operand_count; ++i) {
      const ElementwiseOperand& operand = task_.operands[i];
      views[i] = {operand.data, operand.strides[0], operand.strides[tiling_.row_dim]};
    }
    Extent extent{1, 1};
    for (int dim = 0; dim < task_.rank; ++dim) {
      const std::int64_t tiles = tiling_.grid_extent(task_, dim);
      const std::int64_t start = tile % tiles * tiling_.grid_step(dim);
      tile /= tiles;
      for (int i = 0; i < task_.operand_count; ++i) {
        views[i].data += start * task_.operands[i].strides[dim];
      }
      if (dim == 0 || dim == tiling_.row_dim) {
        (dim == 0 ? extent.columns : extent.rows) =
            std::min(tiling_.grid_step(dim), task_.shape[dim] - start);
      }
    }
    return extent;
  }

  const ElementwiseTask& task_;
  FunctionLoop loop_;
  std::array<Route, kMaxElementwiseOperands> routes_;
  Tiling tiling_{};
};

}  // namespace

template <>
void run(const ElementwiseTask& task) {
  const TileRunner runner(task);
  parallel_for(runner.tile_count(), kTilesPerJob, [&runner](std::int64_t begin, std::int64_t end) {
    for (std::int64_t tile = begin; tile < end; ++tile) {
      runner.run_tile(tile);
    }
  });
}

// The threads share the tiles of all members, so that small members keep them busy too.
template <>
void run(const ForeachTask& task) {
  const std::vector<TileRunner> runners(task.members->begin(), task.members->end());
  std::vector<std::int64_t> starts = {0};
  for (const TileRunner& runner : runners) {
    starts.push_back(starts.back() + runner.tile_count());
  }
  parallel_for(starts.back(), kTilesPerJob, [&](std::int64_t begin, std::int64_t end) {
    for (std::int64_t tile = begin; tile < end; ++tile) {
      const auto member = std::upper_bound(starts.begin(), starts.end(), tile) - starts.begin() - 1;
      runners[member].run_tile(tile - starts[member]);
    }
  });
}

}  // namespace acl_shim::cpu
