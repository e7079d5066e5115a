// What an elementwise function declares.
//
// A function is a struct with a name and a function template `apply`. Its first kInputs
// parameters are tensor elements, and the rest are scalars. A parameter or result of type T is a
// value of the promoted type, widened to compute in; one of type bool is a mask.
#pragma once

#include <cstdint>
#include <type_traits>

#include "core/tasks/elementwise.h"
#include "core/types/convert.h"

namespace acl_shim::math {

using CommonFloats = TypeList<float, Float16, BFloat16>;
// For maths that is long, or rare in 16 bits.
using OnlyFloat = TypeList<float>;

// The kinds of function, whose members a function may hide with its own. `Classes` are the compute
// classes that it accepts. `Tuned` are the types that get a kernel of their own for dense tensors,
// and with kIsTiled two more, for transposed and misaligned views. Slices and broadcasts take the
// family's vector kernel, at some 7 more instructions an element, unless kOwnsVectorKernel.
template <int kInputCount>
struct Arithmetic {
  using Classes = ComputeClasses;
  using Tuned = CommonFloats;
  static constexpr int kInputs = kInputCount;
  static constexpr ByWidth kByWidth = ByWidth::kNone;
  static constexpr bool kIsTiled = false;
  static constexpr bool kOwnsVectorKernel = false;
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
struct OnInexact : Arithmetic<kInputCount> {
  using Classes = TypeList<float, double, Complex64, Complex128>;
};

template <int kInputCount>
struct OnIntegers : Arithmetic<kInputCount> {
  using Classes = TypeList<std::int64_t, std::uint64_t>;
  using Tuned = TypeList<>;
};

template <int kInputCount>
struct DataMovement : Arithmetic<kInputCount> {
  using Tuned = WordTypes;
  static constexpr ByWidth kByWidth = ByWidth::kAll;
  static constexpr bool kIsTiled = kInputCount > 0;
};

// The same maths, where the second operand is a scalar.
template <typename Function>
struct WithScalar : Function {
  static constexpr int kInputs = 1;
  static constexpr bool kIsTiled = false;
  using Tuned = std::conditional_t<Function::kIsTiled, CommonFloats, typename Function::Tuned>;
};

}  // namespace acl_shim::math
