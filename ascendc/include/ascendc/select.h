// Comparisons, which write masks, and the calls that choose elements. A mask has a bit for each
// element, least significant first.
#pragma once

#include <cstdint>

#include "ascendc/tensor.h"

namespace AscendC {

enum class CMPMODE : std::uint8_t { LT, GT, EQ, LE, GE, NE };
enum class SELMODE : std::uint8_t {
  VSEL_CMPMASK_SPR,
  VSEL_TENSOR_SCALAR_MODE,
  VSEL_TENSOR_TENSOR_MODE,
};

// A repeat is eight blocks of the source. The strides count blocks, from start to start.
struct GatherMaskParams {
  std::uint8_t src0BlockStride = 1;
  std::uint16_t repeatTimes = 0;
  std::uint16_t src0RepeatStride = 8;
  std::uint8_t src1RepeatStride = 8;
};

namespace detail {

inline constexpr std::uint32_t kRepeatBytes = 8 * kBlockBytes;

template <typename T>
ACL_SHIM_AICORE bool holds(CMPMODE mode, T a, T b) {
  switch (mode) {
    case CMPMODE::LT: return a < b;
    case CMPMODE::GT: return a > b;
    case CMPMODE::EQ: return a == b;
    case CMPMODE::LE: return a <= b;
    case CMPMODE::GE: return a >= b;
    default: return a != b;
  }
}

ACL_SHIM_AICORE std::uint32_t mask_bytes(std::uint32_t count) { return (count + 7) / 8; }

template <typename Mask>
ACL_SHIM_AICORE std::uint8_t* mask_operand(const LocalTensor<Mask>& mask, std::uint32_t count) {
  return operand(mask.template ReinterpretCast<std::uint8_t>(), mask_bytes(count));
}

// The second operand of a call: a tensor, or with no elements, one value.
template <typename T>
struct Second {
  ACL_SHIM_AICORE T operator[](std::uint32_t i) const {
    return elements != nullptr ? elements[i] : value;
  }

  const T* elements;
  T value;
};

template <typename T>
ACL_SHIM_AICORE void compare(std::uint8_t* mask, const T* a, Second<T> b, CMPMODE mode,
                             std::uint32_t count) {
  const std::uint32_t bytes = mask_bytes(count);
  const bool in_order = overlaps(mask, bytes, a, count) ||
                        (b.elements != nullptr && overlaps(mask, bytes, b.elements, count));
  for_each_index(bytes, in_order, [=](std::uint32_t byte) {
    std::uint32_t bits = 0;
    for (std::uint32_t i = 8 * byte; i < smaller(8 * byte + 8, count); ++i) {
      bits |= holds<Wide<T>>(mode, a[i], b[i]) ? 1U << i % 8 : 0;
    }
    mask[byte] = bits;
  });
}

// `period` is the number of bits after which the mask starts again.
template <typename T>
ACL_SHIM_AICORE void select(T* out, const std::uint8_t* mask, std::uint32_t period, const T* a,
                            Second<T> b, std::uint32_t count) {
  const bool in_order = overlaps(out, count, mask, mask_bytes(period)) ||
                        interferes(out, a, count) ||
                        (b.elements != nullptr && interferes(out, b.elements, count));
  for_each_index(count, in_order, [=](std::uint32_t i) {
    const std::uint32_t bit = i < period ? i : i % period;
    out[i] = (mask[bit / 8] >> bit % 8 & 1) != 0 ? a[i] : b[i];
  });
}

}  // namespace detail

template <typename T, typename Mask>
ACL_SHIM_AICORE void Compare(const LocalTensor<Mask>& dst, const LocalTensor<T>& src0,
                             const LocalTensor<T>& src1, CMPMODE mode, std::int64_t count) {
  const std::uint32_t n = detail::checked_count(count);
  detail::compare<T>(detail::mask_operand(dst, n), detail::operand(src0, n),
                     {detail::operand(src1, n), {}}, mode, n);
}

template <typename T, typename Mask>
ACL_SHIM_AICORE void CompareScalar(const LocalTensor<Mask>& dst, const LocalTensor<T>& src,
                                   detail::Scalar<T> scalar, CMPMODE mode, std::int64_t count) {
  const std::uint32_t n = detail::checked_count(count);
  detail::compare<T>(detail::mask_operand(dst, n), detail::operand(src, n), {nullptr, scalar}, mode,
                     n);
}

// A bit of 1 takes src0. In VSEL_CMPMASK_SPR, the mask of the first repeat serves them all.
template <typename T, typename Mask>
ACL_SHIM_AICORE void Select(const LocalTensor<T>& dst, const LocalTensor<Mask>& mask,
                            const LocalTensor<T>& src0, const LocalTensor<T>& src1, SELMODE mode,
                            std::int64_t count) {
  const std::uint32_t n = detail::checked_count(count);
  const std::uint32_t period =
      mode == SELMODE::VSEL_CMPMASK_SPR
          ? detail::smaller<std::uint32_t>(n, detail::kRepeatBytes / sizeof(T))
          : n;
  detail::select<T>(detail::operand(dst, n), detail::mask_operand(mask, period), period,
                    detail::operand(src0, n), {detail::operand(src1, n), {}}, n);
}

template <typename T, typename Mask>
ACL_SHIM_AICORE void Select(const LocalTensor<T>& dst, const LocalTensor<Mask>& mask,
                            const LocalTensor<T>& src0, detail::Scalar<T> scalar, SELMODE /*mode*/,
                            std::int64_t count) {
  const std::uint32_t n = detail::checked_count(count);
  detail::select<T>(detail::operand(dst, n), detail::mask_operand(mask, n), n,
                    detail::operand(src0, n), {nullptr, scalar}, n);
}

// The offsets and the base count bytes.
template <typename T>
ACL_SHIM_AICORE void Gather(const LocalTensor<T>& dst, const LocalTensor<T>& src,
                            const LocalTensor<std::uint32_t>& offsets, std::uint32_t base,
                            std::int64_t count) {
  const std::uint32_t n = detail::checked_count(count);
  T* out = detail::operand(dst, n);
  const std::uint32_t* at = detail::operand(offsets, n);
  const std::uint32_t capacity = src.capacity();
  const T* in = detail::operand(src, capacity);
  // Only the scalar thread can fail, so the others leave it this mark.
  auto* strayed = reinterpret_cast<volatile std::uint32_t*>(detail::core().partials);
  *strayed = 0;
  const bool in_order = detail::overlaps(out, n, in, capacity) || detail::interferes(out, at, n);
  detail::for_each_index(n, in_order, [=](std::uint32_t i) {
    const std::uint64_t offset = std::uint64_t{base} + at[i];
    if (offset / sizeof(T) < capacity && offset % sizeof(T) == 0) {
      out[i] = in[offset / sizeof(T)];
    } else {
      *strayed = 1;
    }
  });
  if (*strayed != 0) {
    detail::fail(detail::Fault::kBadOffset);
  }
}

// Patterns 1 and 2 keep the first and the second of every two elements, 3 to 6 each of every four,
// and 7 all. With `reduces`, a repeat is `length` elements. Kernels round their repeats up, past
// the end of either buffer, so what would lie there is left out.
template <typename T>
ACL_SHIM_AICORE void GatherMask(const LocalTensor<T>& dst, const LocalTensor<T>& src,
                                std::uint8_t pattern, bool reduces, std::uint32_t length,
                                const GatherMaskParams& parameters, std::uint64_t& kept) {
  if (pattern < 1 || pattern > 7) {
    detail::fail(detail::Fault::kBadArgument);
  }
  constexpr std::uint32_t kInBlock = detail::kBlockBytes / sizeof(T);
  const std::uint32_t step = pattern <= 2 ? 2 : pattern <= 6 ? 4 : 1;
  const std::uint32_t first = pattern <= 2 ? pattern - 1 : pattern <= 6 ? pattern - 3 : 0;
  const std::uint32_t in_repeat = reduces ? detail::checked_count(length) : 8 * kInBlock;
  const std::uint32_t kept_each = (in_repeat + step - 1 - first) / step;
  kept = std::uint64_t{kept_each} * parameters.repeatTimes;

  const std::uint32_t capacity = src.capacity();
  const std::uint32_t n = detail::smaller<std::uint64_t>(kept, dst.capacity());
  T* out = detail::operand(dst, n);
  const T* in = detail::operand(src, capacity);
  const auto source_of = [=](std::uint32_t i) {
    const std::uint32_t element = i % kept_each * step + first;
    const std::uint64_t block = std::uint64_t{i / kept_each} * parameters.src0RepeatStride +
                                element / kInBlock * parameters.src0BlockStride;
    return block * kInBlock + element % kInBlock;
  };
  // Only the last repeat may be cut short.
  if (const std::uint32_t whole = kept - kept_each; kept > 0) {
    detail::operand(dst, whole + 1);
    detail::operand(src, detail::smaller<std::uint64_t>(source_of(whole) + 1, INT32_MAX));
  }
  detail::for_each_index(n, detail::overlaps(out, n, in, capacity), [=](std::uint32_t i) {
    if (const std::uint64_t source = source_of(i); source < capacity) {
      out[i] = in[source];
    }
  });
}

}  // namespace AscendC
