// Functions whose result is a mask.
#pragma once

#include <cmath>
#include <type_traits>

#include "core/elementwise/function.h"
#include "core/types/arithmetic.h"

namespace acl_shim::math {

struct Equal : Arithmetic<2> {
  static constexpr const char* kName = "eq";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE bool apply(T self, T other) {
    return is_equal(self, other);
  }
};

struct NotEqual : Arithmetic<2> {
  static constexpr const char* kName = "ne";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE bool apply(T self, T other) {
    return !is_equal(self, other);
  }
};

struct Less : OnReals<2> {
  static constexpr const char* kName = "lt";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE bool apply(T self, T other) {
    return self < other;
  }
};

struct LessEqual : OnReals<2> {
  static constexpr const char* kName = "le";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE bool apply(T self, T other) {
    return self <= other;
  }
};

struct Greater : OnReals<2> {
  static constexpr const char* kName = "gt";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE bool apply(T self, T other) {
    return self > other;
  }
};

struct GreaterEqual : OnReals<2> {
  static constexpr const char* kName = "ge";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE bool apply(T self, T other) {
    return self >= other;
  }
};

template <int kInputCount>
struct OnTruths : Arithmetic<kInputCount> {
  using Tuned = TypeList<Bool>;
};

struct LogicalNot : OnTruths<1> {
  static constexpr const char* kName = "logical not";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE bool apply(T self) {
    return !convert<bool>(self);
  }
};

struct LogicalAnd : OnTruths<2> {
  static constexpr const char* kName = "logical and";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE bool apply(T self, T other) {
    return convert<bool>(self) && convert<bool>(other);
  }
};

struct LogicalOr : OnTruths<2> {
  static constexpr const char* kName = "logical or";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE bool apply(T self, T other) {
    return convert<bool>(self) || convert<bool>(other);
  }
};

struct LogicalXor : OnTruths<2> {
  static constexpr const char* kName = "logical xor";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE bool apply(T self, T other) {
    return convert<bool>(self) != convert<bool>(other);
  }
};

struct IsPosInf : OnFloats<1> {
  static constexpr const char* kName = "isposinf";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE bool apply(T self) {
    return std::isinf(self) && self > 0;
  }
};

struct IsNegInf : OnFloats<1> {
  static constexpr const char* kName = "isneginf";
  using Tuned = OnlyFloat;

  template <typename T>
  static ACL_SHIM_HOST_DEVICE bool apply(T self) {
    return std::isinf(self) && self < 0;
  }
};

struct IsInf : OnInexact<1> {
  static constexpr const char* kName = "isinf";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE bool apply(T self) {
    if constexpr (kIsComplex<T>) {
      return std::isinf(self.real) || std::isinf(self.imag);
    } else {
      return std::isinf(self);
    }
  }
};

struct IsFinite : OnInexact<1> {
  static constexpr const char* kName = "isfinite";

  template <typename T>
  static ACL_SHIM_HOST_DEVICE bool apply(T self) {
    if constexpr (kIsComplex<T>) {
      return std::isfinite(self.real) && std::isfinite(self.imag);
    } else {
      return std::isfinite(self);
    }
  }
};

ACL_SHIM_FAMILY(comparison, Equal, WithScalar<Equal>, NotEqual, WithScalar<NotEqual>, Less,
                WithScalar<Less>, LessEqual, WithScalar<LessEqual>, Greater, WithScalar<Greater>,
                GreaterEqual, WithScalar<GreaterEqual>, LogicalNot, LogicalAnd, LogicalOr,
                LogicalXor, IsPosInf, IsNegInf, IsInf, IsFinite);

}  // namespace acl_shim::math
