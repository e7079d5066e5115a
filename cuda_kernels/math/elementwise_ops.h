// The maths of the elementwise operators, and the table that lists them.
//
// An operator is a struct with a name and a function template `apply`. Its first kInputs
// parameters are tensor elements, and the rest are scalars. A parameter or result of type T is a
// value of the promoted type, widened to compute in; one of type bool is a mask.
#pragma once

#include <cmath>
#include <cstdint>
#include <type_traits>

#include "cuda_kernels/math/types.h"

namespace acl_shim::math {

// The types that an operator cannot tell from the unsigned integer of their width.
enum class ByWidth : std::uint8_t { kNone, kIntegers, kAll };

// The two kinds of operator, whose members an operator may hide with its own. `Classes` are the
// compute classes that it accepts. `Tuned` are the types that get loops of their own.
struct Arithmetic {
  using Classes = ComputeClasses;
  using Tuned = TypeList<float, Float16, BFloat16>;
  static constexpr ByWidth kByWidth = ByWidth::kNone;
};

struct DataMovement {
  using Classes = ComputeClasses;
  using Tuned = TypeList<std::uint8_t, std::uint16_t, std::uint32_t, std::uint64_t, Complex128>;
  static constexpr ByWidth kByWidth = ByWidth::kAll;
};

// a * b + c. Floats round once and integers wrap around.
template <typename T>
ACL_SHIM_HOST_DEVICE T multiply_add(T a, T b, T c) {
  if constexpr (kIsComplex<T>) {
    // A real `a` must not turn an infinite part of `b` into a NaN in the other part.
    if (a.imag != 0) {
      c = {multiply_add(-a.imag, b.imag, c.real), multiply_add(a.imag, b.real, c.imag)};
    }
    return {multiply_add(a.real, b.real, c.real), multiply_add(a.real, b.imag, c.imag)};
  } else if constexpr (std::is_integral_v<T>) {
    using Unsigned = std::make_unsigned_t<T>;
    return static_cast<T>(static_cast<Unsigned>(a) * static_cast<Unsigned>(b) +
                          static_cast<Unsigned>(c));
  } else {
    return std::fma(a, b, c);
  }
}

struct Add : Arithmetic {
  static constexpr const char* kName = "add";
  static constexpr int kInputs = 2;
  static constexpr ByWidth kByWidth = ByWidth::kIntegers;
  using Tuned = TypeList<float, Float16, BFloat16, double, Complex64, Bool, std::uint8_t,
                         std::uint16_t, std::uint32_t, std::uint64_t>;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T other, T alpha) {
    return multiply_add(alpha, other, self);
  }
};

struct Where : DataMovement {
  static constexpr const char* kName = "where";
  static constexpr int kInputs = 3;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(bool condition, T self, T other) {
    return condition ? self : other;
  }
};

// A task names its operator by its position here.
using ElementwiseOps = TypeList<Add, Where>;

}  // namespace acl_shim::math
