// Runs a few lines of PTX on edge values and random ones, against an expression on the host.
#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cfenv>
#include <cmath>
#include <cstring>
#include <limits>
#include <random>

#include "gpusim/tests/support.cuh"

namespace gpusim::test {

template <class T>
T from_bits(uint64_t bits) {
  T value;
  std::memcpy(static_cast<void*>(&value), &bits, sizeof(T));
  return value;
}

template <class T>
uint64_t to_bits(T value) {
  uint64_t bits = 0;
  std::memcpy(&bits, &value, sizeof(T));
  return bits;
}

template <class T>
std::vector<T> edge_values() {
  if constexpr (std::is_integral_v<T>) {
    using Limits = std::numeric_limits<T>;
    return {0, 1, 2, 7, 31, 32, 33, 64, T(-1), T(-2), Limits::max(), Limits::min()};
  } else {
    const T tiny = from_bits<T>(1);
    return {T(0.0f), T(-0.0f),    T(1.0f),  T(-1.0f),     T(2.5f),     T(-0.5f),
            tiny,    T(65520.0f), T(3e38f), T(-INFINITY), T(INFINITY), T(NAN)};
  }
}

// Every triple of edge values, then random ones, and a last warp that is not full.
template <class T>
std::vector<uint64_t> operand_triples() {
  std::vector<uint64_t> words;
  const std::vector<T> edges = edge_values<T>();
  for (const T a : edges) {
    for (const T b : edges) {
      for (const T c : edges) {
        words.insert(words.end(), {to_bits(a), to_bits(b), to_bits(c)});
      }
    }
  }
  std::mt19937_64 random(1);
  for (int index = 0; index < 3 * 4001; ++index) {
    const auto integer = static_cast<int64_t>(random()) >> random() % 64;
    // Any bits at all, or values near enough in size to cancel and to tie.
    if constexpr (std::is_integral_v<T>) {
      words.push_back(index / 3 % 2 == 0 ? random() : integer);
    } else {
      words.push_back(index / 3 % 2 == 0 ? random() : to_bits(T(integer % (1 << 26) / 1024.0)));
    }
  }
  return words;
}

// Computes `function` with the host's rounding mode set.
template <class Function, class... Values>
auto rounded(int mode, Function function, volatile Values... values) {
  std::fesetround(mode);
  const volatile auto result = function(Values{values}...);
  std::fesetround(FE_TONEAREST);
  return result;
}

template <class Instruction>
__global__ void evaluate(const uint64_t* operands, uint64_t* results, size_t count) {
  const size_t index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index < count) {
    const uint64_t* mine = operands + 3 * index;
    results[index] = Instruction::run(mine[0], mine[1], mine[2]);
  }
}

template <class Result>
bool agree(Result actual, Result expected, double tolerance) {
  if constexpr (!std::is_integral_v<Result>) {
    const auto wide = [](Result value) {
      return static_cast<std::conditional_t<sizeof(Result) == 8, double, float>>(value);
    };
    const double a = wide(actual);
    const double e = wide(expected);
    if ((std::isnan(a) && std::isnan(e)) || std::fabs(a - e) < tolerance * (1 + std::fabs(e))) {
      return true;
    }
  }
  return to_bits(actual) == to_bits(expected);
}

template <class Instruction, class Result, class Operand>
void check_instruction(Result (*reference)(Operand, Operand, Operand), double tolerance) {
  const std::vector<uint64_t> words = operand_triples<Operand>();
  const size_t count = words.size() / 3;
  const DeviceArray<uint64_t> operands(words);
  const DeviceArray<uint64_t> results(count);
  evaluate<Instruction><<<count / 128 + 1, 128>>>(operands.get(), results.get(), count);
  const std::vector<uint64_t> actual = results.read();
  for (size_t index = 0; index < count; ++index) {
    const auto operand = [&](int which) { return from_bits<Operand>(words[3 * index + which]); };
    const Result expected = reference(operand(0), operand(1), operand(2));
    ASSERT_TRUE(agree(from_bits<Result>(actual[index]), expected, tolerance))
        << std::hex << "operands " << to_bits(operand(0)) << ' ' << to_bits(operand(1)) << ' '
        << to_bits(operand(2)) << " give " << actual[index] << ", not " << to_bits(expected);
  }
}

}  // namespace gpusim::test

// The PTX finds the operands in ha, hb, hc (16 bits), ra, rb, rc (32) and da, db, dc (64), and
// leaves its result in h, r or d. The expression finds them in a, b and c.
#define APPROXIMATE_TEST(Name, Result, Operand, tolerance, ptx, ...)                     \
  struct Name {                                                                          \
    __device__ static uint64_t run(uint64_t a, uint64_t b, uint64_t c) {                 \
      uint16_t h = 0;                                                                    \
      uint32_t r = 0;                                                                    \
      uint64_t d = 0;                                                                    \
      asm("{ .reg .b16 h, ha, hb, hc; .reg .b32 r, ra, rb, rc; .reg .b64 d, da, db, dc;" \
          ".reg .pred p, q; mov.b16 h, 0; mov.b32 r, 0; mov.b64 d, 0;"                   \
          "mov.b64 da, %3; mov.b64 db, %4; mov.b64 dc, %5;"                              \
          "cvt.u32.u64 ra, da; cvt.u32.u64 rb, db; cvt.u32.u64 rc, dc;"                  \
          "cvt.u16.u64 ha, da; cvt.u16.u64 hb, db; cvt.u16.u64 hc, dc;" ptx              \
          "; mov.b16 %0, h; mov.b32 %1, r; mov.b64 %2, d; }"                             \
          : "=h"(h), "=r"(r), "=l"(d)                                                    \
          : "l"(a), "l"(b), "l"(c));                                                     \
      return sizeof(Result) == 2 ? h : sizeof(Result) == 4 ? r : d;                      \
    }                                                                                    \
    static Result expect([[maybe_unused]] Operand a, [[maybe_unused]] Operand b,         \
                         [[maybe_unused]] Operand c) {                                   \
      return __VA_ARGS__;                                                                \
    }                                                                                    \
  };                                                                                     \
  TEST(Instruction, Name) {                                                              \
    check_instruction<::gpusim::test::Name>(::gpusim::test::Name::expect, tolerance);    \
  }

#define INSTRUCTION_TEST(Name, Result, Operand, ptx, ...) \
  APPROXIMATE_TEST(Name, Result, Operand, 0, ptx, __VA_ARGS__)
