// Moves a block's rows of bytes between a picture and shared memory, in aligned 16-byte chunks.
#pragma once

#include <cstdint>

#include "core/math/pictures.h"
#include "cuda_kernels/launch.h"
#include "cuda_kernels/pictures/tiling.h"

namespace acl_shim::cuda {

inline constexpr int kPictureThreads = 256;
inline constexpr int kChunkBytes = 16;

// The same columns of several rows. Row i in shared memory is its `slot`.
struct StagedRows {
  std::uint8_t* origin;  // The first of those columns, in row 0 of the plane.
  int pitch;
  int bytes;
  SharedRows shared;

  __device__ __forceinline__ int misalignment(int row, int unit) const {
    return (static_cast<unsigned>(reinterpret_cast<std::uintptr_t>(origin)) + row * pitch) &
           (unit - 1);
  }

  // Where a row starts. It has the alignment that it has in the picture. Adjacent rows in adjacent
  // slots are `shared.pitch` apart.
  __device__ __forceinline__ int offset(int slot, int row) const {
    const int start = shared.start + slot * shared.pitch;
    return start + ((misalignment(row, kChunkBytes) - start) & (kChunkBytes - 1));
  }

  // Whole sectors, so that no two warps share one.
  __device__ __forceinline__ unsigned chunks_per_row() const {
    const int most_misalignment = pitch % kSectorBytes == 0 ? misalignment(0, kSectorBytes) : 31;
    return static_cast<unsigned>(most_misalignment + bytes + 31) / kSectorBytes * 2;
  }
};

// row_in(slot) is negative for a slot to leave empty. A chunk may pass the ends of its row, but
// nothing is read outside [least, end), which count from the origin.
template <typename RowIn>
__device__ __forceinline__ void load_rows(const StagedRows& rows, int slots, RowIn row_in,
                                          int least, int end, std::uint8_t* shared) {
  constexpr int kInFlight = 4;
  const unsigned chunks = rows.chunks_per_row();
  const unsigned count = slots * chunks;
#pragma unroll 1
  for (unsigned first = threadIdx.x; first < count; first += kInFlight * kPictureThreads) {
    uint4 values[kInFlight] = {};
    int from[kInFlight] = {};
    int to[kInFlight];  // Negative if there is no such chunk.
    const auto is_whole = [&](int k) { return from[k] >= least && from[k] + kChunkBytes <= end; };
#pragma unroll
    for (int k = 0; k < kInFlight; ++k) {
      const unsigned index = first + k * kPictureThreads;
      to[k] = -1;
      if (index < count) {
        const int slot = index / chunks;
        const int row = row_in(slot);
        const int byte = (index - slot * chunks) * kChunkBytes - rows.misalignment(row, 32);
        if (row >= 0 && byte > -kChunkBytes && byte < rows.bytes) {
          from[k] = row * rows.pitch + byte;
          to[k] = rows.offset(slot, row) + byte;
          if (is_whole(k)) {
            values[k] = *reinterpret_cast<const uint4*>(rows.origin + from[k]);
          }
        }
      }
    }
#pragma unroll
    for (int k = 0; k < kInFlight; ++k) {
      if (to[k] >= 0 && is_whole(k)) {
        *reinterpret_cast<uint4*>(shared + to[k]) = values[k];
      } else if (to[k] >= 0) {
#pragma unroll 1
        for (int i = max(0, least - from[k]); i < min(kChunkBytes, end - from[k]); ++i) {
          shared[to[k] + i] = rows.origin[from[k] + i];
        }
      }
    }
  }
}

// Writes those bytes and no others. If a row ends inside a chunk, a warp writes that sector, with a
// lane for each byte.
__device__ __forceinline__ void store_rows(const StagedRows& rows, int first_row, int count,
                                           const std::uint8_t* shared) {
  // The bytes of a row that go in chunks.
  const auto body = [&](int row) {
    const int head = rows.misalignment(row, kSectorBytes);
    const int tail = (head + rows.bytes) % kSectorBytes;
    const int begin = min(head % kChunkBytes != 0 ? kSectorBytes - head : 0, rows.bytes);
    return int2{begin, max(begin, rows.bytes - (tail % kChunkBytes != 0 ? tail : 0))};
  };
  const std::uint8_t* tile = shared + rows.offset(0, first_row);
  const unsigned chunks = rows.chunks_per_row();
#pragma unroll 1
  for (unsigned index = threadIdx.x; index < count * chunks; index += kPictureThreads) {
    const int slot = index / chunks;
    const int row = first_row + slot;
    const int byte = (index - slot * chunks) * kChunkBytes - rows.misalignment(row, kSectorBytes);
    if (const int2 range = body(row); byte >= range.x && byte < range.y) {
      *reinterpret_cast<uint4*>(rows.origin + (row * rows.pitch + byte)) =
          *reinterpret_cast<const uint4*>(tile + (slot * rows.shared.pitch + byte));
    }
  }
  if ((rows.misalignment(0, kChunkBytes) | rows.pitch | rows.bytes) % kChunkBytes == 0) {
    return;
  }
  const int lane = threadIdx.x % kWarpSize;
#pragma unroll 1
  for (int slot = threadIdx.x / kWarpSize; slot < count; slot += kPictureThreads / kWarpSize) {
    std::uint8_t* to = rows.origin + (first_row + slot) * rows.pitch;
    const std::uint8_t* from = tile + slot * rows.shared.pitch;
    const int2 range = body(first_row + slot);
    if (lane < range.x) {
      to[lane] = from[lane];
    }
    if (range.y + lane < rows.bytes) {
      to[range.y + lane] = from[range.y + lane];
    }
  }
}

}  // namespace acl_shim::cuda
