#pragma once

#include <cstdint>
#include <vector>

#include "tools/aclshim/compare/measure/array_pair.h"

namespace aclshim {

// Below this, the tests cannot tell two distributions apart.
constexpr uint64_t kFewestRandomValues = 32;
// In standard errors. Chance passes it about once in 26 million times, for large samples.
constexpr double kMeanShiftLimit = 5.5;

// SplitMix64's finaliser, which spreads any inputs evenly.
inline uint64_t splitmix(uint64_t x) {
  x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
  x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
  return x ^ (x >> 31);
}

struct ValueRange {
  double least = 0;
  double greatest = 0;
};

struct SampleSummary {
  // Of the finite values
  double mean = 0;
  double deviation = 0;
  double least = 0;
  double greatest = 0;
  std::vector<uint64_t> histogram;  // in equal bins over the range of both samples

  uint64_t nans = 0;
  uint64_t infinities = 0;
};

// Whether two arrays could have been drawn from one distribution.
struct DistributionTest {
  bool identical = false;
  SampleSummary a;
  SampleSummary b;
  double distance = 0;  // Kolmogorov and Smirnov's: the largest gap between the cumulative shares
  double distance_limit = 0;
  double mean_shift = 0;  // in standard errors
  bool non_finite_differ = false;
  bool tails_differ = false;

  bool has_stray_values() const { return non_finite_differ || tails_differ; }
  bool passes() const {
    return distance <= distance_limit && mean_shift <= kMeanShiftLimit && !has_stray_values();
  }
};

// Both must be draws. One with known bounds is sure to have light tails.
DistributionTest test_distribution(const ArrayPair& pair, bool is_bounded);

}  // namespace aclshim
