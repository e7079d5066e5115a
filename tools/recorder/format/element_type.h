#pragma once

#include <algorithm>
#include <bit>
#include <string_view>

#include "acl/acl_base.h"

namespace aclshim::format {

struct ElementType {
  aclDataType id;
  std::string_view name;
  int bits;
  // A file holds a type that NumPy lacks as integers, one for each element.
  std::string_view stored_name;
  std::string_view descr;
  // Its names in .safetensors files and in PyTorch's, where they have it. PyTorch's name for the
  // type itself is `name`.
  std::string_view safetensors_code{};
  std::string_view torch_storage{};
  // The gap between 1 and the next value, and the least normal value, of the floats that compare
  // by value.
  double epsilon = 0;
  double least_normal = 0;

  int stored_bytes() const { return (bits + 7) / 8; }
};

// The one table of types. Those that compare by value come first, in the order of aclshim::Dtype.
inline constexpr ElementType kElementTypes[] = {
    {ACL_BOOL, "bool", 8, "bool", "|b1", "BOOL", "BoolStorage"},
    {ACL_INT8, "int8", 8, "int8", "|i1", "I8", "CharStorage"},
    {ACL_INT16, "int16", 16, "int16", "<i2", "I16", "ShortStorage"},
    {ACL_INT32, "int32", 32, "int32", "<i4", "I32", "IntStorage"},
    {ACL_INT64, "int64", 64, "int64", "<i8", "I64", "LongStorage"},
    {ACL_UINT8, "uint8", 8, "uint8", "|u1", "U8", "ByteStorage"},
    {ACL_UINT16, "uint16", 16, "uint16", "<u2", "U16"},
    {ACL_UINT32, "uint32", 32, "uint32", "<u4", "U32"},
    {ACL_UINT64, "uint64", 64, "uint64", "<u8", "U64"},
    {ACL_FLOAT16, "float16", 16, "float16", "<f2", "F16", "HalfStorage", 0x1p-10, 0x1p-14},
    {ACL_BF16, "bfloat16", 16, "bfloat16", "<u2", "BF16", "BFloat16Storage", 0x1p-7, 0x1p-126},
    {ACL_FLOAT, "float32", 32, "float32", "<f4", "F32", "FloatStorage", 0x1p-23, 0x1p-126},
    {ACL_DOUBLE, "float64", 64, "float64", "<f8", "F64", "DoubleStorage", 0x1p-52, 0x1p-1022},
    {ACL_COMPLEX64, "complex64", 64, "complex64", "<c8", "C64", "ComplexFloatStorage", 0x1p-23,
     0x1p-126},
    {ACL_COMPLEX128, "complex128", 128, "complex128", "<c16", "", "ComplexDoubleStorage", 0x1p-52,
     0x1p-1022},
    {ACL_COMPLEX32, "complex32", 32, "uint32", "<u4"},
    {ACL_INT4, "int4", 4, "int8", "|i1"},
    {ACL_UINT1, "uint1", 1, "uint8", "|u1"},
    {ACL_HIFLOAT8, "hifloat8", 8, "uint8", "|u1"},
    {ACL_FLOAT8_E5M2, "float8_e5m2", 8, "uint8", "|u1", "F8_E5M2"},
    {ACL_FLOAT8_E4M3FN, "float8_e4m3fn", 8, "uint8", "|u1", "F8_E4M3"},
    {ACL_FLOAT8_E8M0, "float8_e8m0", 8, "uint8", "|u1", "F8_E8M0"},
    {ACL_FLOAT4_E2M1, "float4_e2m1", 4, "uint8", "|u1"},
    {ACL_FLOAT4_E1M2, "float4_e1m2", 4, "uint8", "|u1"},
};

static_assert(std::endian::native == std::endian::little);

// Null for a type whose layout is not known.
inline const ElementType* find_element_type(aclDataType id) {
  const auto* found = std::ranges::find(kElementTypes, id, &ElementType::id);
  return found != std::end(kElementTypes) ? found : nullptr;
}

inline const ElementType* find_element_type(std::string_view name) {
  const auto* found = std::ranges::find(kElementTypes, name, &ElementType::name);
  return found != std::end(kElementTypes) ? found : nullptr;
}

inline const ElementType& byte_type() { return *find_element_type(ACL_UINT8); }

}  // namespace aclshim::format
