// What aclnn's tensors, scalars, arrays and lists hold, for the trace.

#include <cstring>

#include "acl_shim/api/opapi/descriptors.h"
#include "acl_shim/api/opapi/sequences.h"
#include "acl_shim/api/trace.h"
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

[[gnu::constructor]] void describe_arguments_to_trace() {
  const auto text = [](const auto& value) { return text_of(value); };
  trace::describe(tensor_handles(), text);
  trace::describe(scalar_handles(), text);
  trace::describe(int_array_handles(), text);
  trace::describe(float_array_handles(), text);
  trace::describe(bool_array_handles(), text);
  trace::describe(tensor_list_handles(), text);
  trace::describe(scalar_list_handles(), text);
}

}  // namespace
}  // namespace acl_shim
