// Chi-square tests against each distribution's definition, which know nothing of the layouts.
#include <algorithm>
#include <cmath>

#include "tests/ops/random/fixture.h"

namespace acl_test::random {
namespace {

constexpr uint64_t kSamples = 1 << 18;

// The probability of a result below `edge`, which is a value of the type. It is exact for the
// 16-bit types too: a uniform value stands for the interval above it, and a normal one for the
// interval around it.
Number probability_below(const Request& request, Number edge) {
  if (request.function == kMask) {
    return request.first;
  }
  if (request.function == kUniform) {
    return (edge - request.first) / (request.second - request.first);
  }
  const Type& type = type_of(request.type);
  const Number previous = type.floor(edge - type.spacing(edge) / 4);
  const Number z = ((edge + previous) / 2 - request.first) / request.second;
  const double cdf = normal_cdf(static_cast<double>(z));
  return request.function == kNormal ? cdf
                                     : (cdf - normal_cdf(-2)) / (normal_cdf(2) - normal_cdf(-2));
}

class Bins {
 public:
  Bins(const Request& request, int count) {
    const Number reach = (request.function == kNormal ? 3 : 2) * request.second;
    const Number low = request.function == kUniform ? request.first : request.first - reach;
    const Number high = request.function == kUniform ? request.second : request.first + reach;
    if (request.function == kMask) {
      edges_ = {1};
    } else {
      for (int i = 1; i < count; ++i) {
        edges_.push_back(type_of(request.type).floor(low + (high - low) * i / count));
      }
    }
    Number below = 0;
    for (Number edge : edges_) {
      probabilities_.push_back(probability_below(request, edge) - below);
      below += probabilities_.back();
    }
    probabilities_.push_back(1 - below);
  }

  size_t size() const { return probabilities_.size(); }
  Number probability(size_t bin) const { return probabilities_[bin]; }
  size_t find(Number value) const {
    return std::upper_bound(edges_.begin(), edges_.end(), value) - edges_.begin();
  }

 private:
  Numbers edges_;
  Numbers probabilities_;
};

// Counts disjoint runs of `width` values in the grid of their bins. Returns the chi-square
// statistic as a standard normal deviate, by the Wilson-Hilferty transform.
double misfit(const Numbers& values, const Bins& bins, size_t width) {
  std::vector<size_t> observed(static_cast<size_t>(std::pow(bins.size(), width)));
  const size_t runs = values.size() / width;
  for (size_t run = 0; run < runs; ++run) {
    size_t cell = 0;
    for (size_t i = 0; i < width; ++i) {
      cell = cell * bins.size() + bins.find(values[run * width + i]);
    }
    ++observed[cell];
  }
  Number statistic = 0;
  for (size_t cell = 0; cell < observed.size(); ++cell) {
    Number expected = runs;
    for (size_t i = 0, rest = cell; i < width; ++i, rest /= bins.size()) {
      expected *= bins.probability(rest % bins.size());
    }
    EXPECT_GE(expected, 5) << "too few samples for a chi-square test";
    statistic += std::pow(observed[cell] - expected, 2) / expected;
  }
  const auto freedom = static_cast<double>(observed.size() - 1);
  const double variance = 2 / (9 * freedom);
  return (std::cbrt(static_cast<double>(statistic) / freedom) - 1 + variance) / std::sqrt(variance);
}

// One chance in 10,000 for a correct generator, and the seeds are fixed.
constexpr double kRejected = 3.72;

TEST_P(RandomKindTest, FitsItsDistributionAndNeighboursAreIndependent) {
  const Request request = GetParam().with_count(kSamples);
  Numbers values = draw(request);
  EXPECT_LT(misfit(values, Bins(request, 48), 1), kRejected);
  EXPECT_LT(misfit(values, Bins(request, 6), 2), kRejected);

  for (size_t i = 0; i < values.size(); i += 20) {
    values[i + 1] = values[i];
  }
  EXPECT_GT(misfit(values, Bins(request, 6), 2), kRejected) << "one pair in ten is a repeat";
}

TEST_P(RandomKindTest, DoesNotFitASlightlyDifferentDistribution) {
  const Request request = GetParam().with_count(kSamples);
  Request other = request;
  Number& changed = request.function == kMask ? other.first : other.second;
  changed = type_of(request.type).floor(changed * 0.96L);
  EXPECT_GT(misfit(draw(other), Bins(request, 48), 1), kRejected);
}

TEST_F(RandomTest, TheWidestUniformRangesAreFlat) {
  for (Request request : every_kind()) {
    if (request.function == kUniform) {
      request.first = type_of(request.type).lowest;
      request.second = type_of(request.type).highest;
      EXPECT_LT(misfit(draw(request.with_count(kSamples / 4)), Bins(request, 48), 1), kRejected)
          << request;
    }
  }
}

// Rounding to nearest would give the first value half its share, and the last one too much.
TEST_F(RandomTest, EverySixteenBitValueOfABinadeIsEquallyLikely) {
  for (aclDataType type : {ACL_FLOAT16, ACL_BF16}) {
    const Request request = {kUniform, type, 1, 1 + 16 * type_of(type).spacing(1), kSamples / 4};
    EXPECT_LT(misfit(draw(request), Bins(request, 16), 1), kRejected) << request;
  }
}

// Scaling a fraction of the result's own width would favour one residue in three, two to one.
TEST_F(RandomTest, LargeIntegerRangesHaveNoBias) {
  for (aclDataType type : {ACL_UINT32, ACL_UINT64}) {
    const Request request = {kUniform, type, 0, (type_of(type).highest + 1) / 4 * 3, kSamples / 4};
    Numbers residues = draw(request);
    for (Number& value : residues) {
      value = static_cast<uint64_t>(value) % 3;
    }
    EXPECT_LT(misfit(residues, Bins({kUniform, type, 0, 3}, 3), 1), kRejected) << request;
  }
}

}  // namespace
}  // namespace acl_test::random
