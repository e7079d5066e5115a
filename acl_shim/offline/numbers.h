// The arithmetic on shapes that a model leaves to the host.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <variant>

#include "acl_shim/ops/operands.h"

namespace acl_shim::offline {

using Number = std::variant<std::int64_t, double>;

double real_of(const Number& number);
// Fails if it is real.
std::int64_t integer_of(const Number& number);
ops::Scalar scalar_of(const Number& number);
Number read_element(aclDataType type, const std::byte* element);

// docs/reference/model-format.md lists the functions.
Number evaluate(std::string_view function, std::span<const Number> operands);

}  // namespace acl_shim::offline
