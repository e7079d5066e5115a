// Moves a block's rows of bytes between a picture and shared memory, in aligned 16-byte chunks.
#pragma once

#include <cstdint>

#include "core/types/half.h"
#include "cuda_kernels/launch.h"
#include "cuda_kernels/pictures/tiling.h"

namespace acl_shim::cuda {

inline constexpr int kTileThreads = 128;
inline constexpr int kChunkBytes = 16;

// Calls body(column, first_row, row_step) for the thread's columns. If there are few columns,
// several threads share the rows of each.
template <typename Body>
__device__ __forceinline__ void for_own_columns(int count, Body body) {
  const int bits = 32 - __clz(min(count, kTileThreads) - 1);
#pragma unroll 1
  for (int column = threadIdx.x & ((1 << bits) - 1); column < count; column += kTileThreads) {
    body(column, static_cast<int>(threadIdx.x >> bits), kTileThreads >> bits);
  }
}

// A tile's part of one row. Its bytes count from the start of its first sector, so that no two
// warps touch one sector.
struct alignas(16) RowSpan {
  int picture;  // That start, from the plane's data.
  int shared;
  std::int16_t first;  // The row's own bytes.
  std::int16_t end;
  std::int16_t first_chunk;  // The bytes that move in chunks.
  std::int16_t chunks_end;

  __device__ __forceinline__ bool has_chunk(int byte) const {
    return byte >= first_chunk && byte < chunks_end;
  }
};

// The same columns of several rows. Each row has a slot in shared memory.
struct StagedRows {
  const std::uint8_t* data;
  int pitch;
  int first_byte;
  int bytes;
  SharedRows shared;

  __device__ __forceinline__ int misalignment(int row) const {
    const auto address = static_cast<unsigned>(reinterpret_cast<std::uintptr_t>(data));
    return (address + first_byte + row * pitch) % kSectorBytes;
  }

  // Of a row's first byte, which keeps the alignment that it has in the picture. Adjacent rows in
  // adjacent slots are `shared.pitch` apart.
  __device__ __forceinline__ int offset(int slot, int row) const {
    const int start = shared.start + slot * shared.pitch;
    return start + ((misalignment(row) - start) & (kChunkBytes - 1));
  }

  __device__ __forceinline__ int chunks_per_row() const {
    const int most = pitch % kSectorBytes == 0 ? misalignment(0) : kSectorBytes - 1;
    return (most + bytes + kChunkBytes - 1) / kChunkBytes;
  }

  // Its chunks cover it.
  __device__ __forceinline__ RowSpan span(int slot, int row) const {
    const int first = misalignment(row);
    return {first_byte + row * pitch - first,
            offset(slot, row) - first,
            static_cast<std::int16_t>(first),
            static_cast<std::int16_t>(first + bytes),
            static_cast<std::int16_t>(first & -kChunkBytes),
            static_cast<std::int16_t>((first + bytes + kChunkBytes - 1) & -kChunkBytes)};
  }

  // A chunk may pass the row's ends, but not those of the picture, which count from `data`. This
  // loads the bytes that no chunk can, which only a misaligned picture has.
  __device__ __forceinline__ RowSpan span_to_load(int slot, int row, int picture_start,
                                                  int picture_end, std::uint8_t* tile) const {
    RowSpan part = span(slot, row);
    const auto load_bytes = [&](int begin, int end) {
#pragma unroll 1
      for (int byte = max(begin, int{part.first}); byte < min(end, int{part.end}); ++byte) {
        tile[part.shared + byte] = data[part.picture + byte];
      }
    };
    if (part.picture + part.first_chunk < picture_start) {
      load_bytes(0, part.first_chunk += kChunkBytes);
    }
    if (part.picture + part.chunks_end > picture_end) {
      load_bytes(part.chunks_end -= kChunkBytes, part.end);
    }
    return part;
  }

  // If the row ends inside a chunk, all of that sector is left out.
  __device__ __forceinline__ RowSpan span_to_store(int slot, int row) const {
    RowSpan part = span(slot, row);
    part.first_chunk = part.first % kChunkBytes == 0 ? part.first : min(kSectorBytes, part.end);
    part.chunks_end =
        max(part.first_chunk, part.end % kChunkBytes == 0 ? part.end : part.end & -kSectorBytes);
    return part;
  }
};

// A bit for each chunk of a tile's rows, from the one with their first byte. Only those are loaded.
struct NeededChunks {
  // Two rows fit in a tile.
  static constexpr int kWords = TiledResample::kMostSharedBytes / 2 / kChunkBytes / 32 + 1;

  bool is_all;
  unsigned words[kWords];  // Otherwise.

  __device__ __forceinline__ void add(int chunk) { atomicOr(&words[chunk / 32], 1U << chunk % 32); }
  __device__ __forceinline__ bool has(int chunk) const {
    return is_all || (chunk >= 0 && (words[chunk / 32] >> chunk % 32 & 1) != 0);
  }
};

template <int kCapacity>
struct RowSpans {
  RowSpan rows[kCapacity];
  int count;
  int chunks_per_row;
  bool has_ragged_ends;

  __device__ __forceinline__ void load(const std::uint8_t* data, const NeededChunks& needed,
                                       std::uint8_t* tile) const {
    constexpr int kInFlight = 4;
    const int slots = count;
    for_own_columns(chunks_per_row, [&](int chunk, int first, int step) {
      const int byte = chunk * kChunkBytes;
      // For a row that starts in the first half of its sector, and for one in the second.
      const int early = needed.has(chunk) ? byte : -1;
      const int late = needed.has(chunk - 1) ? byte : -1;
#pragma unroll 1
      for (int slot = first; slot < slots; slot += kInFlight * step) {
        uint4 values[kInFlight];
        int to[kInFlight];
#pragma unroll
        for (int k = 0; k < kInFlight; ++k) {
          const RowSpan row = read(min(slot + k * step, slots - 1));
          const bool moves = row.has_chunk(row.first < kChunkBytes ? early : late);
          to[k] = slot + k * step < slots && moves ? row.shared + byte : -1;
          if (to[k] >= 0) {
            values[k] = *reinterpret_cast<const uint4*>(data + (row.picture + byte));
          }
        }
#pragma unroll
        for (int k = 0; k < kInFlight; ++k) {
          if (to[k] >= 0) {
            *reinterpret_cast<uint4*>(tile + to[k]) = values[k];
          }
        }
      }
    });
  }

  // A warp writes what the chunks leave of a row, with a lane for each byte.
  __device__ __forceinline__ void store(std::uint8_t* data, const std::uint8_t* tile) const {
    const int slots = count;
    for_own_columns(chunks_per_row, [&](int chunk, int first, int step) {
      const int byte = chunk * kChunkBytes;
#pragma unroll 1
      for (int slot = first; slot < slots; slot += step) {
        if (const RowSpan row = read(slot); row.has_chunk(byte)) {
          *reinterpret_cast<uint4*>(data + (row.picture + byte)) =
              *reinterpret_cast<const uint4*>(tile + (row.shared + byte));
        }
      }
    });
    if (!has_ragged_ends) {
      return;
    }
    const int lane = threadIdx.x % kWarpSize;
#pragma unroll 1
    for (int slot = threadIdx.x / kWarpSize; slot < slots; slot += kTileThreads / kWarpSize) {
      const RowSpan row = read(slot);
      if (const int byte = row.first + lane; byte < row.first_chunk) {
        data[row.picture + byte] = tile[row.shared + byte];
      }
      if (const int byte = row.chunks_end + lane; byte < row.end) {
        data[row.picture + byte] = tile[row.shared + byte];
      }
    }
  }

  // In one access.
  __device__ __forceinline__ RowSpan read(int slot) const {
    return math::bit_cast<RowSpan>(*reinterpret_cast<const uint4*>(&rows[slot]));
  }
};

}  // namespace acl_shim::cuda
