#include "tools/recorder/format/values.h"

#include <charconv>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>
#include <stdexcept>

namespace aclshim::format {
namespace {

double decode_half(std::uint16_t bits, int fraction_bits) {
  const int highest_exponent = (1 << (15 - fraction_bits)) - 1;
  const int exponent = (bits >> fraction_bits) & highest_exponent;
  const int fraction = bits & ((1 << fraction_bits) - 1);
  const int scale = std::max(exponent, 1) - highest_exponent / 2 - fraction_bits;
  double size = std::ldexp(exponent == 0 ? fraction : fraction + (1 << fraction_bits), scale);
  if (exponent == highest_exponent) {
    size = fraction == 0 ? HUGE_VAL : std::numeric_limits<double>::quiet_NaN();
  }
  return bits >> 15 != 0 ? -size : size;
}

template <typename T>
Json complex_to_json(const Scalar& scalar) {
  return Json::array({real_to_json(scalar.as<T>()), real_to_json(scalar.as<T>(1))});
}

Json scalar_value(const Scalar& scalar) {
  switch (scalar.type->id) {
    case ACL_BOOL: return scalar.as<std::uint8_t>() != 0;
    case ACL_INT8: return scalar.as<std::int8_t>();
    case ACL_INT16: return scalar.as<std::int16_t>();
    case ACL_INT32: return scalar.as<std::int32_t>();
    case ACL_INT64: return scalar.as<std::int64_t>();
    case ACL_FLOAT16: return real_to_json(decode_half(scalar.as<std::uint16_t>(), 10));
    case ACL_BF16: return real_to_json(decode_half(scalar.as<std::uint16_t>(), 7));
    case ACL_FLOAT: return real_to_json(scalar.as<float>());
    case ACL_DOUBLE: return real_to_json(scalar.as<double>());
    case ACL_COMPLEX64: return complex_to_json<float>(scalar);
    case ACL_COMPLEX128: return complex_to_json<double>(scalar);
    default: return scalar.as<std::uint64_t>();
  }
}

const ElementType& element_type_named(const Json& name) {
  const ElementType* type = find_element_type(name.get<std::string>());
  if (type == nullptr) {
    throw std::invalid_argument("the type " + name.dump() + " is not known");
  }
  return *type;
}

}  // namespace

Json real_to_json(double value) {
  if (std::isfinite(value)) {
    return value;
  }
  return std::isnan(value) ? "nan" : value > 0 ? "inf" : "-inf";
}

double real_from_json(const Json& json) {
  if (json == "nan") {
    return std::numeric_limits<double>::quiet_NaN();
  }
  return json == "inf" ? HUGE_VAL : json == "-inf" ? -HUGE_VAL : json.get<double>();
}

double real_from_bytes(aclDataType type, const std::byte* bytes) {
  if (type == ACL_FLOAT) {
    float value = 0;
    std::memcpy(&value, bytes, sizeof value);
    return value;
  }
  std::uint16_t bits = 0;
  std::memcpy(&bits, bytes, sizeof bits);
  return decode_half(bits, type == ACL_BF16 ? 7 : 10);
}

std::string bytes_to_hex(std::span<const std::byte> bytes) {
  constexpr char kHexDigits[] = "0123456789abcdef";
  std::string text;
  for (const std::byte byte : bytes) {
    text += kHexDigits[std::to_integer<int>(byte) / 16];
    text += kHexDigits[std::to_integer<int>(byte) % 16];
  }
  return text;
}

void bytes_from_hex(const std::string& text, std::span<std::byte> bytes) {
  bool valid = text.size() == 2 * bytes.size();
  for (std::size_t i = 0; valid && i < bytes.size(); ++i) {
    const char* digits = text.data() + 2 * i;
    std::uint8_t value = 0;
    valid = std::from_chars(digits, digits + 2, value, 16).ptr == digits + 2;
    bytes[i] = std::byte{value};
  }
  if (!valid) {
    throw std::invalid_argument("expected " + std::to_string(bytes.size()) + " bytes in hex");
  }
}

Json scalar_to_json(const Scalar& scalar) {
  return {{"dtype", scalar.type->name},
          {"value", scalar_value(scalar)},
          {"bytes", bytes_to_hex(std::span(scalar.bytes).first(scalar.type->stored_bytes()))}};
}

Scalar scalar_from_json(const Json& json) {
  Scalar scalar{&element_type_named(json.at("dtype"))};
  bytes_from_hex(json.at("bytes").get<std::string>(),
                 std::span(scalar.bytes).first(scalar.type->stored_bytes()));
  return scalar;
}

Json tensor_to_json(const std::string& name, const View& view) {
  Json tensor = {{"name", name}, {"dtype", view.type->stored_name}, {"shape", view.shape}};
  if (view.type->name != view.type->stored_name) {
    tensor["acl_dtype"] = view.type->name;
  }
  return tensor;
}

void add_placement(Json& tensor, const View& view, std::size_t buffer, Address start) {
  tensor["strides"] = view.strides;
  tensor["offset"] = view.offset;
  tensor["format"] = view.format;
  tensor["storage_shape"] = view.storage_shape;
  tensor["buffer"] = buffer;
  tensor["address"] = view.address - start;
}

View view_from_json(const Json& tensor) {
  View view;
  view.type = &element_type_named(tensor.at(tensor.contains("acl_dtype") ? "acl_dtype" : "dtype"));
  tensor.at("shape").get_to(view.shape);
  tensor.at("strides").get_to(view.strides);
  tensor.at("offset").get_to(view.offset);
  tensor.at("format").get_to(view.format);
  tensor.at("storage_shape").get_to(view.storage_shape);
  tensor.at("address").get_to(view.address);
  if (view.strides.size() != view.shape.size()) {
    throw std::invalid_argument("a tensor's shape and strides differ in length");
  }
  return view;
}

}  // namespace aclshim::format
