// Positional work that keeps what flags select.
#pragma once

#include "core/math/indexing.h"

namespace acl_shim::math {

ACL_SHIM_HOST_DEVICE int count_bits(std::uint64_t bits) {
#ifdef __CUDA_ARCH__
  return __popcll(bits);
#else
  return __builtin_popcountll(bits);
#endif
}

// Bit i says whether byte i is not zero.
ACL_SHIM_HOST_DEVICE std::uint64_t bits_of_bytes(std::uint64_t bytes) {
  constexpr std::uint64_t kLowSeven = 0x7f7f7f7f7f7f7f7f;
  const std::uint64_t tops = (((bytes & kLowSeven) + kLowSeven) | bytes) & ~kLowSeven;
  return (tops >> 7) * 0x0102040810204080 >> 56;
}

TypeList<std::uint64_t> types_of(const CountFlags&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const CountFlags& work, std::int64_t position) {
  const std::byte* flags = work.flags + position * CountFlags::kFlagsPerWord;
  const std::int64_t left = work.length - position * CountFlags::kFlagsPerWord;
  std::uint64_t bits = 0;
  if (left >= CountFlags::kFlagsPerWord && reinterpret_cast<std::uintptr_t>(flags) % 8 == 0) {
    for (int i = 0; i < CountFlags::kFlagsPerWord / 8; ++i) {
      bits |= bits_of_bytes(elements<std::uint64_t>(flags)[i]) << 8 * i;
    }
  } else {
    for (int i = 0; i < left && i < CountFlags::kFlagsPerWord; ++i) {
      bits |= std::uint64_t{flags[i] != std::byte{0}} << i;
    }
  }
  work.bits[position] = bits;
  work.counts[position] = count_bits(bits);
}

ACL_SHIM_HOST_DEVICE std::int64_t selected_count(const Selection& work) {
  return work.ends[(work.length - 1) / CountFlags::kFlagsPerWord];
}

// The row that the flag at `position` takes, or -1.
ACL_SHIM_HOST_DEVICE std::int64_t row_of_flag(const Selection& work, std::int64_t position) {
  const std::int64_t word = position / CountFlags::kFlagsPerWord;
  const std::uint64_t from_here =
      position < work.length ? work.bits[word] >> position % CountFlags::kFlagsPerWord : 0;
  if ((from_here & 1) == 0) {
    return -1;
  }
  const std::int64_t row = work.ends[word] - count_bits(from_here);
  if (row == work.rows) {
    report_fault(work.fault);
  }
  return row < work.rows ? row : -1;
}

WordTypes types_of(const Compact&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const Compact& work, std::int64_t position) {
  if (const std::int64_t row = row_of_flag(work, position); row >= 0) {
    elements<T>(work.out)[row * work.row_step] =
        elements<T>(work.in)[work.shape.offsets(position)[0]];
  }
  if (position < work.rows && position >= selected_count(work)) {
    elements<T>(work.out)[position * work.row_step] = T{};
  }
}

WordTypes types_of(const Distribute&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const Distribute& work, std::int64_t position) {
  if (const std::int64_t row = row_of_flag(work, position); row >= 0) {
    elements<T>(work.to)[work.shape.offsets(position)[0]] =
        elements<T>(work.out)[row * work.row_step];
  }
}

TypeList<std::int64_t> types_of(const Coordinates&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const Coordinates& work, std::int64_t position) {
  T* out = elements<T>(work.out);
  const std::int64_t count = selected_count(work);
  const std::int64_t copies = count == 1 && work.broadcasts ? work.rows : 1;
  const std::int64_t column_step = work.packs && count < work.rows ? count : work.column_step;
  if (const std::int64_t row = row_of_flag(work, position); row >= 0) {
    std::int64_t rest = position;
    for (int dim = work.rank - 1; dim >= 0; --dim) {
      const std::int64_t coordinate = dim > 0 ? split_index(rest, work.extents[dim]) : rest;
      for (std::int64_t copy = 0; copy < copies; ++copy) {
        out[(row + copy) * work.row_step + dim * column_step] = coordinate;
      }
    }
  }
  if (position < work.rows && position >= count * copies) {
    for (int dim = 0; dim < work.rank; ++dim) {
      out[work.packs ? position * work.rank + dim : position * work.row_step + dim * column_step] =
          work.padding;
    }
  }
}

}  // namespace acl_shim::math
