// The operators' arithmetic, one element at a time. It shares no code with the library: a value is
// a pair of long doubles, which hold every 64-bit integer, and floats are encoded field by field.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <random>
#include <vector>

#include "acl/acl.h"

namespace acl_test::reference {

enum class Kind { kBool, kInteger, kFloat, kComplex };

struct Type {
  aclDataType id;
  const char* name;
  size_t size;
  Kind kind;
  bool is_signed = true;
  int fraction_bits = 0;  // Of a float, or of each part of a complex number.
};

inline constexpr std::array<Type, 15> kTypes = {{
    {ACL_BOOL, "bool", 1, Kind::kBool, false},
    {ACL_UINT8, "u8", 1, Kind::kInteger, false},
    {ACL_UINT16, "u16", 2, Kind::kInteger, false},
    {ACL_UINT32, "u32", 4, Kind::kInteger, false},
    {ACL_UINT64, "u64", 8, Kind::kInteger, false},
    {ACL_INT8, "i8", 1, Kind::kInteger},
    {ACL_INT16, "i16", 2, Kind::kInteger},
    {ACL_INT32, "i32", 4, Kind::kInteger},
    {ACL_INT64, "i64", 8, Kind::kInteger},
    {ACL_FLOAT16, "f16", 2, Kind::kFloat, true, 10},
    {ACL_BF16, "bf16", 2, Kind::kFloat, true, 7},
    {ACL_FLOAT, "f32", 4, Kind::kFloat, true, 23},
    {ACL_DOUBLE, "f64", 8, Kind::kFloat, true, 52},
    {ACL_COMPLEX64, "c64", 8, Kind::kComplex, true, 23},
    {ACL_COMPLEX128, "c128", 16, Kind::kComplex, true, 52},
}};

const Type& type_of(aclDataType id);

// ACL_DT_UNDEFINED for a pair that is refused. Neither tensor is 0-D, or both are.
aclDataType promoted(aclDataType a, aclDataType b);

struct Value {
  long double real = 0;
  long double imag = 0;
};

using Element = std::array<uint8_t, 16>;

Value decode(aclDataType id, const uint8_t* element);
// Floats round to nearest even, and a NaN has all bits but the sign set. Integers wrap around.
Element encode(aclDataType id, Value value);

// What an operator makes of a value of type `from`, when it needs a `to`.
Value cast(aclDataType to, aclDataType from, Value value);
// self + alpha * other, where both are values of `type`.
Value add(aclDataType type, Value self, Value other, Value alpha);

// Zeros, limits, ties, subnormals, infinities and NaN. Every type has the same number.
inline constexpr int64_t kSpecialCount = 24;
Element special_element(aclDataType id, int64_t index);
Element random_element(aclDataType id, std::mt19937_64& random);

}  // namespace acl_test::reference
