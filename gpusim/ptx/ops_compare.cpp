// Comparisons and selections.
#include <cmath>

#include "gpusim/ptx/lanewise.h"

namespace gpusim::ptx {
namespace {

// Every comparison is one of these, perhaps with its operands swapped or its answer inverted.
enum Relation : uint8_t { kEqual, kLess, kLessOrEqual, kDiffers, kOrdered };
constexpr uint8_t kRelationBits = 7;
constexpr uint8_t kSwap = 8;
constexpr uint8_t kInvert = 16;

enum Combine : uint8_t { kBoth, kEither, kExactlyOne };

template <class T, class Test>
Mask test_lanes(const Word* a, const Word* b, Test test) {
  Mask result = 0;
  for (int lane = kWarpSize - 1; lane >= 0; --lane) {
    result = result * 2 + Mask{test(from_word<T>(a[lane]), from_word<T>(b[lane]))};
  }
  return result;
}

template <class T>
Mask compare_rows(uint8_t mode, const Word* a, const Word* b) {
  if ((mode & kSwap) != 0) {
    std::swap(a, b);
  }
  const Mask invert = (mode & kInvert) != 0 ? kAllLanes : 0;
  switch (mode & kRelationBits) {
    case kEqual: return invert ^ test_lanes<T>(a, b, [](T x, T y) { return x == y; });
    case kLess: return invert ^ test_lanes<T>(a, b, [](T x, T y) { return x < y; });
    case kLessOrEqual: return invert ^ test_lanes<T>(a, b, [](T x, T y) { return x <= y; });
    case kDiffers: return invert ^ test_lanes<T>(a, b, [](T x, T y) { return x < y || y < x; });
    default: return invert ^ test_lanes<T>(a, b, [](T x, T y) { return x < y || y <= x; });
  }
}

Mask compare(const Warp& warp, const Instruction& instruction, int element) {
  const Type type = instruction.source_type;
  const Word* a = warp.read(instruction.in[0]);
  const Word* b = warp.read(instruction.in[1]);
  if (!type.is_float()) {
    return for_integer(type, []<class T>(T) { return compare_rows<T>; })(instruction.mode, a, b);
  }
  if (type == kF32 && !instruction.float_mode.flush) {
    return compare_rows<float>(instruction.mode, a, b);
  }
  std::array<std::array<Word, kWarpSize>, 2> widened;
  const auto widen = [&](Word word) {
    return to_word(decode_float(word >> (16 * element), type, instruction.float_mode.flush));
  };
  for (int lane = 0; lane < kWarpSize; ++lane) {
    widened[0][lane] = widen(a[lane]);
    widened[1][lane] = widen(b[lane]);
  }
  return compare_rows<double>(instruction.mode, widened[0].data(), widened[1].data());
}

// `count` holds the Combine.
Mask combine(const Warp& warp, const Instruction& instruction, Mask answer) {
  const Mask other = warp.read_predicate(instruction.in[2]);
  if (instruction.count == kBoth) {
    return answer & other;
  }
  return instruction.count == kEither ? answer | other : answer ^ other;
}

void set_predicate(Warp& warp, const Instruction& instruction, Mask lanes) {
  const Mask answer = compare(warp, instruction, 0);
  const Mask second =
      instruction.source_type.elements == 2 ? compare(warp, instruction, 1) : ~answer;
  const Mask first = combine(warp, instruction, answer);
  warp.write_predicate(instruction.out[1], lanes, combine(warp, instruction, second));
  warp.write_predicate(instruction.out[0], lanes, first);
}

void set_value(Warp& warp, const Instruction& instruction, Mask lanes) {
  const bool pair = instruction.source_type.elements == 2;
  const Word yes =
      instruction.type.is_float() ? encode_float(1, instruction.type) : low_bits(pair ? 16 : 32);
  const Mask low = combine(warp, instruction, compare(warp, instruction, 0));
  const Mask high = pair ? combine(warp, instruction, compare(warp, instruction, 1)) : 0;
  write_lanes(warp.write(instruction.out[0]), lanes, [&](int lane) {
    return (has_lane(low, lane) ? yes : 0) | (has_lane(high, lane) ? yes << 16 : 0);
  });
}

void select(Warp& warp, const Instruction& instruction, Mask lanes) {
  const Word* a = warp.read(instruction.in[0]);
  const Word* b = warp.read(instruction.in[1]);
  const Mask choice = warp.read_predicate(instruction.in[2]);
  write_lanes(warp.write(instruction.out[0]), lanes, [&](int lane) {
    return b[lane] ^ ((a[lane] ^ b[lane]) & (0 - Word{choice >> lane & 1}));
  });
}

Word select_by_sign(const Instruction& self, Word a, Word b, Word c) {
  const bool first = self.source_type == kF32 ? decode_float(c, kF32, self.float_mode.flush) >= 0
                                              : static_cast<int32_t>(c) >= 0;
  return first ? a : b;
}

// Each unordered comparison is the inverse of an ordered one.
uint8_t take_relation(Decoder& decoder) {
  static constexpr std::array<uint8_t, 7> kModes = {
      kEqual, kDiffers, kLess, kLessOrEqual, kLess | kSwap, kLessOrEqual | kSwap, kOrdered};
  if (const auto ordered = decoder.take_one_of({"eq", "ne", "lt", "le", "gt", "ge", "num"})) {
    return kModes.at(*ordered);
  }
  if (const auto as_unsigned = decoder.take_one_of({"lo", "ls", "hi", "hs"})) {
    return kModes.at(2 + *as_unsigned);  // as lt, le, gt and ge
  }
  return kModes.at(decoder.require_one_of({"neu", "equ", "geu", "gtu", "leu", "ltu", "nan"})) |
         kInvert;
}

void decode_comparison(Decoder& decoder, Instruction& instruction) {
  instruction.mode = take_relation(decoder);
  const Type type = instruction.source_type = decoder.take_type();
  if (!type.is_float() && (type.bits < 16 || type.elements > 1)) {
    decoder.reject();
  }
  instruction.float_mode.flush = decoder.take("ftz");
  // With no third source, bind() supplies a false one.
  instruction.count = decoder.take_one_of({"and", "or", "xor"}).value_or(kEither);
  decoder.bind(instruction, type);
  if (decoder.argument_count() > 3) {
    instruction.in[2] = decoder.source(decoder.argument(3), kPredicate);
  }
}

}  // namespace

Handler decode_compare(Decoder& decoder, Instruction& instruction) {
  if (decoder.is("setp")) {
    decode_comparison(decoder, instruction);
    return set_predicate;
  }
  if (decoder.is("set")) {
    instruction.type = decoder.take_type();
    decode_comparison(decoder, instruction);
    return set_value;
  }
  if (decoder.is("selp")) {
    decoder.bind(instruction, decoder.take_type());
    instruction.in[2] = decoder.source(decoder.argument(3), kPredicate);
    return select;
  }
  if (decoder.is("slct")) {
    decoder.bind(instruction, decoder.take_type());
    instruction.source_type = decoder.take_type();
    instruction.float_mode.flush = decoder.take("ftz");
    instruction.in[2] = decoder.source(decoder.argument(3), instruction.source_type);
    return on_words<select_by_sign>;
  }
  return nullptr;
}

}  // namespace gpusim::ptx
