#include "tests/ops/random/numbers.h"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <map>

namespace acl_test::random {
namespace {

int sign_position(const Type& type) { return static_cast<int>(8 * type.bytes) - 1; }

int bias(const Type& type) { return (1 << (sign_position(type) - type.fraction_bits - 1)) - 1; }

int exponent_of(const Type& type, Number value) {
  return std::max(std::ilogb(value), 1 - bias(type));
}

uint64_t infinity_bits(const Type& type) {
  return static_cast<uint64_t>(2 * bias(type) + 1) << type.fraction_bits;
}

}  // namespace

Number Type::spacing(Number value) const {
  return is_real() ? std::ldexp(1.0L, exponent_of(*this, value) - fraction_bits) : 1;
}

Number Type::floor(Number value) const {
  return std::min(std::floor(value / spacing(value)) * spacing(value), highest);
}

uint64_t Type::encode(Number value) const {
  if (!is_real()) {
    return value < 0 ? static_cast<int64_t>(value) : static_cast<uint64_t>(value);
  }
  const uint64_t sign = value < 0 ? uint64_t{1} << sign_position(*this) : 0;
  if (!std::isfinite(value)) {
    return sign | infinity_bits(*this) | (std::isnan(value) ? 1 : 0);
  }
  // A normal number's leading one adds 1 to the exponent field.
  const auto binade = static_cast<uint64_t>(exponent_of(*this, value) + bias(*this) - 1);
  const auto steps = static_cast<uint64_t>(std::fabs(value) / spacing(value));
  return sign | ((binade << fraction_bits) + steps);
}

Number Type::decode(uint64_t bits) const {
  const uint64_t sign = uint64_t{1} << sign_position(*this);
  if (!is_real()) {
    return lowest < 0 && (bits & sign) != 0 ? lowest + (bits - sign) : bits;
  }
  const uint64_t magnitude = bits & (sign - 1);
  const int binade = std::max(static_cast<int>(magnitude >> fraction_bits), 1) - 1;
  const uint64_t steps = magnitude - (static_cast<uint64_t>(binade) << fraction_bits);
  Number value = std::ldexp(static_cast<Number>(steps), binade + 1 - bias(*this) - fraction_bits);
  if (magnitude >= infinity_bits(*this)) {
    value = magnitude == infinity_bits(*this) ? INFINITY : NAN;
  }
  return (bits & sign) != 0 ? -value : value;
}

const Type& type_of(aclDataType type) {
  static const std::map<aclDataType, Type> types = {
      {ACL_FLOAT, {"FLOAT", 4, 23, -FLT_MAX, FLT_MAX}},
      {ACL_FLOAT16, {"FLOAT16", 2, 10, -65504, 65504}},
      {ACL_BF16, {"BF16", 2, 7, -0x1.fep127L, 0x1.fep127L}},
      {ACL_INT32, {"INT32", 4, 0, INT32_MIN, INT32_MAX}},
      {ACL_UINT32, {"UINT32", 4, 0, 0, UINT32_MAX}},
      {ACL_INT64, {"INT64", 8, 0, INT64_MIN, INT64_MAX}},
      {ACL_UINT64, {"UINT64", 8, 0, 0, UINT64_MAX}},
  };
  return types.at(type);
}

}  // namespace acl_test::random
