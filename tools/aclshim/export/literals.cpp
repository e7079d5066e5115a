#include "tools/aclshim/export/literals.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cctype>
#include <cmath>
#include <nlohmann/json.hpp>

namespace aclshim {
namespace {

template <typename Real>
std::string spell_real(Real value, const char* suffix) {
  if (!std::isfinite(value)) {
    return std::isnan(value) ? "NAN" : value > 0 ? "INFINITY" : "-INFINITY";
  }
  const std::string digits = fmt::to_string(value);
  return digits + (digits.find_first_of(".e") == std::string::npos ? ".0" : "") + suffix;
}

}  // namespace

std::string integer_literal(int64_t value) {
  return value == INT64_MIN ? "INT64_MIN" : fmt::to_string(value);
}

std::string sizes_literal(const std::vector<int64_t>& sizes) {
  std::vector<std::string> each(sizes.size());
  std::transform(sizes.begin(), sizes.end(), each.begin(), integer_literal);
  return fmt::format("{{{}}}", fmt::join(each, ", "));
}

std::string real_literal(double value) { return spell_real(value, ""); }
std::string real_literal(float value) { return spell_real(value, "F"); }

std::string text_literal(std::string_view text) {
  std::string literal = "\"";
  for (const unsigned char c : text) {
    // A question mark may start a trigraph. An octal escape ends after three digits.
    const bool is_plain = c >= ' ' && c <= '~' && c != '"' && c != '\\' && c != '?';
    literal += is_plain ? std::string(1, static_cast<char>(c)) : fmt::format("\\{:03o}", int{c});
  }
  return literal + '"';
}

std::string scalar_literal(const format::Scalar& scalar) {
  const format::ElementType& type = *scalar.type;
  const format::Json value = format::scalar_to_json(scalar).at("value");
  if (type.id == ACL_FLOAT && value.is_number()) {
    return real_literal(scalar.as<float>());
  }
  if (type.id == ACL_DOUBLE && value.is_number()) {
    return real_literal(scalar.as<double>());
  }
  if (type.name.starts_with("int") && type.bits >= 8) {
    return fmt::format("int{}_t{{{}}}", type.bits, integer_literal(value.get<int64_t>()));
  }
  const auto [low, high] = std::bit_cast<std::array<uint64_t, 2>>(scalar.bytes);
  const std::string bits = type.bits > 64
                               ? fmt::format("std::array<uint64_t, 2>{{{:#x}, {:#x}}}", low, high)
                               : fmt::format("uint{}_t{{{:#x}}}", type.stored_bytes() * 8, low);
  return fmt::format("{} /* {} */", bits, value.dump());
}

std::string type_enumerator(int32_t type) {
  const format::ElementType* known = format::find_element_type(static_cast<aclDataType>(type));
  switch (type) {
    case ACL_DT_UNDEFINED: return "ACL_DT_UNDEFINED";
    case ACL_FLOAT: return "ACL_FLOAT";
    case ACL_DOUBLE: return "ACL_DOUBLE";
    case ACL_BF16: return "ACL_BF16";
    default: break;
  }
  if (known == nullptr) {
    return fmt::format("static_cast<aclDataType>({})", type);
  }
  std::string name(known->name);
  std::transform(name.begin(), name.end(), name.begin(),
                 [](unsigned char c) { return std::toupper(c); });
  return "ACL_" + name;
}

std::string format_enumerator(int32_t layout) {
  switch (layout) {
    case ACL_FORMAT_ND: return "ACL_FORMAT_ND";
    case ACL_FORMAT_NCHW: return "ACL_FORMAT_NCHW";
    case ACL_FORMAT_NHWC: return "ACL_FORMAT_NHWC";
    case ACL_FORMAT_NCDHW: return "ACL_FORMAT_NCDHW";
    case ACL_FORMAT_NCL: return "ACL_FORMAT_NCL";
    default: return fmt::format("static_cast<aclFormat>({})", layout);
  }
}

}  // namespace aclshim
