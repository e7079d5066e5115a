#include "cuda_kernels/pictures/tiling.h"

#include <algorithm>
#include <limits>

#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {
namespace {

// With the kernel's own tables, this is within what needs no request.
constexpr int kMostSharedBytes = 42 << 10;

// The shared memory and the traffic of one size of tile.
class TileEstimate {
 public:
  TileEstimate(TiledResample& tiled, int width, int height)
      : job_(tiled.job),
        width_(std::min(width, job_.out.width)),
        height_(std::min(height, job_.out.height)) {
    for (int plane = 0; plane < job_.in.plane_count; ++plane) {
      tiled.in[plane] = add_input(plane);
      if (job_.resizes && job_.converts) {
        const ImagePlane& rows = job_.in.planes[plane];
        tiled.resized[plane] =
            reserve(math::row_bytes(rows, width_), math::subsampled(height_, rows.y_shift), 0);
      }
    }
    for (int plane = 0; plane < job_.out.plane_count; ++plane) {
      tiled.out[plane] = add_output(job_.out.planes[plane]);
    }
    tiled.width = static_cast<std::uint16_t>(width);
    tiled.height = static_cast<std::uint16_t>(height);
    tiled.shared_bytes = static_cast<std::uint16_t>(shared_bytes_);
  }

  bool fits() const { return shared_bytes_ <= kMostSharedBytes; }

  // Traffic comes first, until it is good enough. Then a tile should be neither small nor large,
  // and tall, since a thread sets up each of its columns once.
  double cost() const {
    constexpr double kGoodRatio = 1.05;
    constexpr double kBestBytes = 24 << 10;
    return std::max(moved_ / needed_, kGoodRatio) +
           0.01 * std::max(needed_ / kBestBytes, kBestBytes / needed_) + 0.08 / height_;
  }

 private:
  // A row may start up to 15 bytes late, and its 16-byte chunks may pass either end by as many.
  // A conversion takes rows in pairs.
  SharedRows reserve(int bytes, int rows, int picture_pitch) {
    const int pitch = (bytes + 15) / 16 * 16 + 48 + picture_pitch % 16;
    const int start = shared_bytes_ + 16;
    shared_bytes_ += ((rows + rows % 2) * pitch + 15) / 16 * 16;
    return {static_cast<std::uint16_t>(start), static_cast<std::uint16_t>(pitch)};
  }

  // What neighbouring tiles both touch in each row.
  int shared_sector(const ImagePlane& plane, bool has_halo) const {
    const bool is_aligned =
        (reinterpret_cast<std::uintptr_t>(plane.data) | plane.pitch) % kSectorBytes == 0;
    return width_ < job_.out.width && (has_halo || !is_aligned) ? kSectorBytes + plane.period : 0;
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
    moved_ += (bytes + shared_sector(plane, x_ratio != 1)) *
              (rows + (has_halo && height_ < job_.out.height ? 1 : 0));
    return reserve(static_cast<int>(bytes) + 4 * plane.period,
                   static_cast<int>(rows) + (has_halo ? 3 : 0), plane.pitch);
  }

  SharedRows add_output(const ImagePlane& plane) {
    const int bytes = math::row_bytes(plane, width_);
    const int rows = math::subsampled(height_, plane.y_shift);
    needed_ += bytes * rows;
    moved_ += (bytes + shared_sector(plane, false)) * rows;
    return reserve(bytes, rows, plane.pitch);
  }

  const Resample& job_;
  int width_;
  int height_;
  int shared_bytes_ = 0;
  double needed_ = 0;
  double moved_ = 0;
};

}  // namespace

// The smallest tile fits at any scale that the calls accept.
TiledResample choose_tiles(const Resample& job) {
  TiledResample candidate{};
  candidate.job = job;
  TiledResample best{};
  double least = std::numeric_limits<double>::infinity();
  for (int width = 32; width <= 1024; width *= 2) {
    for (int height = 2; height <= TiledResample::kMaxHeight; height *= 2) {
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
