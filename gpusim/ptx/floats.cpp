#include "gpusim/ptx/floats.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace gpusim::ptx {
namespace {

constexpr int kDoubleFractionBits = 52;
constexpr int kDoubleBias = 1023;

struct Format {
  int fraction_bits;
  int exponent_bits;

  uint64_t sign() const { return uint64_t{1} << (fraction_bits + exponent_bits); }
  uint64_t infinity() const { return low_bits(exponent_bits) << fraction_bits; }
  int least_exponent() const { return 2 - (1 << (exponent_bits - 1)); }
};

Format format_of(Type type) {
  if (type.bits == 16) {
    return type.kind == Type::kBfloat ? Format{7, 8} : Format{10, 5};
  }
  return type.bits == 32 ? Format{23, 8} : Format{52, 11};
}

uint64_t flushed(uint64_t bits, Format format) {
  return (bits & format.infinity()) == 0 ? bits & format.sign() : bits;
}

// `value` is finite, and not zero.
uint64_t round_magnitude(double value, Format format, Rounding rounding) {
  const auto bits = std::bit_cast<uint64_t>(std::fabs(value));
  const int exponent = static_cast<int>(bits >> kDoubleFractionBits) - kDoubleBias;
  const uint64_t significand = (bits & low_bits(kDoubleFractionBits)) | uint64_t{1}
                                                                            << kDoubleFractionBits;
  const int scale = std::max(exponent, format.least_exponent());
  const int dropped = std::min(kDoubleFractionBits - format.fraction_bits + scale - exponent, 63);
  const bool nearest = rounding == Rounding::kNearest;
  const bool away = rounding == (value < 0 ? Rounding::kDown : Rounding::kUp);
  uint64_t nudge = away ? low_bits(dropped) : 0;
  if (nearest) {
    nudge = low_bits(dropped - 1) + (significand >> dropped & 1);
  }
  // The significand's leading bit, and any carry, add to the exponent field.
  const uint64_t magnitude =
      (static_cast<uint64_t>(scale - format.least_exponent()) << format.fraction_bits) +
      ((significand + nudge) >> dropped);
  return std::min(magnitude, format.infinity() - (nearest || away ? 0 : 1));
}

}  // namespace

double decode_float(uint64_t bits, Type type, bool flush) {
  const Format format = format_of(type);
  if (flush) {
    bits = flushed(bits, format);
  }
  if (type.bits == 64) {
    return std::bit_cast<double>(bits);
  }
  if (format.exponent_bits == 8) {
    return std::bit_cast<float>(static_cast<uint32_t>(bits << (32 - type.bits)));
  }
  // A half's bits, moved into a double, differ from its value by the two exponent biases.
  const uint64_t magnitude = bits & (format.sign() - 1);
  double value = 0;
  if (magnitude >= format.infinity()) {
    value = magnitude == format.infinity() ? INFINITY : NAN;
  } else if (magnitude >> format.fraction_bits == 0) {
    value = static_cast<double>(magnitude) * 0x1p-24;
  } else {
    value = std::bit_cast<double>(magnitude << 42) * 0x1p1008;
  }
  return std::bit_cast<double>(std::bit_cast<uint64_t>(value) | (bits & format.sign()) << 48);
}

uint64_t encode_float(double value, Type type, FloatMode mode) {
  if (mode.saturate) {
    value = value > 0 ? std::min(value, 1.0) : 0.0;
  } else if (mode.relu && value <= 0) {
    value = 0;
  }
  const Format format = format_of(type);
  uint64_t bits = std::bit_cast<uint64_t>(value);
  if (type.bits != 64) {
    if (std::isnan(value)) {
      return format.sign() - 1;
    }
    bits = std::isinf(value) ? format.infinity() : 0;
    if (std::isfinite(value) && value != 0) {
      bits = round_magnitude(value, format, mode.rounding);
    }
    bits = std::min(bits, format.infinity() - (mode.finite ? 1 : 0));
    bits |= std::signbit(value) ? format.sign() : 0;
  }
  return mode.flush ? flushed(bits, format) : bits;
}

const HalfTable& half_table(Type type) {
  static const auto* const tables = [] {
    auto* result = new HalfTable[2];
    for (size_t bits = 0; bits < result[0].size(); ++bits) {
      result[0][bits] = static_cast<float>(decode_float(bits, kF16));
      result[1][bits] = static_cast<float>(decode_float(bits, {Type::kBfloat, 16}));
    }
    return result;
  }();
  return tables[type.kind == Type::kBfloat ? 1 : 0];
}

}  // namespace gpusim::ptx
