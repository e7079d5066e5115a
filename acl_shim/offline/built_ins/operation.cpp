#include "acl_shim/offline/built_ins/operation.h"

#include <cstring>

#include "acl_shim/base/list_text.h"
#include "acl_shim/base/overloaded.h"
#include "acl_shim/ops/checks.h"
#include "acl_shim/ops/promotion.h"

namespace acl_shim::offline::single_op {
namespace {

// The elements of a constant, as list_text() takes them.
struct Elements {
  std::size_t size() const { return bytes.size() / element_size(type); }
  double operator[](std::size_t index) const {
    ops::Scalar element{.type = type};
    std::memcpy(element.bytes.data(), &bytes[index * element_size(type)], element_size(type));
    return ops::real_value(element);
  }

  aclDataType type;
  const std::string& bytes;
};

std::string constant_text(aclDataType type, const std::string& bytes) {
  return ops::is_in(ops::Types::kReals, type) ? " constant " + list_text(Elements{type, bytes})
                                              : " constant";
}

}  // namespace

bool Operand::admits(const Shape& sizes) const {
  if (has_any_rank() || sizes == Shape{kAnyRank}) {
    return true;
  }
  if (sizes.size() != shape.size()) {
    return false;
  }
  for (std::size_t dim = 0; dim < shape.size(); ++dim) {
    const auto [least, most] =
        shape[dim] == kAnySize && !range.empty() ? range[dim] : std::array{shape[dim], shape[dim]};
    if (sizes[dim] != kAnySize && (sizes[dim] < least || (most != kAnySize && sizes[dim] > most))) {
      return false;
    }
  }
  return true;
}

void Operation::drop_absent_inputs() {
  while (!inputs.empty() && inputs.back().is_absent()) {
    inputs.pop_back();
  }
}

std::string text_of(const Operand& operand) {
  if (operand.is_absent()) {
    return "none";
  }
  const auto show = [](const auto& pair) { return list_text(pair); };
  return concat(
      type_name(operand.type), " ", list_text(operand.shape),
      operand.range.empty() ? "" : " within " + list_text(operand.range, show), " format ",
      static_cast<int>(operand.format),
      operand.tiles ? concat(" in tiles of format ", static_cast<int>(operand.tiles->format)) : "",
      operand.value ? constant_text(operand.type, *operand.value) : "");
}

std::string text_of(const std::vector<Operand>& operands) {
  return list_text(operands, [](const Operand& each) { return text_of(each); });
}

std::string text_of(const Attribute& attribute) {
  return std::visit(
      Overloaded{[](std::int64_t integer) { return concat(integer); },
                 [](Real real) { return concat(std::showpoint, std::bit_cast<float>(real.bits)); },
                 [](const std::string& text) { return concat('"', text, '"'); },
                 [](const auto& list) {
                   return list_text(list,
                                    [](const auto& each) { return text_of(Attribute(each)); });
                 }},
      attribute);
}

std::string text_of(const Attributes& attributes) {
  std::string text;
  for (const auto& [name, value] : attributes) {
    text += concat(text.empty() ? "" : ", ", name, " = ", text_of(value));
  }
  return "{" + text + "}";
}

}  // namespace acl_shim::offline::single_op
