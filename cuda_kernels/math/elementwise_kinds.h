// What an elementwise operator declares.
//
// An operator is a struct with a name and a function template `apply`. Its first kInputs
// parameters are tensor elements, and the rest are scalars. A parameter or result of type T is a
// value of the promoted type, widened to compute in; one of type bool is a mask.
#pragma once

#include <cstdint>

#include "cuda_kernels/math/convert.h"

namespace acl_shim::math {

// The types that an operator cannot tell from the unsigned integer of their width.
enum class ByWidth : std::uint8_t { kNone, kIntegers, kAll };

// The kinds of operator, whose members an operator may hide with its own. `Classes` are the compute
// classes that it accepts. `Tuned` are the types that get kernels of their own: one for aligned
// runs, and with kIsTiled two more, for transposed and misaligned views.
template <int kInputCount>
struct Arithmetic {
  using Classes = ComputeClasses;
  using Tuned = TypeList<float, Float16, BFloat16>;
  static constexpr int kInputs = kInputCount;
  static constexpr ByWidth kByWidth = ByWidth::kNone;
  static constexpr bool kIsTiled = false;
};

template <int kInputCount>
struct OnReals : Arithmetic<kInputCount> {
  using Classes = TypeList<float, double, std::int64_t, std::uint64_t>;
};

template <int kInputCount>
struct OnFloats : Arithmetic<kInputCount> {
  using Classes = TypeList<float, double>;
};

template <int kInputCount>
struct DataMovement : Arithmetic<kInputCount> {
  using Tuned = WordTypes;
  static constexpr ByWidth kByWidth = ByWidth::kAll;
  static constexpr bool kIsTiled = kInputCount > 0;
};

}  // namespace acl_shim::math
