// Logic, shifts and bit fields.
#include <algorithm>

#include "gpusim/ptx/lanewise.h"

namespace gpusim::ptx {
namespace {

template <class F>
Handler logic(Type type, F function) {
  if (type != kPredicate) {
    return lanewise(function);
  }
  return [](Warp& warp, const Instruction& instruction, Mask lanes) {
    const Word result =
        F{}(warp.read_predicate(instruction.in[0]), warp.read_predicate(instruction.in[1]));
    warp.write_predicate(instruction.out[0], lanes, static_cast<Mask>(result));
  };
}

Handler decode_shift_right(Type type) {
  return for_integer(type, []<class T>(T) {
    return lanewise([](T a, uint32_t count) {
      if constexpr (std::is_signed_v<T>) {
        return int64_t{a} >> std::min(count, 63U);
      } else {
        return count > 63 ? 0 : Word{a} >> count;
      }
    });
  });
}

// `flag` is .clamp, and its absence .wrap.
uint8_t limited(const Instruction& self, Word count) {
  return static_cast<uint8_t>(self.flag ? std::min<Word>(count & UINT32_MAX, 32) : count & 31);
}

Word funnel_shift(const Instruction& self, Word low, Word high, Word count) {
  const Word both = high << 32 | (low & UINT32_MAX);
  return self.mode == 0 ? both << limited(self, count) >> 32 : both >> limited(self, count);
}

Word make_mask(const Instruction& self, Word start, Word count) {
  return low_bits(limited(self, count)) << limited(self, start);
}

Word extend_low_bits(const Instruction& self, Word a, Word count) {
  return limited(self, count) == 0 ? 0 : extend(a, {self.type.kind, limited(self, count)});
}

Word count_ones(const Instruction& self, Word a) { return std::popcount(extend(a, self.type)); }

Word count_leading_zeros(const Instruction& self, Word a) {
  return self.type.bits - std::bit_width(extend(a, self.type));
}

Word is_zero(const Instruction& self, Word a) { return extend(a, self.type) == 0 ? 1 : 0; }

Word extract_field(const Instruction& self, Word a, Word position, Word length) {
  const Word start = position & 0xFF;
  const Word count = length & 0xFF;
  if (count == 0) {
    return 0;
  }
  // Past its top bit a value continues as its sign, or as zeros.
  const Word value = extend(a, self.type);
  const Word beyond = self.type.is_signed() && static_cast<int64_t>(value) < 0 ? ~Word{0} : 0;
  const Word shifted = start > 63 ? beyond : ((value ^ beyond) >> start) ^ beyond;
  return extend(shifted, {self.type.kind, static_cast<uint8_t>(std::min<Word>(count, 64))});
}

Word insert_field(Word field, Word base, Word position, Word length) {
  const Word start = position & 0xFF;
  if (start > 63) {
    return base;
  }
  const Word mask = low_bits(length & 0xFF) << start;
  return (base & ~mask) | (field << start & mask);
}

Word find_leading_bit(const Instruction& self, Word a) {
  Word value = extend(a, self.type);
  if (self.type.is_signed() && static_cast<int64_t>(value) < 0) {
    value = ~value;
  }
  if (value == 0) {
    return UINT32_MAX;
  }
  const Word position = std::bit_width(value) - 1;
  return self.flag ? self.type.bits - 1 - position : position;
}

Word reverse_bits(const Instruction& self, Word a) {
  Word reversed = 0;
  for (int bit = 0; bit < self.type.bits; ++bit) {
    reversed = reversed << 1 | (a >> bit & 1);
  }
  return reversed;
}

Word permute_bytes(const Instruction& self, Word a, Word b, Word selectors) {
  // The named modes each stand for four selector words.
  static constexpr std::array<std::array<uint16_t, 4>, 6> kNamed = {{
      {0x3210, 0x4321, 0x5432, 0x6543},
      {0x5670, 0x6701, 0x7012, 0x0123},
      {0x0000, 0x1111, 0x2222, 0x3333},
      {0x3210, 0x3211, 0x3222, 0x3333},
      {0x0000, 0x1110, 0x2210, 0x3210},
      {0x1010, 0x3232, 0x1010, 0x3232},
  }};
  if (self.flag) {
    selectors = kNamed.at(self.mode).at(selectors & 3);
  }
  const Word bytes = b << 32 | (a & UINT32_MAX);
  Word result = 0;
  for (int index = 0; index < 4; ++index, selectors >>= 4) {
    const Word byte = bytes >> (8 * (selectors & 7)) & 0xFF;
    result |= ((selectors & 8) != 0 ? (byte >> 7) * 0xFF : byte) << (8 * index);
  }
  return result;
}

Word look_up_logic(Word a, Word b, Word c, Word table) {
  Word result = 0;
  for (int row = 0; row < 8; ++row) {
    if ((table >> row & 1) != 0) {
      result |= ((row & 4) != 0 ? a : ~a) & ((row & 2) != 0 ? b : ~b) & ((row & 1) != 0 ? c : ~c);
    }
  }
  return result;
}

Word find_nth_set(uint32_t mask, uint32_t base, int32_t offset) {
  int64_t remaining = std::max<int64_t>(std::abs(int64_t{offset}), 1);
  for (uint32_t bit = base; bit < 32; bit += offset < 0 ? -1 : 1) {
    remaining -= mask >> bit & 1;
    if (remaining == 0) {
      return bit;
    }
    if (offset == 0) {
      break;
    }
  }
  return UINT32_MAX;
}

Handler handler_for_bits(std::string_view opcode, Type type) {
  const std::initializer_list<Named<Handler>> handlers = {
      {"and", logic(type, [](Word a, Word b) { return a & b; })},
      {"or", logic(type, [](Word a, Word b) { return a | b; })},
      {"xor", logic(type, [](Word a, Word b) { return a ^ b; })},
      {"not", logic(type, [](Word a, Word) { return ~a; })},
      {"cnot", on_words<is_zero>},
      {"lop3", lanewise([](Word a, Word b, Word c, Word d) { return look_up_logic(a, b, c, d); })},
      {"shl", lanewise([](Word a, uint32_t count) { return count > 63 ? 0 : a << count; })},
      {"shr", decode_shift_right(type)},
      {"shf", on_words<funnel_shift>},
      {"popc", on_words<count_ones>},
      {"clz", on_words<count_leading_zeros>},
      {"brev", on_words<reverse_bits>},
      {"fns", lanewise([](uint32_t a, uint32_t b, int32_t c) { return find_nth_set(a, b, c); })},
      {"bmsk", on_words<make_mask>},
      {"szext", on_words<extend_low_bits>},
      {"bfe", on_words<extract_field>},
      {"bfi", lanewise([](Word a, Word b, Word c, Word d) { return insert_field(a, b, c, d); })},
      {"bfind", on_words<find_leading_bit>},
      {"prmt", on_words<permute_bytes>},
  };
  return by_name(opcode, handlers);
}

}  // namespace

Handler decode_bits(Decoder& decoder, Instruction& instruction) {
  // The one video instruction that CUB 2 uses.
  if (decoder.is("vshr") && decoder.take("u32") && decoder.take("clamp") && decoder.take("add")) {
    decoder.bind(instruction, kB32);
    return lanewise(
        [](uint32_t a, uint32_t count, uint32_t c) { return (count > 31 ? 0 : a >> count) + c; });
  }
  if (handler_for_bits(decoder.opcode(), kB32) == nullptr) {  // each of them has this type
    return nullptr;
  }
  instruction.type = decoder.take_type();
  decoder.bind(instruction, instruction.type);
  if (decoder.is("shf", "bmsk", "szext")) {
    instruction.mode = decoder.is("shf") ? decoder.require_one_of({"l", "r"}) : 0;
    instruction.flag = decoder.require_one_of({"wrap", "clamp"}) == 1;
  } else if (decoder.is("bfind")) {
    instruction.flag = decoder.take("shiftamt");
  } else if (decoder.is("prmt")) {
    const auto mode = decoder.take_one_of({"f4e", "b4e", "rc8", "ecl", "ecr", "rc16"});
    instruction.flag = mode.has_value();
    instruction.mode = mode.value_or(0);
  }
  return handler_for_bits(decoder.opcode(), instruction.type);
}

}  // namespace gpusim::ptx
