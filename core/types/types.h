// The C++ type of each element type that operators take, and the types that they compute in.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "acl/acl_base.h"
#include "core/types/half.h"
#include "core/types/host_device.h"

namespace acl_shim::math {

// Not `bool`, because any non-zero byte is true.
struct Bool {
  std::uint8_t byte;
};

template <typename T>
struct alignas(2 * sizeof(T)) Complex {
  T real;
  T imag;
};

using Complex64 = Complex<float>;
using Complex128 = Complex<double>;

template <typename T>
inline constexpr bool kIsComplex = std::is_same_v<T, Complex64> || std::is_same_v<T, Complex128>;

template <typename T>
inline constexpr bool kIsHalf = std::is_same_v<T, Float16> || std::is_same_v<T, BFloat16>;

// clang-format off
template <typename T> inline constexpr aclDataType kTypeOf = ACL_DT_UNDEFINED;
template <> inline constexpr aclDataType kTypeOf<Bool> = ACL_BOOL;
template <> inline constexpr aclDataType kTypeOf<std::int8_t> = ACL_INT8;
template <> inline constexpr aclDataType kTypeOf<std::int16_t> = ACL_INT16;
template <> inline constexpr aclDataType kTypeOf<std::int32_t> = ACL_INT32;
template <> inline constexpr aclDataType kTypeOf<std::int64_t> = ACL_INT64;
template <> inline constexpr aclDataType kTypeOf<std::uint8_t> = ACL_UINT8;
template <> inline constexpr aclDataType kTypeOf<std::uint16_t> = ACL_UINT16;
template <> inline constexpr aclDataType kTypeOf<std::uint32_t> = ACL_UINT32;
template <> inline constexpr aclDataType kTypeOf<std::uint64_t> = ACL_UINT64;
template <> inline constexpr aclDataType kTypeOf<Float16> = ACL_FLOAT16;
template <> inline constexpr aclDataType kTypeOf<BFloat16> = ACL_BF16;
template <> inline constexpr aclDataType kTypeOf<float> = ACL_FLOAT;
template <> inline constexpr aclDataType kTypeOf<double> = ACL_DOUBLE;
template <> inline constexpr aclDataType kTypeOf<Complex64> = ACL_COMPLEX64;
template <> inline constexpr aclDataType kTypeOf<Complex128> = ACL_COMPLEX128;
// clang-format on

template <typename... Types>
struct TypeList {};

template <typename T>
struct Tag {
  using Type = T;
};

using ElementTypes = TypeList<float, Float16, BFloat16, Bool, std::int32_t, std::int64_t,
                              std::int8_t, std::uint8_t, std::int16_t, std::uint16_t, std::uint32_t,
                              std::uint64_t, double, Complex64, Complex128>;

using FloatTypes = TypeList<float, Float16, BFloat16, double>;
using HalfTypes = TypeList<Float16, BFloat16>;
// One type of each width, for work that only moves elements.
using WordTypes = TypeList<std::uint8_t, std::uint16_t, std::uint32_t, std::uint64_t, Complex128>;

// Every value of an element type is exact in that type's compute class.
using ComputeClasses = TypeList<float, double, std::int64_t, std::uint64_t, Complex64, Complex128>;

constexpr aclDataType compute_class(aclDataType type) {
  switch (type) {
    case ACL_FLOAT16:
    case ACL_BF16: return ACL_FLOAT;
    case ACL_BOOL:
    case ACL_INT8:
    case ACL_INT16:
    case ACL_INT32:
    case ACL_UINT8:
    case ACL_UINT16:
    case ACL_UINT32: return ACL_INT64;
    default: return type;
  }
}

template <typename T>
inline constexpr aclDataType kClassOf = compute_class(kTypeOf<T>);

// What a loop that is compiled for T computes in: T, widened to 32 bits.
template <typename T>
using ComputeType = std::conditional_t<
    sizeof(T) >= 4, T,
    std::conditional_t<kIsHalf<T>, float,
                       std::conditional_t<std::is_signed_v<T>, std::int32_t, std::uint32_t>>>;

template <typename T>
ACL_SHIM_HOST_DEVICE T* elements(std::byte* data) {
  return reinterpret_cast<T*>(data);
}

template <typename T>
ACL_SHIM_HOST_DEVICE const T* elements(const std::byte* data) {
  return reinterpret_cast<const T*>(data);
}

template <typename... Types>
constexpr bool contains(TypeList<Types...> /*list*/, aclDataType type) {
  return ((type == kTypeOf<Types>) || ...);
}

// Calls visitor(Tag<T>{}) for the T of the list that `type` names. False if there is none.
ACL_SHIM_CALLS_EITHER_SIDE
template <typename... Types, typename Visitor>
ACL_SHIM_HOST_DEVICE bool visit_type(TypeList<Types...> /*list*/, [[maybe_unused]] aclDataType type,
                                     [[maybe_unused]] Visitor&& visitor) {
  return ((type == kTypeOf<Types> && (visitor(Tag<Types>{}), true)) || ...);
}

}  // namespace acl_shim::math
