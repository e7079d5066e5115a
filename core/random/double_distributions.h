// The distributions that only operators have. Each takes two fractions of 53 bits from a block.
// This is a stable format: see docs/reference/random-numbers.md before changing any arithmetic.
#pragma once

#include <cmath>
#include <cstdint>

#include "core/random/parameters.h"
#include "core/tasks/random.h"
#include "core/types/host_device.h"

namespace acl_shim::random {

struct FractionPerPair {
  using Value = std::uint64_t;
  static constexpr unsigned kValueBits = 64;
  static constexpr unsigned kValuesPerBlock = 2;

  // In [0, 1).
  static ACL_SHIM_HOST_DEVICE double fraction(const Block& block, unsigned index) {
    const std::uint32_t* words = index == 0 ? block.words : block.words + 2;
    return static_cast<double>((Value{words[1]} << 32 | words[0]) >> 11) * 0x1p-53;
  }
};

class UniformDouble : public FractionPerPair {
 public:
  ACL_SHIM_HOST_DEVICE explicit UniformDouble(const RandomTask& task)
      : min_(bit_cast<double>(task.first.bits)) {
    const auto max = bit_cast<double>(task.second.bits);
    width_ = max - min_;
    largest_ = nextafter(max, min_);
  }

  ACL_SHIM_HOST_DEVICE void draw(const Block& block, Value* values) const {
    for (unsigned i = 0; i < kValuesPerBlock; ++i) {
      const double value = fma(width_, fraction(block, i), min_);
      values[i] = bit_cast<Value>(value < largest_ ? value : largest_);
    }
  }

 private:
  double min_;
  double width_;
  double largest_;
};

// Box-Muller.
class NormalDouble : public FractionPerPair {
 public:
  ACL_SHIM_HOST_DEVICE explicit NormalDouble(const RandomTask& task)
      : mean_(bit_cast<double>(task.first.bits)), stddev_(bit_cast<double>(task.second.bits)) {}

  ACL_SHIM_HOST_DEVICE void draw(const Block& block, Value* values) const {
    const double radius = sqrt(-2 * log(1 - fraction(block, 0)));
    const double half_turns = 2 * fraction(block, 1);
#ifdef __CUDA_ARCH__
    double sine;
    double cosine;
    sincospi(half_turns, &sine, &cosine);
#else
    const double sine = sin(M_PI * half_turns);
    const double cosine = cos(M_PI * half_turns);
#endif
    values[0] = bit_cast<Value>(fma(stddev_, radius * cosine, mean_));
    values[1] = bit_cast<Value>(fma(stddev_, radius * sine, mean_));
  }

 private:
  double mean_;
  double stddev_;
};

// The first category whose running sum exceeds a fraction of its row's total. Whatever the sums
// hold, that is one of the categories.
class Categorical : public FractionPerPair {
 public:
  ACL_SHIM_HOST_DEVICE explicit Categorical(const RandomTask& task)
      : categories_(task.categories), count_(task.capacity) {}

  // `first` is the number of the block's first value.
  ACL_SHIM_HOST_DEVICE void draw(const Block& block, std::uint64_t first, Value* values) const {
    for (unsigned i = 0; i < kValuesPerBlock; ++i) {
      values[i] = first + i < count_ ? pick(first + i, fraction(block, i)) : 0;
    }
  }

 private:
  ACL_SHIM_HOST_DEVICE Value pick(std::uint64_t sample, double share) const {
    const double* sums = categories_.sums + sample / categories_.samples * categories_.count;
    Value low = 0;
    Value high = categories_.count - 1;
    const double threshold = share * sums[high];
    while (low < high) {
      const Value middle = (low + high) / 2;
      if (sums[middle] > threshold) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  Categories categories_;
  std::uint64_t count_;
};

}  // namespace acl_shim::random
