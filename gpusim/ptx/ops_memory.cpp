// Loads, stores and atomics. Memory is sequentially consistent here, so orderings and fences
// need no work.
#include <algorithm>
#include <cstring>

#include "gpusim/ptx/lanewise.h"

namespace gpusim::ptx {
namespace {

// `flag` marks a load that a spin loop could use.
template <class T>
void load(Warp& warp, const Instruction& instruction, Mask lanes) {
  const uint32_t bytes = sizeof(T) * instruction.count;
  if (instruction.space == Space::kParam && instruction.in[0].constant) {
    const std::byte* same =
        warp.locate(std::countr_zero(lanes), Space::kParam,
                    *warp.read(instruction.in[0]) + instruction.offset, bytes, Warp::kLoad);
    for (int index = 0; index < instruction.count; ++index) {
      const Word value = to_word(read_as<T>(same + index * sizeof(T)));
      write_lanes(warp.write(instruction.out[index]), lanes, [&](int) { return value; });
    }
    return;
  }
  if (instruction.flag) {
    warp.note_poll();
  }
  Warp::Pointers pointers;
  warp.locate_all(instruction, lanes, bytes, Warp::kLoad, pointers);
  for (int index = 0; index < instruction.count; ++index) {
    write_lanes(warp.write(instruction.out[index]), lanes,
                [&](int lane) { return to_word(read_as<T>(pointers[lane] + index * sizeof(T))); });
  }
}

template <class T>
void store(Warp& warp, const Instruction& instruction, Mask lanes) {
  Warp::Pointers pointers;
  warp.locate_all(instruction, lanes, sizeof(T) * instruction.count, Warp::kStore, pointers);
  for (int index = 0; index < instruction.count; ++index) {
    const Word* values = warp.read(instruction.in[index + 1]);
    for_each_lane(lanes, [&](int lane) {
      std::memcpy(pointers[lane] + index * sizeof(T), &values[lane], sizeof(T));
    });
  }
}

// Returns whether the access is one that sees other threads' writes.
bool take_qualifiers(Decoder& decoder, Instruction& instruction) {
  const bool coherent =
      decoder.take_one_of({"volatile", "relaxed", "acquire", "release", "acq_rel", "cv", "cg"})
          .has_value();
  decoder.ignore({"weak", "mmio", "cta", "cluster", "gpu", "sys"});
  decoder.ignore_cache_hints();
  instruction.space = decoder.take_space();
  instruction.type = decoder.take_type();
  return coherent;
}

Handler decode_transfer(Decoder& decoder, Instruction& instruction, bool is_load) {
  instruction.flag = take_qualifiers(decoder, instruction);
  instruction.count = 1 << decoder.take_one_of({"v1", "v2", "v4"}).value_or(0);
  Type type = instruction.type;
  const Argument& values = decoder.argument(is_load ? 0 : 1);
  if (values.size() != instruction.count) {
    return nullptr;
  }
  decoder.bind_address(instruction, decoder.argument(is_load ? 1 : 0));
  Operand* operands = is_load ? instruction.out.data() : instruction.in.data() + 1;
  for (size_t index = 0; index < values.size(); ++index) {
    operands[index] =
        is_load ? decoder.destination(values[index]) : decoder.source(values[index], type);
  }
  if (type.bytes() > sizeof(Word)) {  // a 128-bit register is two rows
    operands[1] = {operands[0].offset + kWarpSize};
    instruction.count = 2;
    type = kB64;
  }
  if (type.bits == 8) {
    return is_load ? (type.is_signed() ? load<int8_t> : load<uint8_t>) : store<uint8_t>;
  }
  return for_integer({type.kind, static_cast<uint8_t>(8 * type.bytes())}, [&]<class T>(T) {
    return is_load ? load<T> : store<std::make_unsigned_t<T>>;
  });
}

enum Atomic : uint8_t { kAdd, kMin, kMax, kAnd, kOr, kXor, kExchange, kSwapIf, kInc, kDec };

Word add_floats(Type type, Word a, Word b, bool flush) {
  Word packed = 0;
  for (int shift = 0; shift < type.bits * type.elements; shift += type.bits) {
    const double sum =
        decode_float(a >> shift, type, flush) + decode_float(b >> shift, type, flush);
    packed |= encode_float(sum, type, {.flush = flush}) << shift;
  }
  return packed;
}

Word updated(const Instruction& instruction, Word old, Word b, Word c, bool global) {
  const Type type = instruction.type;
  if (type.is_float()) {
    return add_floats(type, old, b, global && type == kF32);
  }
  old = extend(old, type);
  b = extend(b, type);
  const bool less =
      type.is_signed() ? static_cast<int64_t>(b) < static_cast<int64_t>(old) : b < old;
  switch (instruction.mode) {
    case kAdd: return old + b;
    case kMin: return less ? b : old;
    case kMax: return less ? old : b;
    case kAnd: return old & b;
    case kOr: return old | b;
    case kXor: return old ^ b;
    case kExchange: return b;
    case kSwapIf: return old == b ? c : old;
    case kInc: return old >= b ? 0 : old + 1;
    default: return old == 0 || old > b ? b : old - 1;
  }
}

void update(Warp& warp, const Instruction& instruction, Mask lanes) {
  const uint32_t bytes = instruction.type.bytes();
  Warp::Pointers pointers;
  warp.locate_all(instruction, lanes, bytes, Warp::kUpdate, pointers);
  bool changed = false;
  for_each_lane(lanes, [&](int lane) {
    const bool global = instruction.space != Space::kShared &&
                        space_of(warp.read(instruction.in[0])[lane]) == Space::kGlobal;
    Word old = 0;
    std::memcpy(&old, pointers[lane], bytes);
    const Word result = updated(instruction, old, warp.read(instruction.in[1])[lane],
                                warp.read(instruction.in[2])[lane], global);
    changed |= std::memcmp(&result, &old, bytes) != 0;
    std::memcpy(pointers[lane], &result, bytes);
    warp.write(instruction.out[0])[lane] = old;
  });
  if (!changed) {
    warp.note_poll();
  }
}

Handler decode_atomic(Decoder& decoder, Instruction& instruction, bool returns) {
  take_qualifiers(decoder, instruction);
  decoder.ignore({"noftz"});
  instruction.mode = decoder.require_one_of(
      {"add", "min", "max", "and", "or", "xor", "exch", "cas", "inc", "dec"});
  const size_t address = returns ? 1 : 0;
  instruction.out[0] = returns ? decoder.destination(decoder.argument(0)) : decoder.scratch();
  decoder.bind_address(instruction, decoder.argument(address));
  instruction.in[1] = decoder.source(decoder.argument(address + 1), instruction.type);
  instruction.in[2] =
      decoder.source(decoder.argument(decoder.argument_count() - 1), instruction.type);
  const bool known = instruction.type.bytes() <= sizeof(Word) &&
                     (!instruction.type.is_float() || instruction.mode == kAdd);
  return known ? update : nullptr;
}

}  // namespace

Handler decode_memory(Decoder& decoder, Instruction& instruction) {
  if (decoder.is("ld", "ldu", "st")) {
    return decode_transfer(decoder, instruction, !decoder.is("st"));
  }
  if (decoder.is("atom", "red")) {
    return decode_atomic(decoder, instruction, decoder.is("atom"));
  }
  if (decoder.is("membar", "fence")) {
    decoder.ignore({"sc", "acq_rel", "acquire", "release", "cta", "cluster", "gl", "gpu", "sys",
                    "proxy", "async", "alias", "mbarrier_init"});
    decoder.take_space();
    return do_nothing;
  }
  if (decoder.is("prefetch", "prefetchu")) {
    decoder.take_space();
    decoder.ignore({"L1", "L2"});
    decoder.ignore_cache_hints();
    return do_nothing;
  }
  if (decoder.is("createpolicy")) {
    decoder.ignore({"fractional", "range", "b64"});
    decoder.ignore_cache_hints();
    return do_nothing;
  }
  if (decoder.is("griddepcontrol")) {  // a kernel never starts early here
    decoder.require_one_of({"wait", "launch_dependents"});
    return do_nothing;
  }
  return nullptr;
}

}  // namespace gpusim::ptx
