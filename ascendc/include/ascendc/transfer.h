// Moves rows of bytes, in the widest units that their addresses allow.
#pragma once

#include <cstdint>
#include <cstring>

#include "ascendc/tensor.h"

namespace AscendC::detail {

// A pitch is the distance from one row's start to the next.
struct Rows {
  ACL_SHIM_AICORE std::uint64_t extent(std::uint64_t pitch) const {
    return count == 0 || bytes == 0 ? 0 : (count - 1) * pitch + bytes;
  }

  std::uint32_t count;
  std::uint64_t bytes;
  std::uint64_t to_pitch;
  std::uint64_t from_pitch;
};

#ifdef __CUDACC__

template <typename Unit>
ACL_SHIM_AICORE void move_units(std::uint8_t* to, const std::uint8_t* from, Rows rows) {
  const auto in_row = static_cast<std::uint32_t>(rows.bytes / sizeof(Unit));
  hand_over([=](Team team) {
    constexpr std::uint32_t kInFlight = 4;
    const std::uint32_t total = rows.count * in_row;
    const auto offset = [&](std::uint32_t i, std::uint64_t pitch) {
      const std::uint32_t row = rows.count == 1 ? 0 : i / in_row;
      return row * pitch + (i - row * in_row) * sizeof(Unit);
    };
    for (std::uint32_t first = team.rank; first < total; first += kInFlight * Team::size) {
      Unit units[kInFlight];
#pragma unroll
      for (std::uint32_t k = 0; k < kInFlight; ++k) {
        if (const std::uint32_t i = first + k * Team::size; i < total) {
          units[k] = *reinterpret_cast<const Unit*>(from + offset(i, rows.from_pitch));
        }
      }
#pragma unroll
      for (std::uint32_t k = 0; k < kInFlight; ++k) {
        if (const std::uint32_t i = first + k * Team::size; i < total) {
          *reinterpret_cast<Unit*>(to + offset(i, rows.to_pitch)) = units[k];
        }
      }
    }
  });
}

// The two sides do not overlap.
ACL_SHIM_AICORE_OUTLINED void move_rows(std::uint8_t* to, const std::uint8_t* from, Rows rows) {
  const std::uint64_t pitches = rows.count > 1 ? rows.to_pitch | rows.from_pitch : 0;
  while (rows.count > 0 && rows.bytes > 0) {
    const std::uint64_t addresses = to_integer(to) | to_integer(from) | pitches;
    const auto suits = [&](std::uint32_t unit) {
      return addresses % unit == 0 && rows.bytes >= unit;
    };
    std::uint64_t left = 0;
    if (suits(16)) {
      move_units<uint4>(to, from, rows);
      left = rows.bytes % 16;
    } else if (suits(4) && rows.bytes % 4 == 0) {
      move_units<std::uint32_t>(to, from, rows);
    } else if (suits(2) && rows.bytes % 2 == 0) {
      move_units<std::uint16_t>(to, from, rows);
    } else {
      move_units<std::uint8_t>(to, from, rows);
    }
    to += rows.bytes - left;
    from += rows.bytes - left;
    rows.bytes = left;
  }
}

#else

inline void move_rows(std::uint8_t* to, const std::uint8_t* from, Rows rows) {
  for (std::uint32_t row = 0; row < rows.count && rows.bytes > 0; ++row) {
    std::memcpy(to + row * rows.to_pitch, from + row * rows.from_pitch, rows.bytes);
  }
}

#endif

ACL_SHIM_AICORE_OUTLINED void move_local_rows(std::uint8_t* to, const std::uint8_t* from,
                                              Rows rows) {
  if (!overlaps(to, rows.extent(rows.to_pitch), from, rows.extent(rows.from_pitch))) {
    move_rows(to, from, rows);
    return;
  }
  for (std::uint32_t row = 0; row < rows.count; ++row) {
    for (std::uint32_t i = 0; i < rows.bytes; ++i) {
      to[row * rows.to_pitch + i] = from[row * rows.from_pitch + i];
    }
  }
}

// Kernels round their reads up, past the end of a tensor, and an Ascend lets them. What lies
// beyond the `readable` bytes of the allocation arrives as zeros.
ACL_SHIM_AICORE_OUTLINED void load_rows(std::uint8_t* to, const std::uint8_t* from, Rows rows,
                                        std::uint64_t readable) {
  if (rows.extent(rows.from_pitch) <= readable) {
    move_rows(to, from, rows);
    return;
  }
  for (std::uint32_t row = 0; row < rows.count; ++row) {
    const std::uint64_t offset = row * rows.from_pitch;
    const std::uint64_t present = smaller(rows.bytes, readable - smaller(offset, readable));
    std::uint8_t* absent = to + row * rows.to_pitch + present;
    move_rows(absent - present, from + offset, {1, present, 0, 0});
    for_each_index(rows.bytes - present, [absent](std::uint32_t i) { absent[i] = 0; });
  }
}

}  // namespace AscendC::detail
