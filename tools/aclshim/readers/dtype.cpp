#include "tools/aclshim/readers/dtype.h"

#include <array>

#include "tools/recorder/format/element_type.h"

namespace aclshim {
namespace {

using format::ElementType;
using format::kElementTypes;

constexpr auto kDtypes = [] {
  std::array<DtypeInfo, static_cast<size_t>(Dtype::kComplex128) + 1> all{};
  for (size_t i = 0; i < all.size(); ++i) {
    const ElementType& type = kElementTypes[i];
    const auto dtype = static_cast<Dtype>(i);
    const Dtype part = dtype == Dtype::kComplex64    ? Dtype::kFloat32
                       : dtype == Dtype::kComplex128 ? Dtype::kFloat64
                                                     : dtype;
    // NumPy has no bfloat16. The extensions that add one save it as two opaque bytes.
    const std::string_view code = dtype == Dtype::kBfloat16 ? "V2" : type.descr.substr(1);
    all[i] = {dtype,        type.name,        code, static_cast<size_t>(type.bits / 8), part,
              type.epsilon, type.least_normal};
  }
  return all;
}();
static_assert(kDtypes[static_cast<size_t>(Dtype::kUint8)].name == "uint8" &&
              kDtypes.back().name == "complex128");

std::optional<StoredType> find_stored_type(std::string_view ElementType::*field,
                                           std::string_view value) {
  for (const ElementType& type : kElementTypes) {
    if (!value.empty() && type.*field == value && type.bits >= 8) {
      return StoredType{dtype_named(type.stored_name).value(),
                        type.name == type.stored_name ? "" : type.name};
    }
  }
  return std::nullopt;
}

std::optional<Dtype> find_dtype(std::string_view DtypeInfo::*field, std::string_view value) {
  const auto* found =
      std::ranges::find_if(kDtypes, [&](const DtypeInfo& each) { return each.*field == value; });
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

std::optional<StoredType> type_of_safetensors_code(std::string_view code) {
  return find_stored_type(&ElementType::safetensors_code, code);
}

std::optional<StoredType> type_of_torch_name(std::string_view name) {
  if (name == "UntypedStorage") {
    return StoredType{Dtype::kUint8};
  }
  return find_stored_type(
      name.ends_with("Storage") ? &ElementType::torch_storage : &ElementType::name, name);
}

std::string dtype_names() {
  std::string names;
  for (const DtypeInfo& each : kDtypes) {
    names.append(names.empty() ? "" : ", ").append(each.name);
  }
  return names;
}

}  // namespace aclshim
