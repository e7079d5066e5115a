#pragma once

#include <cstdint>

#include "core/math/pictures.h"

namespace acl_shim::cuda {

// Where the rows of one plane of a tile lie in shared memory.
struct SharedRows {
  std::uint16_t start;
  std::uint16_t pitch;
};

// A block computes one tile of the output.
struct TiledResample {
  static constexpr int kMaxHeight = 32;
  // With the kernel's own tables, this is within what needs no request.
  static constexpr int kMostSharedBytes = 43 << 10;

  Resample job;
  // The pitches of `in` and `out` equal the picture's modulo 16, so each row can keep the alignment
  // that it has there. `resized` is unused unless the job both resizes and converts.
  SharedRows in[2];
  SharedRows resized[2];
  SharedRows out[2];
  std::uint16_t width;  // In pixels. Both are even.
  std::uint16_t height;
  std::uint16_t shared_bytes;
};

// Nearly the least traffic, from tiles that are small enough to fill a GPU.
TiledResample choose_tiles(const Resample& job);

// If the plane shrinks so much that some input rows go unused, each output row has this many rows
// of its own in shared memory. Otherwise it is 0, and they share a run of adjacent rows.
ACL_SHIM_HOST_DEVICE int own_rows(const Resample& job, int plane) {
  if (job.is_nearest) {
    return job.y_ratios[plane] > 1 ? 1 : 0;
  }
  return job.y_ratios[plane] >= 2 ? 2 : 0;
}

}  // namespace acl_shim::cuda
