#include "tests/ascendc/operands.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <random>

#include "tests/support/buffers.h"

namespace acl_test {
namespace {

struct Format {
  explicit Format(aclDataType type)
      : bits(8 * static_cast<int>(aclDataTypeSize(type))),
        fraction_bits(type == ACL_FLOAT     ? 23
                      : type == ACL_FLOAT16 ? 10
                                            : 7),
        bias(type == ACL_FLOAT16 ? 15 : 127),
        is_unsigned(type == ACL_UINT8 || type == ACL_UINT16 || type == ACL_UINT32 ||
                    type == ACL_UINT64) {}

  int bits;
  int fraction_bits;
  int bias;
  bool is_unsigned;
};

Number decode(uint64_t word, aclDataType type) {
  const Format format(type);
  const bool has_sign = (word >> (format.bits - 1)) != 0;
  if (!is_float_type(type)) {
    return word - (has_sign && !format.is_unsigned ? std::ldexp(1.0L, format.bits) : 0);
  }
  const uint64_t one = uint64_t{1} << format.fraction_bits;
  const uint64_t fraction = word % one;
  const int exponent = static_cast<int>(word / one) & (2 * format.bias + 1);
  Number size = std::ldexp(static_cast<Number>(fraction + (exponent > 0 ? one : 0)),
                           std::max(exponent, 1) - format.bias - format.fraction_bits);
  if (exponent > 2 * format.bias) {
    size = fraction == 0 ? INFINITY : NAN;
  }
  return has_sign ? -size : size;
}

// A float's bits rise with its size, so they can be searched for.
uint64_t encode(Number value, aclDataType type) {
  if (!is_float_type(type)) {
    return value < 0 ? static_cast<int64_t>(value) : static_cast<uint64_t>(value);
  }
  const uint64_t sign = uint64_t{1} << (Format(type).bits - 1);
  uint64_t word = 0;
  for (uint64_t bit = sign / 2; bit > 0; bit /= 2) {
    word |= std::isnan(value) || decode(word | bit, type) <= std::fabs(value) ? bit : 0;
  }
  return word | (std::signbit(value) ? sign : 0);
}

Number read_number(const std::vector<uint8_t>& memory, Operand operand, aclDataType type,
                   int index) {
  const size_t size = aclDataTypeSize(type);
  uint64_t word = 0;
  std::memcpy(&word, &memory.at(operand * kOperandBytes + index * size), size);
  return decode(word, type);
}

}  // namespace

bool is_float_type(aclDataType type) {
  return type == ACL_FLOAT || type == ACL_FLOAT16 || type == ACL_BF16;
}

Number spacing_at(Number value, aclDataType type) {
  const Format format(type);
  const int exponent = std::clamp(std::ilogb(value), 1 - format.bias, format.bias);
  return is_float_type(type) ? std::ldexp(1.0L, exponent - format.fraction_bits) : 1;
}

Number round_to_multiple(Number value, Number spacing, Rounding mode) {
  const Number units = value / spacing;
  switch (mode) {
    case Rounding::kDown: return std::floor(units) * spacing;
    case Rounding::kUp: return std::ceil(units) * spacing;
    case Rounding::kAway: return std::round(units) * spacing;
    case Rounding::kToZero: return std::trunc(units) * spacing;
    case Rounding::kOdd:
      return (std::fmod(std::floor(units), 2) != 0 ? std::floor(units) : std::ceil(units)) *
             spacing;
    default: return std::nearbyint(units) * spacing;
  }
}

Number round_to_type(Number value, aclDataType type, Rounding mode) {
  const Format format(type);
  const Number rounded = round_to_multiple(value, spacing_at(value, type), mode);
  if (!is_float_type(type)) {
    const Number limit = std::ldexp(1.0L, format.bits - (format.is_unsigned ? 0 : 1));
    return std::isnan(value) ? 0 : std::clamp(rounded, format.is_unsigned ? 0 : -limit, limit - 1);
  }
  const Number largest = std::ldexp(2 - std::ldexp(1.0L, -format.fraction_bits), format.bias);
  if (!std::isfinite(value) || std::fabs(rounded) <= largest) {
    return rounded;
  }
  const bool stays_finite = mode == Rounding::kToZero || mode == Rounding::kOdd ||
                            mode == (value > 0 ? Rounding::kDown : Rounding::kUp);
  return std::copysign(stays_finite ? largest : INFINITY, value);
}

bool same_number(Number a, Number b) { return a == b || (std::isnan(a) && std::isnan(b)); }

void CallTest::set(Operand operand, aclDataType type, int index, Number value) {
  const size_t size = aclDataTypeSize(type);
  const uint64_t word = encode(round_to_type(value, type), type);
  std::memcpy(&memory_.at(operand * kOperandBytes + index * size), &word, size);
}

Number CallTest::get(Operand operand, aclDataType type, int index) const {
  return read_number(memory_, operand, type, index);
}

Number CallTest::before(Operand operand, aclDataType type, int index) const {
  return read_number(before_, operand, type, index);
}

void CallTest::fill(Operand operand, aclDataType type, Number low, Number high) {
  std::mt19937 random(operand);
  for (size_t i = 0; i < kOperandBytes / aclDataTypeSize(type); ++i) {
    set(operand, type, static_cast<int>(i), low + (high - low) * std::ldexp(random(), -32));
  }
}

void CallTest::run(VectorCall call, aclDataType type, CallOptions options) {
  const DeviceBuffer device(before_ = memory_);
  launch_call(call, type, device.data(), options, stream_);
  synchronize();
  memory_ = device.download<uint8_t>();
}

void CallTest::run_cast(aclDataType to, aclDataType from, CallOptions options) {
  const DeviceBuffer device(before_ = memory_);
  ASSERT_TRUE(launch_cast(to, from, device.data(), options, stream_));
  synchronize();
  memory_ = device.download<uint8_t>();
}

bool CallTest::unchanged(Operand operand, int from_byte) const {
  const auto begin = memory_.begin() + operand * kOperandBytes;
  return std::equal(begin + from_byte, begin + kOperandBytes,
                    before_.begin() + operand * kOperandBytes + from_byte);
}

}  // namespace acl_test
