// Moves and conversions.
#include <algorithm>
#include <cmath>

#include "gpusim/ptx/lanewise.h"

namespace gpusim::ptx {
namespace {

// mov's element `index` of a whole that may span two rows.
struct Piece {
  Piece(const Instruction& instruction, int index)
      : bits(8 * instruction.type.bytes() / instruction.count),
        row(index * bits / 64 * kWarpSize),
        shift(index * bits % 64) {}
  uint32_t bits;
  uint32_t row;
  uint32_t shift;
};

void pack(Warp& warp, const Instruction& instruction, Mask lanes) {
  for (int index = 0; index < instruction.count; ++index) {
    const Piece piece(instruction, index);
    const Word* part = warp.read(instruction.in[index]);
    Word* whole = warp.write(instruction.out[0]) + piece.row;
    const Word earlier = low_bits(piece.shift);
    write_lanes(whole, lanes,
                [&](int lane) { return (whole[lane] & earlier) | part[lane] << piece.shift; });
  }
}

void unpack(Warp& warp, const Instruction& instruction, Mask lanes) {
  for (int index = 0; index < instruction.count; ++index) {
    const Piece piece(instruction, index);
    const Word* whole = warp.read(instruction.in[0]) + piece.row;
    write_lanes(warp.write(instruction.out[index]), lanes,
                [&](int lane) { return whole[lane] >> piece.shift; });
  }
}

void move_predicate(Warp& warp, const Instruction& instruction, Mask lanes) {
  warp.write_predicate(instruction.out[0], lanes, warp.read_predicate(instruction.in[0]));
}

Handler decode_mov(Decoder& decoder, Instruction& instruction) {
  const Type type = instruction.type = decoder.take_type();
  const Argument& to = decoder.argument(0);
  const Argument& from = decoder.argument(1);
  instruction.count = static_cast<uint8_t>(std::max(to.size(), from.size()));
  if (instruction.count > instruction.out.size() || std::min(to.size(), from.size()) != 1 ||
      (instruction.count == 1 && type.bytes() > sizeof(Word))) {
    return nullptr;
  }
  for (size_t index = 0; index < to.size(); ++index) {
    instruction.out[index] = decoder.destination(to[index]);
  }
  if (instruction.count == 1 && decoder.bind_computed(instruction, from)) {
    return instruction.run;
  }
  for (size_t index = 0; index < from.size(); ++index) {
    instruction.in[index] = decoder.source(from[index], type);
  }
  if (instruction.count > 1) {
    return to.size() > 1 ? unpack : pack;
  }
  return type == kPredicate ? move_predicate : lanewise([](Word a) { return a; });
}

Handler decode_cvta(Decoder& decoder, Instruction& instruction) {
  const bool to_space = decoder.take("to");
  const Word window = window_of(decoder.take_space());
  decoder.bind(instruction, decoder.take_type());
  instruction.in[1] = decoder.constant(to_space ? 0 - window : window);
  return add_words;
}

void is_in_space(Warp& warp, const Instruction& instruction, Mask lanes) {
  const Mask result = lanes_where(lanes, [&](int lane) {
    return space_of(warp.read(instruction.in[0])[lane]) == instruction.space;
  });
  warp.write_predicate(instruction.out[0], lanes, result);
}

__int128_t value_of(Word word, Type type) {
  return type.is_signed() ? __int128_t{static_cast<int64_t>(extend(word, type))}
                          : __int128_t{extend(word, type)};
}

Word clamp_to(__int128_t value, Type type) {
  const __int128_t most = low_bits(type.bits - (type.is_signed() ? 1 : 0));
  return static_cast<Word>(std::clamp<__int128_t>(value, type.is_signed() ? -most - 1 : 0, most));
}

double round_to_integer(double value, Rounding rounding) {
  switch (rounding) {
    case Rounding::kNearest: return std::nearbyint(value);
    case Rounding::kZero: return std::trunc(value);
    case Rounding::kDown: return std::floor(value);
    default: return std::ceil(value);
  }
}

// In conversions .ftz concerns only single precision.
double read_float(const Instruction& self, Word word) {
  return decode_float(word, self.source_type, self.float_mode.flush && self.source_type == kF32);
}

Word float_to_integer(const Instruction& self, Word word) {
  const double value = round_to_integer(read_float(self, word), self.float_mode.rounding);
  if (std::isnan(value)) {
    const bool top_bit = self.source_type == kF64 || self.type.bits == 64;
    return top_bit ? extend(Word{1} << (self.type.bits - 1), self.type) : 0;
  }
  if (std::fabs(value) < 0x1p63) {
    return clamp_to(static_cast<int64_t>(value), self.type);
  }
  return clamp_to(static_cast<__int128_t>(std::clamp(value, -0x1p65, 0x1p65)), self.type);
}

Word integer_to_float(const Instruction& self, Word word) {
  Word value = extend(word, self.source_type);
  // Bits that a double would round away become one sticky bit, so that only one rounding counts.
  constexpr Word kDropped = 0x7FF;
  const __int128_t exact = value_of(word, self.source_type);
  if (self.type != kF64 && (exact >> 53 != 0 && exact >> 53 != -1) && (value & kDropped) != 0) {
    value = (value & ~kDropped) | (kDropped + 1);
  }
  return encode_float(self.source_type.is_signed()
                          ? static_cast<double>(static_cast<int64_t>(value))
                          : static_cast<double>(value),
                      self.type, self.float_mode);
}

Word float_to_float(const Instruction& self, Word word) {
  const double value = read_float(self, word);
  FloatMode mode = self.float_mode;
  mode.flush = mode.flush && self.type == kF32;
  return encode_float(self.flag ? round_to_integer(value, mode.rounding) : value, self.type, mode);
}

Word floats_to_pair(const Instruction& self, Word high, Word low) {
  return float_to_float(self, high) << 16 | float_to_float(self, low);
}

Word saturate_integer(const Instruction& self, Word word) {
  return clamp_to(value_of(word, self.source_type), self.type);
}

void integer_to_integer(Warp& warp, const Instruction& instruction, Mask lanes) {
  const Word* from = warp.read(instruction.in[0]);
  // Widening keeps the source's value, and the destination's type says how that is extended.
  const Type source = instruction.source_type;
  const Type type = instruction.type;
  write_lanes(warp.write(instruction.out[0]), lanes,
              [&](int lane) { return extend(extend(from[lane], source), type); });
}

float widen_half(uint16_t half) {
  const uint32_t magnitude = half & 0x7FFFU;
  const uint32_t special = magnitude >= 0x7C00 ? 0x7F800000 : 0;
  // Giving a subnormal the least normal exponent adds 2^-14, which is then taken away.
  const uint32_t rebiased = (magnitude << 13) + ((magnitude < 0x400 ? 113U : 112U) << 23);
  const float value = std::bit_cast<float>(rebiased | special) - (magnitude < 0x400 ? 0x1p-14F : 0);
  return std::bit_cast<float>(std::bit_cast<uint32_t>(value) | (half & 0x8000U) << 16);
}

uint32_t narrow_to_half(float value) {
  const uint32_t bits = std::bit_cast<uint32_t>(value) & 0x7FFFFFFF;
  // Adding 0.5 makes the host round at a subnormal half's last place.
  const uint32_t subnormal = std::bit_cast<uint32_t>(std::fabs(value) + 0.5F) - 0x3F000000;
  const uint32_t normal = (bits - (112U << 23) + 0xFFF + (bits >> 13 & 1)) >> 13;
  const uint32_t magnitude = bits < 113U << 23 ? subnormal : std::min(normal, 0x7C00U);
  return std::isnan(value) ? 0x7FFF : magnitude | (std::bit_cast<uint32_t>(value) >> 16 & 0x8000);
}

// The conversions that inner loops are made of, when they round to nearest and no more.
Handler fast_conversion(Type to, Type from) {
  if (to == kF32 && from == kF16) {
    return lanewise([](uint16_t a) { return widen_half(a); });
  }
  if (to == kF16 && from == kF32) {
    return lanewise([](float a) { return narrow_to_half(a); });
  }
  if (to == kF32 && from == kF64) {
    return lanewise([](double a) { return static_cast<float>(a); });
  }
  if (to == kF64 && from == kF32) {
    return lanewise([](float a) { return double{a}; });
  }
  if (from.is_float()) {
    return nullptr;
  }
  return for_integer(from, [&]<class T>(T) -> Handler {
    if (to == kF32) {
      return lanewise([](T a) { return static_cast<float>(a); });
    }
    if (to == kF64) {
      return lanewise([](T a) { return static_cast<double>(a); });
    }
    return to.bits == 64 ? lanewise([](T a) { return a; }) : nullptr;
  });
}

Handler decode_cvt(Decoder& decoder, Instruction& instruction) {
  const Type to = instruction.type = decoder.take_type();
  const Type from = instruction.source_type = decoder.take_type();
  instruction.float_mode = decoder.take_float_mode();
  if (const auto rounding = decoder.take_one_of({"rni", "rzi", "rmi", "rpi"})) {
    instruction.float_mode.rounding = static_cast<Rounding>(*rounding);
    instruction.flag = true;
  }
  decoder.bind(instruction, from);
  const FloatMode mode = instruction.float_mode;
  if (const Handler fast = fast_conversion(to, from); fast != nullptr && mode.only_rounds() &&
                                                      mode.rounding == Rounding::kNearest &&
                                                      !instruction.flag) {
    return fast;
  }
  if (from.is_float() && to.elements == 2) {
    return on_words<floats_to_pair>;
  }
  if (from.is_float()) {
    return to.is_float() ? on_words<float_to_float> : on_words<float_to_integer>;
  }
  if (to.is_float()) {
    return with_rounding(instruction, on_words<integer_to_float>);
  }
  return mode.saturate ? on_words<saturate_integer> : integer_to_integer;
}

}  // namespace

void read_local_address(Warp& warp, const Instruction& instruction, Mask lanes) {
  const Word address = warp.frame_address() + instruction.offset;
  write_lanes(warp.write(instruction.out[0]), lanes, [&](int) { return address; });
}

Handler decode_move(Decoder& decoder, Instruction& instruction) {
  if (decoder.is("mov")) {
    return decode_mov(decoder, instruction);
  }
  if (decoder.is("cvt")) {
    return decode_cvt(decoder, instruction);
  }
  if (decoder.is("cvta")) {
    return decode_cvta(decoder, instruction);
  }
  if (decoder.is("isspacep")) {
    instruction.space = decoder.take_space();
    decoder.bind(instruction, kB64);
    // Constants are kept in global memory here, so the two cannot be told apart.
    return instruction.space == Space::kConst ? nullptr : is_in_space;
  }
  return nullptr;
}

}  // namespace gpusim::ptx
