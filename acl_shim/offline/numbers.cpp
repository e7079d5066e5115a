#include "acl_shim/offline/numbers.h"

#include <cmath>
#include <cstring>
#include <optional>

#include "acl_shim/ops/checks.h"
#include "acl_shim/ops/promotion.h"

namespace acl_shim::offline {
namespace {

std::int64_t whole(double value) {
  if (!(value >= -0x1p63 && value < 0x1p63)) {
    ops::refuse("a size is ", value, "; expected one that 64 bits hold");
  }
  return static_cast<std::int64_t>(value);
}

std::optional<Number> of_one(std::string_view function, const Number& operand) {
  const double real = real_of(operand);
  if (function == "sqrt" || function == "float32") {
    return function == "sqrt" ? std::sqrt(real) : double{static_cast<float>(real)};
  }
  if (function != "floor" && function != "ceil" && function != "trunc") {
    return std::nullopt;
  }
  if (std::holds_alternative<std::int64_t>(operand)) {
    return operand;
  }
  return whole(function == "floor"  ? std::floor(real)
               : function == "ceil" ? std::ceil(real)
                                    : real);
}

std::optional<Number> arithmetic(std::string_view function, double a, double b) {
  if (function == "add" || function == "sub") {
    return function == "add" ? a + b : a - b;
  }
  if (function == "mul") {
    return a * b;
  }
  return function == "floordiv" ? std::optional(std::floor(a / b)) : std::nullopt;
}

std::optional<Number> arithmetic(std::string_view function, std::int64_t a, std::int64_t b) {
  std::int64_t result = 0;
  bool fails = false;
  if (function == "add") {
    fails = __builtin_add_overflow(a, b, &result);
  } else if (function == "sub") {
    fails = __builtin_sub_overflow(a, b, &result);
  } else if (function == "mul") {
    fails = __builtin_mul_overflow(a, b, &result);
  } else if (function == "floordiv") {
    fails = b == 0 || (b == -1 && a == INT64_MIN);
    result = fails ? 0 : a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
  } else {
    return std::nullopt;
  }
  if (fails) {
    ops::refuse(function, " of ", a, " and ", b, " has no 64-bit result");
  }
  return result;
}

template <typename T>
std::optional<Number> of_two(std::string_view function, T a, T b) {
  if (function == "min" || function == "max") {
    return function == "min" ? std::min(a, b) : std::max(a, b);
  }
  if (function == "eq" || function == "lt") {
    return std::int64_t{function == "eq" ? a == b : a < b};
  }
  if (function == "div") {
    return static_cast<double>(a) / static_cast<double>(b);
  }
  return arithmetic(function, a, b);
}

}  // namespace

double real_of(const Number& number) {
  return std::visit([](auto value) { return static_cast<double>(value); }, number);
}

std::int64_t integer_of(const Number& number) {
  if (const double* real = std::get_if<double>(&number)) {
    ops::refuse("a number is the real ", *real, "; expected an integer");
  }
  return std::get<std::int64_t>(number);
}

ops::Scalar scalar_of(const Number& number) {
  ops::Scalar scalar{.type = std::holds_alternative<double>(number) ? ACL_DOUBLE : ACL_INT64};
  std::visit([&](auto value) { std::memcpy(scalar.bytes.data(), &value, sizeof value); }, number);
  return scalar;
}

Number read_element(aclDataType type, const std::byte* element) {
  ops::Scalar scalar{.name = "an element", .type = type};
  ops::check_type(scalar.name, type, ops::Types::kReals);
  std::memcpy(scalar.bytes.data(), element, element_size(type));
  if (ops::kind_of(type) == ops::TypeKind::kFloat) {
    return ops::real_value(scalar);
  }
  std::int64_t integer = 0;
  std::memcpy(&integer, ops::element_of(scalar, ACL_INT64).bytes.data(), sizeof integer);
  return integer;
}

Number evaluate(std::string_view function, std::span<const Number> operands) {
  std::optional<Number> result;
  if (operands.size() == 1) {
    result = of_one(function, operands[0]);
  } else if (operands.size() == 2) {
    const auto* a = std::get_if<std::int64_t>(&operands.front());
    const auto* b = std::get_if<std::int64_t>(&operands.back());
    result = a != nullptr && b != nullptr
                 ? of_two(function, *a, *b)
                 : of_two(function, real_of(operands[0]), real_of(operands[1]));
  } else if (operands.size() == 3 && function == "where") {
    result = operands[real_of(operands[0]) != 0 ? 1 : 2];
  }
  if (!result) {
    ops::refuse("there is no function \"", function, "\" of ", operands.size(), " numbers");
  }
  return *result;
}

}  // namespace acl_shim::offline
