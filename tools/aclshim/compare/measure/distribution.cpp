#include "tools/aclshim/compare/measure/distribution.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace aclshim {
namespace {

constexpr double kFalseAlarmRate = 1e-6;
constexpr uint64_t kLargestSample = uint64_t{1} << 20;
constexpr size_t kValueBins = 40;

// The moments of all of an array's values, and a bounded sample of them.
class Sampler {
 public:
  explicit Sampler(uint64_t count)
      : threshold_(std::numeric_limits<uint64_t>::max() /
                   std::max<uint64_t>(1, (count + kLargestSample - 1) / kLargestSample)) {}

  void add(uint64_t first, std::span<const double> values) {
    for (size_t i = 0; i < values.size(); ++i) {
      const double value = values[i];
      if (!std::isfinite(value)) {
        ++(std::isnan(value) ? summary_.nans : summary_.infinities);
        continue;
      }
      if (finite_ == 0) {
        origin_ = summary_.least = summary_.greatest = value;
      }
      ++finite_;
      sum_ += value - origin_;
      squares_ += (value - origin_) * (value - origin_);
      summary_.least = std::min(summary_.least, value);
      summary_.greatest = std::max(summary_.greatest, value);
      // Steps of the golden ratio spread the sample evenly, and in step with no dimension.
      if ((first + i) * 0x9E3779B97F4A7C15 <= threshold_) {
        sample_.push_back(value);
      }
    }
  }

  SampleSummary finish() {
    std::sort(sample_.begin(), sample_.end());
    if (finite_ > 0) {
      summary_.mean = origin_ + sum_ / finite_;
      summary_.deviation =
          std::sqrt(std::max(0.0, squares_ - sum_ * sum_ / finite_) / std::max(1.0, finite_ - 1));
    }
    return summary_;
  }

  double finite() const { return finite_; }
  const std::vector<double>& sorted_sample() const { return sample_; }

 private:
  uint64_t threshold_;
  SampleSummary summary_;
  std::vector<double> sample_;
  double finite_ = 0;
  double origin_ = 0;  // Sums are taken from here, so that a large mean does not swamp the spread.
  double sum_ = 0;
  double squares_ = 0;
};

// One generator may round down where another rounds to nearest, which moves a value this far.
double rounding_at(double value, const DtypeInfo& type) {
  return type.epsilon * std::max(std::abs(value), type.least_normal);
}

// How far the cumulative share of `a` gets ahead of that of `b`. Both are sorted.
double largest_lead(const std::vector<double>& a, const std::vector<double>& b,
                    const DtypeInfo& type) {
  const auto share = [](size_t part, size_t whole) {
    return static_cast<double>(part) / static_cast<double>(whole);
  };
  double largest = 0;
  for (size_t i = 0, j = 0; i < a.size() && !b.empty(); ++i) {
    while (j < b.size() && b[j] <= a[i] + rounding_at(a[i], type)) {
      ++j;
    }
    largest = std::max(largest, share(i + 1, a.size()) - share(j, b.size()));
  }
  return largest;
}

std::vector<uint64_t> bin_values(const std::vector<double>& values, double from, double to) {
  std::vector<uint64_t> bins(kValueBins);
  for (const double value : values) {
    const double place = (value - from) / (to - from);
    ++bins[place > 0 ? std::min(kValueBins - 1, static_cast<size_t>(place * kValueBins)) : 0];
  }
  return bins;
}

// NaN or infinity on one side alone is a fault, however rare. On both, the counts may vary.
bool counts_differ(uint64_t count_a, uint64_t count_b) {
  const auto a = static_cast<double>(count_a);
  const auto b = static_cast<double>(count_b);
  return (a == 0) != (b == 0) || std::abs(a - b) > kMeanShiftLimit * std::sqrt(a + b);
}

// Whether `sample` reaches too far, or too often, beyond the range of `other`.
bool overreaches(const Sampler& sample, const SampleSummary& own, const SampleSummary& other,
                 const DtypeInfo& type, bool is_bounded) {
  // In widths of that range
  const double farthest = is_bounded ? 4 : 1e6;
  // Among independent values, each one more is half as likely.
  constexpr std::ptrdiff_t kMostBeyond = 24;
  const double least = other.least - rounding_at(other.least, type);
  const double greatest = other.greatest + rounding_at(other.greatest, type);
  const double width = other.greatest - other.least;
  const double reach = std::max(own.greatest - greatest, least - own.least);
  const std::vector<double>& values = sample.sorted_sample();
  const std::ptrdiff_t beyond =
      std::max(std::lower_bound(values.begin(), values.end(), least) - values.begin(),
               values.end() - std::upper_bound(values.begin(), values.end(), greatest));
  return (width > 0 && reach > farthest * width) || beyond > kMostBeyond;
}

}  // namespace

DistributionTest test_distribution(const ArrayPair& pair, bool is_bounded) {
  Sampler a(pair.count());
  Sampler b(pair.count());
  DistributionTest test;
  test.identical = pair.walk("by distribution", [&](uint64_t first, auto x, auto y) {
    a.add(first, x);
    b.add(first, y);
  });
  test.a = a.finish();
  test.b = b.finish();
  test.non_finite_differ = counts_differ(test.a.nans, test.b.nans) ||
                           counts_differ(test.a.infinities, test.b.infinities);

  const double from = std::min(test.a.least, test.b.least);
  const double to = std::max(test.a.greatest, test.b.greatest);
  test.a.histogram = bin_values(a.sorted_sample(), from, to);
  test.b.histogram = bin_values(b.sorted_sample(), from, to);

  const auto size_a = static_cast<double>(a.sorted_sample().size());
  const auto size_b = static_cast<double>(b.sorted_sample().size());
  const DtypeInfo& type = info(pair.dtype());
  test.distance = std::max(largest_lead(a.sorted_sample(), b.sorted_sample(), type),
                           largest_lead(b.sorted_sample(), a.sorted_sample(), type));
  test.distance_limit = std::sqrt(-std::log(kFalseAlarmRate / 2) / 2 * (1 / size_a + 1 / size_b));
  if (std::min(a.finite(), b.finite()) >= kFewestRandomValues) {
    test.tails_differ = overreaches(a, test.a, test.b, type, is_bounded) ||
                        overreaches(b, test.b, test.a, type, is_bounded);
    const double standard_error = std::hypot(test.a.deviation / std::sqrt(a.finite()),
                                             test.b.deviation / std::sqrt(b.finite()));
    // Constant arrays have no standard error, and the distance judges them.
    if (std::isnormal(standard_error)) {
      const double rounding = rounding_at(std::abs(test.a.mean) + test.a.deviation, type);
      test.mean_shift =
          std::max(0.0, std::abs(test.b.mean - test.a.mean) - rounding) / standard_error;
    }
  }
  return test;
}

}  // namespace aclshim
