// Conversions between double and each of PTX's floating-point formats.
#pragma once

#include <array>
#include <cstdint>

#include "gpusim/ptx/types.h"

namespace gpusim::ptx {

enum class Rounding : uint8_t { kNearest, kZero, kDown, kUp };

struct FloatMode {
  Rounding rounding = Rounding::kNearest;
  bool flush = false;     // .ftz
  bool saturate = false;  // .sat
  bool relu = false;
  bool finite = false;  // .satfinite

  bool only_rounds() const { return !flush && !saturate && !relu && !finite; }
};

// Exact. Reads one element from the low bits.
double decode_float(uint64_t bits, Type type, bool flush = false);
// Rounds once. Formats narrower than double get the GPU's one NaN.
uint64_t encode_float(double value, Type type, FloatMode mode = {});

// The value of each bit pattern: of bf16 for that type, and of f16 for any other.
using HalfTable = std::array<float, 1 << 16>;
const HalfTable& half_table(Type type);

}  // namespace gpusim::ptx
