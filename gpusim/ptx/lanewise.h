// Makes instruction handlers out of functions on one lane's values.
#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "gpusim/ptx/decoder.h"
#include "gpusim/ptx/warp.h"

namespace gpusim::ptx {

using Word = uint64_t;

template <class T>
T from_word(uint64_t word) {
  if constexpr (std::is_same_v<T, float>) {
    return std::bit_cast<float>(static_cast<uint32_t>(word));
  } else if constexpr (std::is_same_v<T, double>) {
    return std::bit_cast<double>(word);
  } else {
    return static_cast<T>(word);
  }
}

template <class T>
uint64_t to_word(T value) {
  if constexpr (std::is_same_v<T, float>) {
    const auto bits = std::bit_cast<uint32_t>(value);
    return (bits & 0x7FFFFFFF) > 0x7F800000 ? 0x7FFFFFFF : bits;  // a GPU has one NaN
  } else if constexpr (std::is_same_v<T, double>) {
    return std::bit_cast<uint64_t>(value);
  } else {
    return static_cast<uint64_t>(value);
  }
}

// Like for_each_lane, with a loop that vectorises for a full warp.
template <class Value>
[[gnu::always_inline]] inline void write_lanes(uint64_t* row, Mask lanes, Value value) {
  if (lanes == kAllLanes) {
    // Rows are either the same or disjoint, and each lane touches only its own word.
#ifndef __clang__
#pragma GCC ivdep
#endif
    for (int lane = 0; lane < kWarpSize; ++lane) {
      row[lane] = value(lane);
    }
  } else {
    for_each_lane(lanes, [&](int lane) { row[lane] = value(lane); });
  }
}

template <class Signature>
struct Lanewise;

template <class F, class Result, class... Values>
struct Lanewise<Result (F::*)(Values...) const> {
  template <size_t... Index>
  static void apply(Warp& warp, const Instruction& instruction, Mask lanes,
                    std::index_sequence<Index...> /*indices*/) {
    const std::array rows = {warp.read(instruction.in[Index])...};
    write_lanes(warp.write(instruction.out[0]), lanes,
                [&](int lane) { return to_word(F{}(from_word<Values>(rows[Index][lane])...)); });
  }
  static void run(Warp& warp, const Instruction& instruction, Mask lanes) {
    apply(warp, instruction, lanes, std::index_sequence_for<Values...>{});
  }
};

// out[0] = f(in[0], in[1], ...), with each source read as the type of that parameter.
template <class F>
Handler lanewise(F /*f*/) {
  return Lanewise<decltype(&F::operator())>::run;
}

template <auto kFunction, class... Words>
Word call_with_sources(const Warp& warp, const Instruction& instruction, int lane, Words... words) {
  if constexpr (std::is_invocable_v<decltype(kFunction), const Instruction&, Words...>) {
    return kFunction(instruction, words...);
  } else {
    const Word next = warp.read(instruction.in[sizeof...(Words)])[lane];
    return call_with_sources<kFunction>(warp, instruction, lane, words..., next);
  }
}

// For rarer instructions: out[0] = kFunction(instruction, in[0], ...), on raw words.
template <auto kFunction>
void on_words(Warp& warp, const Instruction& instruction, Mask lanes) {
  for_each_lane(lanes, [&](int lane) {
    warp.write(instruction.out[0])[lane] = call_with_sources<kFunction>(warp, instruction, lane);
  });
}

// Calls `body(value, lanes)` for each distinct value of in[0].
template <class Body>
void for_each_value(Warp& warp, const Instruction& instruction, Mask lanes, Type type, Body body) {
  const uint64_t* values = warp.read(instruction.in[0]);
  if (instruction.in[0].constant) {
    body(values[0], lanes);
    return;
  }
  while (lanes != 0) {
    const uint64_t value = extend(values[std::countr_zero(lanes)], type);
    const Mask same =
        lanes_where(lanes, [&](int lane) { return extend(values[lane], type) == value; });
    body(value, same);
    lanes &= ~same;
  }
}

// Calls `make` with a value of the C++ type that matches a 16, 32 or 64-bit integer type.
template <class Make>
auto for_integer(Type type, Make make) -> decltype(make(int32_t{})) {
  switch (type.elements == 1 ? type.bits : 0) {
    case 16: return type.is_signed() ? make(int16_t{}) : make(uint16_t{});
    case 32: return type.is_signed() ? make(int32_t{}) : make(uint32_t{});
    case 64: return type.is_signed() ? make(int64_t{}) : make(uint64_t{});
    default: return nullptr;
  }
}

}  // namespace gpusim::ptx
