// Vector calls on one operand.
#pragma once

#include <cstdint>

#include "ascendc/arithmetic.h"

namespace AscendC {
namespace detail {

template <typename T>
ACL_SHIM_AICORE T magnitude(T value) {
  if constexpr (kIsInteger<T>) {
    return value > 0 || std::is_unsigned_v<T> ? value
                                              : -static_cast<std::make_unsigned_t<T>>(value);
  } else {
    return fabsf(value);
  }
}

// The tanh approximation, as a sigmoid.
ACL_SHIM_AICORE float gelu(float x) {
  constexpr float kTwiceRootOfTwoOverPi = 1.5957691216057308F;
  return x * sigmoid(kTwiceRootOfTwoOverPi * (x + 0.044715F * x * x * x));
}

}  // namespace detail

// With no count, a call takes all of src. None needs the work buffer that some callers pass.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define ACL_SHIM_OF_TENSOR(name, kind, formula)                                     \
  template <typename T, bool = false, bool = false>                                 \
  ACL_SHIM_AICORE void name(const LocalTensor<T>& dst, const LocalTensor<T>& src,   \
                            std::int64_t count) {                                   \
    ACL_SHIM_REQUIRE_TYPE(name, kind);                                              \
    using W = detail::Wide<T>;                                                      \
    detail::map([](W x) { return (formula); }, count, dst, src);                    \
  }                                                                                 \
  template <typename T, bool = false, bool = false>                                 \
  ACL_SHIM_AICORE void name(const LocalTensor<T>& dst, const LocalTensor<T>& src) { \
    name(dst, src, src.GetSize());                                                  \
  }                                                                                 \
  template <typename T, bool = false, bool = false>                                 \
  ACL_SHIM_AICORE void name(const LocalTensor<T>& dst, const LocalTensor<T>& src,   \
                            const LocalTensor<std::uint8_t>&, std::int64_t count) { \
    name(dst, src, count);                                                          \
  }
// NOLINTEND(bugprone-macro-parentheses)

// clang-format off
ACL_SHIM_OF_TENSOR(Abs, Number, detail::magnitude(x))
ACL_SHIM_OF_TENSOR(Relu, Number, detail::maximum<W>(x, 0))
ACL_SHIM_OF_TENSOR(Not, Integer, ~x)
ACL_SHIM_OF_TENSOR(Sign, Float, x > 0 ? 1.0F : x < 0 ? -1.0F : x)
ACL_SHIM_OF_TENSOR(Reciprocal, Float, 1 / x)
ACL_SHIM_OF_TENSOR(Sqrt, Float, sqrtf(x))
ACL_SHIM_OF_TENSOR(Rsqrt, Float, 1 / sqrtf(x))
ACL_SHIM_OF_TENSOR(Exp, Float, expf(x))
ACL_SHIM_OF_TENSOR(Ln, Float, logf(x))
ACL_SHIM_OF_TENSOR(Log, Float, logf(x))
ACL_SHIM_OF_TENSOR(Log2, Float, log2f(x))
ACL_SHIM_OF_TENSOR(Log10, Float, log10f(x))
ACL_SHIM_OF_TENSOR(Sin, Float, sinf(x))
ACL_SHIM_OF_TENSOR(Cos, Float, cosf(x))
ACL_SHIM_OF_TENSOR(Tan, Float, tanf(x))
ACL_SHIM_OF_TENSOR(Tanh, Float, tanhf(x))
ACL_SHIM_OF_TENSOR(Erf, Float, erff(x))
ACL_SHIM_OF_TENSOR(Sigmoid, Float, detail::sigmoid(x))
ACL_SHIM_OF_TENSOR(Silu, Float, x * detail::sigmoid(x))
ACL_SHIM_OF_TENSOR(Gelu, Float, detail::gelu(x))
ACL_SHIM_OF_TENSOR(Floor, Float, floorf(x))
ACL_SHIM_OF_TENSOR(Ceil, Float, ceilf(x))
ACL_SHIM_OF_TENSOR(Trunc, Float, truncf(x))
ACL_SHIM_OF_TENSOR(Round, Float, rintf(x))
// clang-format on

#undef ACL_SHIM_OF_TENSOR

}  // namespace AscendC
