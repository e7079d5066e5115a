// Vector calls on two operands, and fills.
#pragma once

#include <math.h>  // Kernels use its global names.

#include <cstdint>
#include <type_traits>

#include "ascendc/tensor.h"

namespace AscendC {
namespace detail {

// Either operand's NaN is the result.
template <typename T>
ACL_SHIM_AICORE T maximum(T a, T b) {
  return a > b || a != a ? a : b;  // NOLINT(misc-redundant-expression)
}

template <typename T>
ACL_SHIM_AICORE T minimum(T a, T b) {
  return a < b || a != a ? a : b;  // NOLINT(misc-redundant-expression)
}

ACL_SHIM_AICORE float sigmoid(float x) { return 1 / (1 + expf(-x)); }

template <typename T>
inline constexpr bool kIsInteger = std::is_integral_v<T>;
template <typename T>
inline constexpr bool kIsNumber = kIsFloat<T> || kIsInteger<T>;

// A shift by the type's width or more pushes every bit out.
template <typename T>
ACL_SHIM_AICORE T shift_left(T value, T bits) {
  using Unsigned = std::make_unsigned_t<T>;
  return static_cast<Unsigned>(bits) < 8 * sizeof(T) ? static_cast<Unsigned>(value) << bits : 0;
}

template <typename T>
ACL_SHIM_AICORE T shift_right(T value, T bits) {
  constexpr int kLast = 8 * sizeof(T) - 1;
  return static_cast<std::make_unsigned_t<T>>(bits) <= kLast ? value >> bits : value >> kLast >> 1;
}

}  // namespace detail

// NOLINTBEGIN(bugprone-macro-parentheses)
#define ACL_SHIM_REQUIRE_TYPE(name, kind) \
  static_assert(detail::kIs##kind<T>, #name " takes only " #kind " types")

// dst = formula of a, b and the old dst
#define ACL_SHIM_OF_TENSORS(name, kind, formula)                                              \
  template <typename T, bool = true>                                                          \
  ACL_SHIM_AICORE void name(const LocalTensor<T>& dst, const LocalTensor<T>& src0,            \
                            const LocalTensor<T>& src1, std::int64_t count) {                 \
    ACL_SHIM_REQUIRE_TYPE(name, kind);                                                        \
    using W = detail::Wide<T>;                                                                \
    detail::map([](W a, W b, [[maybe_unused]] W old) { return (formula); }, count, dst, src0, \
                src1, dst);                                                                   \
  }

// The same, where b is a scalar.
#define ACL_SHIM_OF_SCALAR(name, kind, formula)                                                \
  template <typename T, bool = true>                                                           \
  ACL_SHIM_AICORE void name(const LocalTensor<T>& dst, const LocalTensor<T>& src,              \
                            detail::Scalar<T> scalar, std::int64_t count) {                    \
    ACL_SHIM_REQUIRE_TYPE(name, kind);                                                         \
    using W = detail::Wide<T>;                                                                 \
    const W b = scalar;                                                                        \
    detail::map([b](W a, [[maybe_unused]] W old) { return (formula); }, count, dst, src, dst); \
  }
// NOLINTEND(bugprone-macro-parentheses)

// clang-format off
ACL_SHIM_OF_TENSORS(Add, Number, a + b)
ACL_SHIM_OF_TENSORS(Sub, Number, a - b)
ACL_SHIM_OF_TENSORS(Mul, Number, a * b)
ACL_SHIM_OF_TENSORS(Div, Float, a / b)
ACL_SHIM_OF_TENSORS(Max, Number, detail::maximum(a, b))
ACL_SHIM_OF_TENSORS(Min, Number, detail::minimum(a, b))
ACL_SHIM_OF_TENSORS(And, Integer, a & b)
ACL_SHIM_OF_TENSORS(Or, Integer, a | b)
ACL_SHIM_OF_TENSORS(Power, Float, powf(a, b))
ACL_SHIM_OF_TENSORS(AddRelu, Number, detail::maximum<W>(a + b, 0))
ACL_SHIM_OF_TENSORS(SubRelu, Number, detail::maximum<W>(a - b, 0))
ACL_SHIM_OF_TENSORS(MulAddDst, Float, fmaf(a, b, old))
ACL_SHIM_OF_TENSORS(FusedMulAdd, Float, fmaf(a, old, b))

ACL_SHIM_OF_SCALAR(Adds, Number, a + b)
ACL_SHIM_OF_SCALAR(Subs, Number, a - b)
ACL_SHIM_OF_SCALAR(Muls, Number, a * b)
ACL_SHIM_OF_SCALAR(Divs, Float, a / b)
ACL_SHIM_OF_SCALAR(Maxs, Number, detail::maximum(a, b))
ACL_SHIM_OF_SCALAR(Mins, Number, detail::minimum(a, b))
ACL_SHIM_OF_SCALAR(Power, Float, powf(a, b))
ACL_SHIM_OF_SCALAR(Axpy, Float, fmaf(a, b, old))
ACL_SHIM_OF_SCALAR(LeakyRelu, Float, a < 0 ? a * b : a)
ACL_SHIM_OF_SCALAR(ShiftLeft, Integer, detail::shift_left(a, b))
ACL_SHIM_OF_SCALAR(ShiftRight, Integer, detail::shift_right(a, b))
// clang-format on

#undef ACL_SHIM_OF_TENSORS
#undef ACL_SHIM_OF_SCALAR

template <typename T, bool = false>
ACL_SHIM_AICORE void SwiGLU(const LocalTensor<T>& dst, const LocalTensor<T>& src0,
                            const LocalTensor<T>& src1, float beta, std::int64_t count) {
  ACL_SHIM_REQUIRE_TYPE(SwiGLU, Float);
  detail::map([beta](float a, float b) { return a * (b * detail::sigmoid(beta * b)); }, count, dst,
              src0, src1);
}

template <typename T, bool = true>
ACL_SHIM_AICORE void Duplicate(const LocalTensor<T>& dst, detail::Scalar<T> value,
                               std::int64_t count) {
  detail::map([value] { return value; }, count, dst);
}

template <typename T>
ACL_SHIM_AICORE void ArithProgression(const LocalTensor<T>& dst, detail::Scalar<T> first,
                                      detail::Scalar<T> step, std::int64_t count) {
  const std::uint32_t checked = detail::checked_count(count);
  T* out = detail::operand(dst, checked);
  detail::for_each_index(checked, [=](std::uint32_t i) {
    out[i] = static_cast<T>(first + step * static_cast<detail::Wide<T>>(i));
  });
}

template <typename T>
ACL_SHIM_AICORE void CreateVecIndex(const LocalTensor<T>& dst, detail::Scalar<T> first,
                                    std::int64_t count) {
  ArithProgression(dst, first, 1, count);
}

}  // namespace AscendC
