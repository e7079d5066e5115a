#include "tools/recorder/format/element_type.h"

#include <algorithm>
#include <bit>
#include <iterator>

namespace aclshim::format {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr ElementType kElementTypes[] = {
    {ACL_UINT8, "uint8", 8, "uint8", "|u1"},
    {ACL_BOOL, "bool", 8, "bool", "|b1"},
    {ACL_INT8, "int8", 8, "int8", "|i1"},
    {ACL_INT16, "int16", 16, "int16", "<i2"},
    {ACL_UINT16, "uint16", 16, "uint16", "<u2"},
    {ACL_INT32, "int32", 32, "int32", "<i4"},
    {ACL_UINT32, "uint32", 32, "uint32", "<u4"},
    {ACL_INT64, "int64", 64, "int64", "<i8"},
    {ACL_UINT64, "uint64", 64, "uint64", "<u8"},
    {ACL_FLOAT16, "float16", 16, "float16", "<f2"},
    {ACL_BF16, "bfloat16", 16, "bfloat16", "<u2"},
    {ACL_FLOAT, "float32", 32, "float32", "<f4"},
    {ACL_DOUBLE, "float64", 64, "float64", "<f8"},
    {ACL_COMPLEX64, "complex64", 64, "complex64", "<c8"},
    {ACL_COMPLEX128, "complex128", 128, "complex128", "<c16"},
    {ACL_COMPLEX32, "complex32", 32, "uint32", "<u4"},
    {ACL_INT4, "int4", 4, "int8", "|i1"},
    {ACL_UINT1, "uint1", 1, "uint8", "|u1"},
    {ACL_HIFLOAT8, "hifloat8", 8, "uint8", "|u1"},
    {ACL_FLOAT8_E5M2, "float8_e5m2", 8, "uint8", "|u1"},
    {ACL_FLOAT8_E4M3FN, "float8_e4m3fn", 8, "uint8", "|u1"},
    {ACL_FLOAT8_E8M0, "float8_e8m0", 8, "uint8", "|u1"},
    {ACL_FLOAT4_E2M1, "float4_e2m1", 4, "uint8", "|u1"},
    {ACL_FLOAT4_E1M2, "float4_e1m2", 4, "uint8", "|u1"},
};

template <typename Key>
const ElementType* element_type_with(Key ElementType::*member, Key key) {
  const auto* found = std::find_if(std::begin(kElementTypes), std::end(kElementTypes),
                                   [&](const ElementType& type) { return type.*member == key; });
  return found == std::end(kElementTypes) ? nullptr : found;
}

}  // namespace

const ElementType* find_element_type(aclDataType id) {
  return element_type_with(&ElementType::id, id);
}

const ElementType* find_element_type(std::string_view name) {
  return element_type_with(&ElementType::name, name);
}

const ElementType& byte_type() { return kElementTypes[0]; }

}  // namespace aclshim::format
