#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "acl/acl_base.h"

namespace acl_shim {

enum class Distribution : std::uint8_t { kDropoutMask, kUniform, kNormal, kTruncatedNormal };
inline constexpr const char* kDistributionNames[] = {"dropout mask", "uniform", "normal",
                                                     "truncated normal"};

// An immediate, or the place in device memory where the value lies when the task runs.
struct RandomParameter {
  const std::byte* address;  // Null for an immediate. It has no alignment.
  std::uint64_t bits;        // The immediate, zero-extended.

  template <typename Text>
  Text& describe(Text& text) const {
    return address != nullptr ? text("at ", address) : text(bits);
  }
};

inline constexpr std::size_t kRandomCounterBytes = 16;

// Rows of categories, by the running sums of their weights.
struct Categories {
  const double* sums;
  std::int64_t count;    // In each row.
  std::int64_t samples;  // Of each row.
};

// Fills `result` from the Philox blocks that start at `counter`, then advances the counter.
// docs/reference/random-numbers.md specifies the stream.
struct RandomTask {
  Distribution distribution;
  aclDataType type;  // Of `first` and `second`, and of the results unless they are a mask.
  std::byte* result;
  std::byte* counter;      // Null for an operator, whose blocks start at `offset` * 2^64.
  std::uint64_t capacity;  // The count is clamped to this. An immediate count equals it.
  RandomParameter count;
  RandomParameter seed;
  RandomParameter first;   // The ratio, the minimum or the mean.
  RandomParameter second;  // The maximum or the standard deviation.

  // The rest is for operators.
  std::uint64_t offset;
  RandomParameter base_offset;  // Added to `offset`.
  bool has_float_moments;       // The mean and deviation of a 16-bit type are given as FLOAT.
  Categories categories;        // If there are any, each uniform DOUBLE picks one, as an INT64.

  template <typename Text>
  void describe(Text& text) const {
    text("random ", kDistributionNames[static_cast<int>(distribution)], " ", type, " to ", result);
    count.describe(text(", count "));
    seed.describe(text(", seed "))(", counter at ", counter);
  }
};

static_assert(std::is_trivially_copyable_v<RandomTask>, "kernels take the task by value");

}  // namespace acl_shim
