#include "tools/aclshim/dtype.h"

#include <algorithm>
#include <array>

namespace aclshim {
namespace {

using enum Dtype;

// NumPy has no bfloat16. The extensions that add one save it as two opaque bytes.
constexpr std::array<DtypeInfo, 15> kDtypes{{
    {kBool, "bool", "b1", 1, kBool, 0, 0},
    {kInt8, "int8", "i1", 1, kInt8, 0, 0},
    {kInt16, "int16", "i2", 2, kInt16, 0, 0},
    {kInt32, "int32", "i4", 4, kInt32, 0, 0},
    {kInt64, "int64", "i8", 8, kInt64, 0, 0},
    {kUint8, "uint8", "u1", 1, kUint8, 0, 0},
    {kUint16, "uint16", "u2", 2, kUint16, 0, 0},
    {kUint32, "uint32", "u4", 4, kUint32, 0, 0},
    {kUint64, "uint64", "u8", 8, kUint64, 0, 0},
    {kFloat16, "float16", "f2", 2, kFloat16, 0x1p-10, 0x1p-14},
    {kBfloat16, "bfloat16", "V2", 2, kBfloat16, 0x1p-7, 0x1p-126},
    {kFloat32, "float32", "f4", 4, kFloat32, 0x1p-23, 0x1p-126},
    {kFloat64, "float64", "f8", 8, kFloat64, 0x1p-52, 0x1p-1022},
    {kComplex64, "complex64", "c8", 8, kFloat32, 0x1p-23, 0x1p-126},
    {kComplex128, "complex128", "c16", 16, kFloat64, 0x1p-52, 0x1p-1022},
}};

std::optional<Dtype> find_dtype(std::string_view DtypeInfo::*field, std::string_view value) {
  const auto* found = std::find_if(kDtypes.begin(), kDtypes.end(),
                                   [&](const DtypeInfo& each) { return each.*field == value; });
  return found == kDtypes.end() ? std::nullopt : std::optional(found->dtype);
}

}  // namespace

const DtypeInfo& info(Dtype dtype) { return kDtypes.at(static_cast<size_t>(dtype)); }

std::optional<Dtype> dtype_named(std::string_view name) {
  return find_dtype(&DtypeInfo::name, name);
}

std::optional<Dtype> dtype_of_npy_code(std::string_view code) {
  return find_dtype(&DtypeInfo::npy_code, code);
}

std::string dtype_names() {
  std::string names;
  for (const DtypeInfo& each : kDtypes) {
    names.append(names.empty() ? "" : ", ").append(each.name);
  }
  return names;
}

}  // namespace aclshim
