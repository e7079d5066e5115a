#include "acl_shim/offline/built_ins/builder.h"

#include <cstring>

#include "acl_shim/base/list_text.h"

namespace acl_shim::offline::single_op {
namespace {

// Null if it is not set.
template <typename T>
const T* find_attribute(const Operation& operation, const char* name, const char* expected) {
  const auto found = operation.attributes.find(name);
  if (found == operation.attributes.end()) {
    return nullptr;
  }
  if (!std::holds_alternative<T>(found->second)) {
    fail(ACL_ERROR_OP_ATTR_NOT_MATCH, "the attribute ", name, " is ", text_of(found->second),
         "; expected ", expected);
  }
  return &std::get<T>(found->second);
}

template <typename T>
Shape elements_of(const std::string& bytes) {
  std::vector<T> elements(bytes.size() / sizeof(T));
  bytes.copy(reinterpret_cast<char*>(elements.data()), bytes.size());
  return {elements.begin(), elements.end()};
}

}  // namespace

ops::Scalar integer_scalar(std::int64_t value) {
  ops::Scalar scalar{.type = ACL_INT64};
  std::memcpy(scalar.bytes.data(), &value, sizeof value);
  return scalar;
}

Shape values_of(const Operand& operand) {
  const std::string& bytes = operand.value.value();
  return operand.type == ACL_INT32 ? elements_of<std::int32_t>(bytes)
                                   : elements_of<std::int64_t>(bytes);
}

aclDataType Builder::output_type(aclDataType fallback) const {
  return operation.outputs[0].is_absent() ? fallback : operation.outputs[0].type;
}

std::int64_t Builder::integer(const char* name, std::int64_t fallback) const {
  const auto* value = find_attribute<std::int64_t>(operation, name, "an integer or a bool");
  return value != nullptr ? *value : fallback;
}

void Builder::require(const char* name, std::int64_t value) const {
  if (const std::int64_t given = integer(name, value); given != value) {
    fail(ACL_ERROR_OP_ATTR_NOT_MATCH, "the attribute ", name, " is ", given, "; expected ", value);
  }
}

double Builder::real(const char* name, float fallback) const {
  const auto* value = find_attribute<Real>(operation, name, "a float");
  return value != nullptr ? std::bit_cast<float>(value->bits) : fallback;
}

std::string Builder::text(const char* name, const char* fallback) const {
  const auto* value = find_attribute<std::string>(operation, name, "a string");
  return value != nullptr ? *value : fallback;
}

Shape Builder::integers(const char* name, std::size_t count,
                        const std::optional<Shape>& fallback) const {
  const auto* value = find_attribute<Shape>(operation, name, "a list of integers");
  if (value == nullptr && fallback) {
    return *fallback;
  }
  if (value == nullptr || value->size() != count) {
    fail(ACL_ERROR_OP_ATTR_NOT_MATCH, "the attribute ", name, " is ",
         value != nullptr ? list_text(*value) : "not set", "; expected a list of ", count);
  }
  return *value;
}

Shape Builder::dimensions(const char* name, const std::optional<Shape>& fallback) const {
  const auto* value = find_attribute<Shape>(operation, name, "a list of integers");
  if (value != nullptr ? value->size() > ops::kMaxRank : !fallback) {
    fail(ACL_ERROR_OP_ATTR_NOT_MATCH, "the attribute ", name, " is ",
         value != nullptr ? list_text(*value) : "not set", "; expected a list of at most ",
         ops::kMaxRank);
  }
  return value != nullptr ? *value : fallback.value();
}

Id Builder::call(std::string_view name, ops::Network::NamedArguments arguments,
                 std::optional<aclDataType> type) const {
  const Id out = network.tensor(type);
  for (const ops::Parameter& parameter : ops::find_operator(name)->parameters) {
    if (parameter.access == Access::kWrite && arguments.emplace(parameter.name, out).second) {
      break;
    }
  }
  try {
    network.add(name, arguments);
  } catch (const Error& error) {
    fail(error.code(), "in ", name, ", ", error.what());
  }
  return out;
}

}  // namespace acl_shim::offline::single_op
