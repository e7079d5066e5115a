// Bits, and whole quotients with their remainders. An integer that is divided by 0 gives 0 for
// both.
#pragma once

#include <cmath>
#include <cstdint>
#include <type_traits>

#include "core/elementwise/function.h"
#include "core/types/arithmetic.h"

namespace acl_shim::math {

struct OnBits : OnIntegers<2> {
  static constexpr ByWidth kByWidth = ByWidth::kIntegers;
  using Tuned = TypeList<Bool, std::uint8_t, std::uint32_t, std::uint64_t>;
};

struct BitwiseAnd : OnBits {
  static constexpr const char* kName = "bitwise and";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T other) {
    return self & other;
  }
};

struct BitwiseOr : OnBits {
  static constexpr const char* kName = "bitwise or";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T other) {
    return self | other;
  }
};

struct BitwiseXor : OnBits {
  static constexpr const char* kName = "bitwise xor";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T other) {
    return self ^ other;
  }
};

// The least integer divided by -1 traps on a processor, as does any divided by 0.
template <typename T>
ACL_SHIM_HOST_DEVICE bool is_minus_one(T value) {
  return is_negative(value) && value == T(-1);
}

// It has the sign of `self`.
struct Fmod : OnReals<2> {
  static constexpr const char* kName = "fmod";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T other) {
    if constexpr (std::is_integral_v<T>) {
      return other == 0 || is_minus_one(other) ? 0 : self % other;
    } else {
      return std::fmod(self, other);
    }
  }
};

// True if the quotient is negative and not whole, given what Fmod leaves.
template <typename T>
ACL_SHIM_HOST_DEVICE bool truncation_raises(T rest, T divisor) {
  return rest != 0 && is_negative(rest) != is_negative(divisor);
}

// It has the sign of `other`.
struct Remainder : OnReals<2> {
  static constexpr const char* kName = "remainder";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T other) {
    const T rest = Fmod::apply(self, other);
    return truncation_raises(rest, other) ? rest + other : rest;
  }
};

struct TruncDivide : OnReals<2> {
  static constexpr const char* kName = "trunc divide";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T other) {
    if constexpr (std::is_integral_v<T>) {
      return other == 0 ? 0 : is_minus_one(other) ? negate(self) : self / other;
    } else {
      return std::trunc(self / other);
    }
  }
};

struct FloorDivide : OnReals<2> {
  static constexpr const char* kName = "floor divide";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T other) {
    const T rest = Fmod::apply(self, other);
    const T excess = truncation_raises(rest, other) ? 1 : 0;
    if constexpr (std::is_integral_v<T>) {
      return TruncDivide::apply(self, other) - excess;
    } else {
      // As in Python: floor(self / other) would be one too high where the quotient rounds up.
      const T nearly_whole = (self - rest) / other - excess;
      if (other == 0 || nearly_whole == 0) {
        return other == 0 ? self / other : std::copysign(T(0), self / other);
      }
      const T whole = std::floor(nearly_whole);
      return nearly_whole - whole > T(0.5) ? whole + 1 : whole;
    }
  }
};

struct Gcd : OnIntegers<2> {
  static constexpr const char* kName = "gcd";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T other) {
    auto a = static_cast<std::make_unsigned_t<T>>(is_negative(self) ? negate(self) : self);
    auto b = static_cast<std::make_unsigned_t<T>>(is_negative(other) ? negate(other) : other);
    while (b != 0) {
      const auto rest = a % b;
      a = b;
      b = rest;
    }
    return static_cast<T>(a);
  }
};

// A negative count, like one past the width, shifts every bit out.
struct LeftShift : OnIntegers<2> {
  static constexpr const char* kName = "left shift";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T count) {
    const auto places = static_cast<std::uint64_t>(count);
    return places < 64 ? static_cast<T>(static_cast<std::uint64_t>(self) << places) : T(0);
  }
};

struct RightShift : OnIntegers<2> {
  static constexpr const char* kName = "right shift";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T self, T count) {
    const auto places = static_cast<std::uint64_t>(count);
    return places < 64 ? self >> places : is_negative(self) ? T(-1) : T(0);
  }
};

// The tensor is the divisor.
struct RemainderOfScalar : OnReals<1> {
  static constexpr const char* kName = "remainder";
  using Tuned = TypeList<>;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE T apply(T divisor, T dividend) {
    return Remainder::apply(dividend, divisor);
  }
};

ACL_SHIM_FAMILY(integer, BitwiseAnd, BitwiseOr, BitwiseXor, WithScalar<BitwiseXor>, Fmod, Remainder,
                TruncDivide, FloorDivide, Gcd, WithScalar<BitwiseAnd>, WithScalar<BitwiseOr>,
                WithScalar<Remainder>, WithScalar<FloorDivide>, LeftShift, WithScalar<LeftShift>,
                RightShift, RemainderOfScalar, WithScalar<Fmod>, WithScalar<TruncDivide>);

}  // namespace acl_shim::math
