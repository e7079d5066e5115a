// Reductions and running sums. Both devices add in the same order, and so give the same bits.
#pragma once

#include <cstdint>
#include <type_traits>

#include "ascendc/arithmetic.h"

namespace AscendC {

struct CumSumConfig {
  // CumSum takes it as a number. By reference, nvcc would confuse local objects of the same name.
  ACL_SHIM_HOST_DEVICE constexpr operator unsigned() const {
    return (isLastAxis ? 1U : 0U) | (outputLastRow ? 2U : 0U);
  }

  bool isLastAxis = true;
  bool isReuseSource = false;
  bool outputLastRow = false;
};

struct CumSumInfo {
  std::uint32_t outter = 0;  // Ascend C spells it so.
  std::uint32_t inner = 0;
};

namespace detail {

template <typename T>
struct Partial {
  Wide<T> value;
  std::uint32_t index;
};

// Joins every `stride`th of `count` values, from `first` on.
template <typename Join, typename Read>
ACL_SHIM_AICORE auto fold(Join join, Read read, std::uint32_t first, std::uint32_t count,
                          std::uint32_t stride) {
  auto result = read(first);
  for (std::uint32_t i = first + stride; i < count; i += stride) {
    result = join(result, read(i));
  }
  return result;
}

// To 256 partial results, to 16, and to one.
template <typename T, typename Join>
ACL_SHIM_AICORE Partial<T> reduce(const LocalTensor<T>& src, std::int64_t count, Join join) {
  static_assert(kIsNumber<T> && sizeof(T) <= 4, "reductions take numbers of up to 4 bytes");
  constexpr std::uint32_t kFew = 16;
  const std::uint32_t n = checked_count(count);
  if (n == 0) {
    fail(Fault::kBadArgument);
  }
  const T* in = operand(src, n);
  auto* partials = reinterpret_cast<Partial<T>*>(core().partials);
  const auto element = [in](std::uint32_t i) { return Partial<T>{in[i], i}; };
  const auto partial = [partials](std::uint32_t i) { return partials[i]; };
  const std::uint32_t many = smaller(n, abi::kWorkers);
  for_each_index(many,
                 [=](std::uint32_t i) { partials[i] = fold(join, element, i, n, abi::kWorkers); });
  if (many > kFew) {
    for_each_index(kFew,
                   [=](std::uint32_t i) { partials[i] = fold(join, partial, i, many, kFew); });
  }
  return fold(join, partial, 0, smaller(many, kFew), 1);
}

template <typename T>
ACL_SHIM_AICORE T* result_operand(const LocalTensor<T>& dst, std::uint32_t count) {
  return dst.reach(count * sizeof(T), Fault::kVectorOverrun, 1);
}

// The first NaN wins, and otherwise the first of the largest or smallest.
template <bool kLargest, typename T>
ACL_SHIM_AICORE void reduce_to_extreme(const LocalTensor<T>& dst, const LocalTensor<T>& src,
                                       std::int64_t count, bool with_index) {
  const Partial<T> best = reduce(src, count, [](Partial<T> a, Partial<T> b) {
    const Partial<T> early = a.index < b.index ? a : b;
    const Partial<T> late = a.index < b.index ? b : a;
    const bool stays = kLargest ? early.value >= late.value : early.value <= late.value;
    return stays || early.value != early.value ? early : late;  // NOLINT: NaN
  });
  T* out = result_operand(dst, with_index ? 2 : 1);
  out[0] = best.value;
  if (with_index) {
    memcpy(static_cast<void*>(out + 1), &best.index, sizeof(T));
  }
}

}  // namespace detail

// The result is dst[0]. None needs its work buffer.
template <typename T, bool = true>
ACL_SHIM_AICORE void ReduceSum(const LocalTensor<T>& dst, const LocalTensor<T>& src,
                               const LocalTensor<T>& /*work*/, std::int64_t count) {
  using Partial = detail::Partial<T>;
  const Partial sum = detail::reduce(src, count, [](Partial a, Partial b) {
    return Partial{static_cast<detail::Wide<T>>(a.value + b.value), 0};
  });
  *detail::result_operand(dst, 1) = sum.value;
}

// With `with_index`, the bits of dst[1] are the position, as an unsigned integer.
template <typename T>
ACL_SHIM_AICORE void ReduceMax(const LocalTensor<T>& dst, const LocalTensor<T>& src,
                               const LocalTensor<T>& /*work*/, std::int64_t count,
                               bool with_index = false) {
  detail::reduce_to_extreme<true>(dst, src, count, with_index);
}

template <typename T>
ACL_SHIM_AICORE void ReduceMin(const LocalTensor<T>& dst, const LocalTensor<T>& src,
                               const LocalTensor<T>& /*work*/, std::int64_t count,
                               bool with_index = false) {
  detail::reduce_to_extreme<false>(dst, src, count, with_index);
}

// Along the rows of a matrix, or down its columns.
template <typename T, unsigned kConfig = CumSumConfig{true, false, true}>
ACL_SHIM_AICORE void CumSum(const LocalTensor<T>& dst, const LocalTensor<T>& last_row,
                            const LocalTensor<T>& src, const CumSumInfo& shape) {
  ACL_SHIM_REQUIRE_TYPE(CumSum, Float);
  constexpr bool kAlongRows = (kConfig & 1U) != 0;
  constexpr bool kCopiesLastRow = (kConfig & 2U) != 0;
  const std::uint32_t n =
      detail::checked_count(std::int64_t{detail::checked_count(shape.outter)} * shape.inner);
  T* out = detail::operand(dst, n);
  const T* in = detail::operand(src, n);
  const std::uint32_t lines = kAlongRows ? shape.outter : shape.inner;
  const std::uint32_t length = kAlongRows ? shape.inner : shape.outter;
  detail::for_each_index(lines, detail::interferes(out, in, n), [=](std::uint32_t line) {
    float sum = 0;
    for (std::uint32_t i = 0; i < length; ++i) {
      const std::uint32_t at = kAlongRows ? line * length + i : i * lines + line;
      sum += in[at];
      out[at] = sum;
    }
  });
  if (kCopiesLastRow && n > 0) {
    detail::map_elements([](float sum) { return sum; }, shape.inner,
                         detail::operand(last_row, shape.inner), out + n - shape.inner);
  }
}

}  // namespace AscendC
