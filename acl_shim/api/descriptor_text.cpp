#include "acl_shim/api/descriptor_text.h"

#include <cstring>

#include "acl_shim/api/ascendcl/tensor_desc.h"
#include "acl_shim/api/opapi/descriptors.h"
#include "acl_shim/api/opapi/sequences.h"
#include "acl_shim/base/list_text.h"

namespace acl_shim {
namespace {

std::string text_of(const TensorDescriptor& tensor) {
  const ops::Tensor& view = tensor.view;
  std::string text = concat("{", type_name(view.type), " ", list_text(tensor.shape));
  if (tensor.defect.empty()) {
    text += concat(" strides ", list_text(std::span(view.strides).first(view.rank)), " at ",
                   static_cast<const void*>(view.data));
  }
  return text + "}";
}

template <typename T>
T read(const ops::Scalar& scalar) {
  T value;
  std::memcpy(&value, scalar.bytes.data(), sizeof value);
  return value;
}

std::string value_text(const ops::Scalar& scalar) {
  switch (scalar.type) {
    case ACL_FLOAT: return concat(read<float>(scalar));
    case ACL_DOUBLE: return concat(read<double>(scalar));
    case ACL_INT32: return concat(read<std::int32_t>(scalar));
    case ACL_INT64: return concat(read<std::int64_t>(scalar));
    default: break;
  }
  std::string bits = "0x";
  for (std::size_t i = element_size(scalar.type); i-- > 0;) {
    const auto byte = std::to_integer<unsigned>(scalar.bytes[i]);
    bits += concat(std::hex, byte / 16, byte % 16);
  }
  return bits;
}

std::string text_of(const ops::Scalar& scalar) {
  return concat("{", type_name(scalar.type), " ", value_text(scalar), "}");
}

std::string text_of(const TensorDesc& desc) {
  std::string text = concat("{", type_name(desc.type), " ", list_text(desc.shape), " format ",
                            static_cast<int>(desc.format));
  const auto add_name = [&](const char* label, const std::string& name) {
    text += name.empty() ? "" : concat(" ", label, " \"", name, "\"");
  };
  const auto add_ranges = [&](const char* label, const std::vector<TensorDesc::Range>& ranges) {
    const auto show = [](const TensorDesc::Range& range) { return list_text(range); };
    text += ranges.empty() ? "" : concat(" ", label, " ", list_text(ranges, show));
  };
  add_name("name", desc.name);
  add_name("dynamic input", desc.dynamic_input_name);
  add_ranges("shape ranges", desc.shape_ranges);
  add_ranges("value ranges", desc.value_ranges);
  text += desc.origin_shape ? concat(" origin shape ", list_text(*desc.origin_shape)) : "";
  text += desc.origin_format ? concat(" origin format ", *desc.origin_format) : "";
  text += desc.placement ? concat(" placement ", *desc.placement) : "";
  text += desc.constant_size ? concat(" constant of ", *desc.constant_size, " bytes") : "";
  return text + "}";
}

template <typename Number>
std::string text_of(const std::vector<Number>& array) {
  return list_text(array, [](Number value) { return +value; });
}

template <typename Member>
std::string members_text(const auto& list, HandleTable<Member>& members) {
  return list_text(list, [&](const void* handle) {
    const auto member = members.lock_if_live(handle);
    return member ? text_of(**member) : concat(handle);
  });
}

std::string text_of(const std::vector<const aclTensor*>& list) {
  return members_text(list, tensor_handles());
}

std::string text_of(const std::vector<const aclScalar*>& list) {
  return members_text(list, scalar_handles());
}

}  // namespace

std::string descriptor_text(const void* handle) {
  std::string text;
  const auto look_in = [&](auto& table) {
    if (const auto entry = table.lock_if_live(handle)) {
      text = text_of(**entry);
    }
  };
  look_in(tensor_handles());
  look_in(scalar_handles());
  look_in(int_array_handles());
  look_in(float_array_handles());
  look_in(bool_array_handles());
  look_in(tensor_list_handles());
  look_in(scalar_list_handles());
  look_in(tensor_desc_handles());
  return text;
}

}  // namespace acl_shim
