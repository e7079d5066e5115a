// Integer arithmetic.
#include <algorithm>
#include <limits>

#include "gpusim/ptx/lanewise.h"

namespace gpusim::ptx {
namespace {

template <class T>
using Wide = std::conditional_t<sizeof(T) == 8,
                                std::conditional_t<std::is_signed_v<T>, __int128_t, __uint128_t>,
                                std::conditional_t<std::is_signed_v<T>, int64_t, uint64_t>>;

template <class T>
uint64_t high_product(T a, T b) {
  return static_cast<uint64_t>(Wide<T>{a} * b >> (8 * sizeof(T)));
}

int32_t saturated(int64_t value) {
  return static_cast<int32_t>(std::clamp<int64_t>(value, INT32_MIN, INT32_MAX));
}

enum CarryMode : uint8_t { kCarryIn = 1, kCarryOut = 2, kSubtract = 4, kLow = 8, kHigh = 16 };

void add_with_carry(Warp& warp, const Instruction& instruction, Mask lanes) {
  const Type type = instruction.type;
  const auto has = [&](CarryMode bit) { return (instruction.mode & bit) != 0; };
  for_each_lane(lanes, [&](int lane) {
    uint64_t a = extend(warp.read(instruction.in[0])[lane], type);
    uint64_t b = extend(warp.read(instruction.in[1])[lane], type);
    if (has(kLow) || has(kHigh)) {
      const __uint128_t product =
          type.is_signed() ? __int128_t{static_cast<int64_t>(a)} * static_cast<int64_t>(b)
                           : __uint128_t{a} * b;
      a = static_cast<uint64_t>(product >> (has(kHigh) ? type.bits : 0));
      b = warp.read(instruction.in[2])[lane];
    }
    const __uint128_t left = a & low_bits(type.bits);
    const __uint128_t right = __uint128_t{b & low_bits(type.bits)} +
                              (has(kCarryIn) && has_lane(warp.carry(), lane) ? 1 : 0);
    const __uint128_t result = has(kSubtract) ? left - right : left + right;
    warp.write(instruction.out[0])[lane] = static_cast<uint64_t>(result);
    if (has(kCarryOut)) {
      const auto carry = static_cast<Mask>(result >> type.bits & 1);
      warp.carry() = (warp.carry() & ~(1U << lane)) | carry << lane;
    }
  });
}

Handler decode_carry(Decoder& decoder, Instruction& instruction, bool carry_out) {
  const std::string_view opcode = decoder.opcode();
  instruction.mode = (opcode.ends_with('c') ? kCarryIn : 0) | (carry_out ? kCarryOut : 0) |
                     (opcode.starts_with("sub") ? kSubtract : 0);
  if (opcode.starts_with("mad")) {
    instruction.mode |= decoder.require_one_of({"lo", "hi"}) == 0 ? kLow : kHigh;
  }
  return add_with_carry;
}

// bind() makes a missing third source zero, so mul is mad.
Handler decode_multiply(Decoder& decoder, Type type) {
  switch (decoder.require_one_of({"lo", "hi", "wide"})) {
    case 0: return lanewise([](uint64_t a, uint64_t b, uint64_t c) { return a * b + c; });
    case 1:
      if (type == kS32 && decoder.take("sat")) {
        return lanewise(
            [](int32_t a, int32_t b, int32_t c) { return saturated((int64_t{a} * b >> 32) + c); });
      }
      return for_integer(type, []<class T>(T) {
        return lanewise([](T a, T b, uint64_t c) { return high_product(a, b) + c; });
      });
    default:
      return for_integer(type, []<class T>(T) {
        return lanewise([](T a, T b, uint64_t c) { return to_word(a) * to_word(b) + c; });
      });
  }
}

// `flag` is .hi.
Word multiply24(const Instruction& self, Word a, Word b, Word c) {
  const Type narrow{self.type.kind, 24};
  return (extend(a, narrow) * extend(b, narrow) >> (self.flag ? 16 : 0)) + c;
}

// PTX leaves division by zero unspecified, and compilers do hoist divisions above their guards.
template <class T>
T quotient(T a, T b) {
  if (b == 0) {
    return static_cast<T>(-1);
  }
  return std::is_signed_v<T> && b == static_cast<T>(-1) ? static_cast<T>(0 - to_word(a)) : a / b;
}

template <class T>
uint64_t remainder_of(T a, T b) {
  return b == 0 ? ~uint64_t{0} : to_word(a) - to_word(quotient(a, b)) * to_word(b);
}

// add, min and max on pairs of 16-bit integers, and min and max with .relu.
Word compute_packed(const Instruction& self, Word a, Word b) {
  Word packed = 0;
  for (int shift = 0; shift < self.type.bits * self.type.elements; shift += self.type.bits) {
    const auto x = static_cast<int64_t>(extend(a >> shift, self.type));
    const auto y = static_cast<int64_t>(extend(b >> shift, self.type));
    const int64_t result = std::array{x + y, std::min(x, y), std::max(x, y)}.at(self.mode);
    packed |= (self.flag && result < 0 ? 0 : result & low_bits(self.type.bits)) << shift;
  }
  return packed;
}

// `count` is the number of terms, and `flag` is .hi.
Word dot_product(const Instruction& self, Word a, Word b, Word sum) {
  const Type a_type{self.type.kind, static_cast<uint8_t>(32 / self.count)};
  for (int index = 0; index < self.count; ++index) {
    sum += extend(a >> (index * a_type.bits), a_type) *
           extend(b >> (8 * index + (self.flag ? 16 : 0)), {self.source_type.kind, 8});
  }
  return sum;
}

Handler decode_add(Decoder& decoder, Type type) {
  const bool saturate = type == kS32 && decoder.take("sat");
  if (decoder.is("add")) {
    return saturate ? lanewise([](int32_t a, int32_t b) { return saturated(int64_t{a} + b); })
                    : add_words;
  }
  return saturate ? lanewise([](int32_t a, int32_t b) { return saturated(int64_t{a} - b); })
                  : lanewise([](uint64_t a, uint64_t b) { return a - b; });
}

Handler decode_by_type(std::string_view opcode, Type type) {
  return for_integer(type, [&]<class T>(T) {
    const auto distance = [](T a, T b, Word c) {
      return to_word(std::max(a, b)) - to_word(std::min(a, b)) + c;
    };
    return by_name(opcode, {{"div", lanewise([](T a, T b) { return quotient(a, b); })},
                            {"rem", lanewise([](T a, T b) { return remainder_of(a, b); })},
                            {"min", lanewise([](T a, T b) { return std::min(a, b); })},
                            {"max", lanewise([](T a, T b) { return std::max(a, b); })},
                            {"sad", lanewise(distance)},
                            {"abs", lanewise(distance)}});  // with zeros for the other sources
  });
}

}  // namespace

void add_words(Warp& warp, const Instruction& instruction, Mask lanes) {
  lanewise([](uint64_t a, uint64_t b) { return a + b; })(warp, instruction, lanes);
}

Handler decode_integer_arithmetic(Decoder& decoder, Instruction& instruction) {
  if (!decoder.is("add", "sub", "mul", "mad", "addc", "subc", "madc", "mul24", "mad24", "div",
                  "rem", "min", "max", "abs", "sad", "neg", "dp4a", "dp2a")) {
    return nullptr;
  }
  const Type type = instruction.type = decoder.take_type();
  decoder.bind(instruction, type);
  instruction.flag = decoder.is("min", "max") && decoder.take("relu");
  if (type.elements == 2 || instruction.flag) {
    instruction.mode = decoder.is("add") ? 0 : 1 + static_cast<int>(decoder.is("max"));
    return decoder.is("add", "min", "max") ? on_words<compute_packed> : nullptr;
  }
  if (const bool carry_out = decoder.take("cc"); carry_out || decoder.is("addc", "subc", "madc")) {
    return decode_carry(decoder, instruction, carry_out);
  }
  if (decoder.is("add", "sub")) {
    return decode_add(decoder, type);
  }
  if (decoder.is("mul", "mad")) {
    return decode_multiply(decoder, type);
  }
  if (decoder.is("mul24", "mad24")) {
    instruction.flag = decoder.require_one_of({"lo", "hi"}) == 1;
    return on_words<multiply24>;
  }
  if (decoder.is("dp4a", "dp2a")) {
    instruction.source_type = decoder.take_type();
    instruction.count = decoder.is("dp4a") ? 4 : 2;
    instruction.flag = decoder.is("dp2a") && decoder.require_one_of({"lo", "hi"}) == 1;
    return on_words<dot_product>;
  }
  return decoder.is("neg") ? lanewise([](uint64_t a) { return 0 - a; })
                           : decode_by_type(decoder.opcode(), type);
}

}  // namespace gpusim::ptx
