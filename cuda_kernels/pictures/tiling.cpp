#include "cuda_kernels/pictures/tiling.h"

#include <algorithm>
#include <limits>

#include "core/tasks/strided_shape.h"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {
namespace {

// The shared memory and the traffic of one size of tile.
class TileEstimate {
 public:
  TileEstimate(TiledResample& tiled, int width, int height)
      : job_(tiled.job),
        width_(std::min(width, job_.out.width)),
        height_(std::min(height, job_.out.height)) {
    const bool has_two_steps = job_.resizes && job_.converts;
    for (int plane = 0; has_two_steps && plane < job_.in.plane_count; ++plane) {
      const ImagePlane& rows = job_.in.planes[plane];
      tiled.resized[plane] =
          reserve(math::row_bytes(rows, width), math::subsampled(height_, rows.y_shift));
    }
    const int input_start = shared_bytes_;
    for (int plane = 0; plane < job_.in.plane_count; ++plane) {
      tiled.in[plane] = add_input(plane);
    }
    // The second step may overwrite the input of the first.
    const int input_end = shared_bytes_;
    shared_bytes_ = has_two_steps ? input_start : input_end;
    for (int plane = 0; plane < job_.out.plane_count; ++plane) {
      tiled.out[plane] = add_output(job_.out.planes[plane]);
    }
    shared_bytes_ = std::max(shared_bytes_, input_end);
    tiled.width = static_cast<std::uint16_t>(width);
    tiled.height = static_cast<std::uint16_t>(height);
    tiled.shared_bytes = static_cast<std::uint16_t>(shared_bytes_);
  }

  bool fits() const { return shared_bytes_ <= TiledResample::kMostSharedBytes; }

  // Traffic comes first, until it is good enough. Then a tile should be neither small nor large,
  // and tall, since a thread sets up each of its columns once.
  double cost() const {
    constexpr double kGoodRatio = 1.05;
    constexpr double kBestBytes = 24 << 10;
    return std::max(moved_ / needed_, kGoodRatio) +
           0.005 * std::max(needed_ / kBestBytes, kBestBytes / needed_) + 0.08 / height_;
  }

 private:
  // A row may start up to 15 bytes late, and its 16-byte chunks may pass either end by as many.
  SharedRows reserve_staged(int bytes, int rows, const ImagePlane& plane) {
    return reserve((bytes + 15) / 16 * 16 + 48 + plane.pitch % 16, rows);
  }

  // A conversion takes rows in pairs.
  SharedRows reserve(int pitch, int rows) {
    const int start = shared_bytes_;
    shared_bytes_ += ((rows + rows % 2) * pitch + 15) / 16 * 16;
    return {static_cast<std::uint16_t>(start), static_cast<std::uint16_t>(pitch)};
  }

  // The seams between tiles along an axis, for the length of one tile.
  static double seams(int tile, int whole) {
    return static_cast<double>(whole - 1 - (whole - 1) % tile) / whole;
  }

  // The bytes of each row that a tile moves besides its own.
  double waste_in_row(const ImagePlane& plane, double ratio) const {
    const bool is_aligned =
        (reinterpret_cast<std::uintptr_t>(plane.data) | plane.pitch) % kSectorBytes == 0;
    // An enlargement needs a pixel on both sides of a seam, which may each be in a new sector.
    const int sectors = ratio < 1 ? 2 : ratio > 1 || !is_aligned ? 1 : 0;
    const double row_ends = is_aligned ? 0 : static_cast<double>(width_) / job_.out.width;
    return (sectors * seams(width_, job_.out.width) + row_ends) * kSectorBytes;
  }

  SharedRows add_input(int index) {
    const ImagePlane& plane = job_.in.planes[index];
    const double x_ratio = job_.x_ratios[index];
    const double bytes = math::row_bytes(plane, width_) * x_ratio;
    const int out_rows = math::subsampled(height_, plane.y_shift);
    const int own = own_rows(job_, index);
    const double rows = out_rows * (own != 0 ? own : job_.y_ratios[index]);
    const bool has_halo = own == 0 && job_.y_ratios[index] != 1;
    needed_ += bytes * rows;
    const int halo = !has_halo ? 0 : job_.y_ratios[index] < 1 ? 2 : 1;
    moved_ +=
        (bytes + waste_in_row(plane, x_ratio)) * (rows + halo * seams(height_, job_.out.height));
    return reserve_staged(static_cast<int>(bytes) + 4 * plane.period,
                          static_cast<int>(rows) + (has_halo ? 3 : 0), plane);
  }

  SharedRows add_output(const ImagePlane& plane) {
    const int bytes = math::row_bytes(plane, width_);
    const int rows = math::subsampled(height_, plane.y_shift);
    needed_ += bytes * rows;
    moved_ += (bytes + waste_in_row(plane, 1)) * rows;
    return reserve_staged(bytes, rows, plane);
  }

  const Resample& job_;
  int width_;
  int height_;
  int shared_bytes_ = 0;
  double needed_ = 0;
  double moved_ = 0;
};

// The length of the fewest tiles of at most `most` that cover `whole`.
int even_share(int whole, int most, int multiple) {
  return static_cast<int>(divide_up(whole, divide_up(whole, most) * multiple) * multiple);
}

}  // namespace

// The smallest tile fits at any scale that the calls accept.
TiledResample choose_tiles(const Resample& job) {
  TiledResample candidate{};
  candidate.job = job;
  TiledResample best{};
  double least = std::numeric_limits<double>::infinity();
  for (const int most_width : {32, 64, 128, 192, 224, 256, 320, 384, 512, 640, 1024}) {
    const int width = even_share(job.out.width, most_width, kSectorBytes);
    if (width == candidate.width) {
      continue;
    }
    for (const int most_height : {2, 4, 8, 16, 24, 28, 30, TiledResample::kMaxHeight}) {
      const int height = even_share(job.out.height, most_height, 2);
      const TileEstimate estimate(candidate, width, height);
      if (!estimate.fits()) {
        break;
      }
      if (estimate.cost() < least) {
        least = estimate.cost();
        best = candidate;
      }
    }
  }
  return best;
}

}  // namespace acl_shim::cuda
