#include "tools/aclshim/compare/draws/randomness.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <random>
#include <tuple>
#include <vector>

namespace aclshim {
namespace {

// A run has many draws, and each gets many tests.
constexpr double kChanceOfAlarm = 1e-8;
// In standard deviations
constexpr double kMostDeviations = 6.5;

// Equal values get their ranks by lot, so that the ranks of any fair draw are a fair permutation.
std::vector<double> ranks_of(std::span<const double> values) {
  std::mt19937 lots;  // Its seed is fixed, so that a report can be repeated.
  std::vector<std::tuple<double, uint32_t, uint32_t>> sorted;
  sorted.reserve(values.size());
  for (const double value : values) {
    sorted.emplace_back(value, lots(), sorted.size());
  }
  std::sort(sorted.begin(), sorted.end());
  std::vector<double> ranks(values.size());
  for (size_t i = 0; i < sorted.size(); ++i) {
    ranks[std::get<2>(sorted[i])] = static_cast<double>(i);
  }
  return ranks;
}

}  // namespace

double correlation(std::span<const double> x, std::span<const double> y) {
  const auto count = static_cast<double>(x.size());
  const double mean_x = std::accumulate(x.begin(), x.end(), 0.0) / count;
  const double mean_y = std::accumulate(y.begin(), y.end(), 0.0) / count;
  double xx = 0;
  double yy = 0;
  double xy = 0;
  for (size_t i = 0; i < x.size(); ++i) {
    xx += (x[i] - mean_x) * (x[i] - mean_x);
    yy += (y[i] - mean_y) * (y[i] - mean_y);
    xy += (x[i] - mean_x) * (y[i] - mean_y);
  }
  return xx > 0 && yy > 0 ? xy / std::sqrt(xx) / std::sqrt(yy) : 0;
}

// Bernstein's inequality, which holds for rare events too.
bool is_likely_count(double count, double expected, double variance) {
  const double log = std::log(2 / kChanceOfAlarm);
  return std::abs(count - expected) <= log / 3 + std::sqrt(log * log / 9 + 2 * log * variance);
}

Flaw test_uniformity(std::span<const double> shares, double slack) {
  std::vector<double> sorted(shares.begin(), shares.end());
  std::sort(sorted.begin(), sorted.end());
  const auto count = static_cast<double>(sorted.size());
  double distance = 0;
  double mean = 0;
  double spread = 0;
  for (size_t i = 0; i < sorted.size(); ++i) {
    const auto before = static_cast<double>(i);
    distance = std::max({distance, sorted[i] - before / count, (before + 1) / count - sorted[i]});
    mean += sorted[i] / count;
    spread += (sorted[i] - 0.5) * (sorted[i] - 0.5) / count;
  }
  if (sorted.empty()) {
    return std::nullopt;
  }
  if (std::abs(mean - 0.5) > slack + kMostDeviations / std::sqrt(12 * count)) {
    return fmt::format("its values are too {}", mean < 0.5 ? "low" : "high");
  }
  if (std::abs(spread - 1.0 / 12) > slack + kMostDeviations / std::sqrt(180 * count)) {
    return fmt::format("its values spread too {}", spread < 1.0 / 12 ? "little" : "far");
  }
  const double limit = slack + std::sqrt(std::log(2 / kChanceOfAlarm) / 2 / count);
  if (distance > limit) {
    return fmt::format(
        "its KS distance from the promised distribution is {:.3g}; the limit is {:.3g}", distance,
        limit);
  }
  return std::nullopt;
}

Flaw test_order(std::span<const double> values) {
  constexpr size_t kFewest = 10;  // which have 3.6 million orders
  constexpr size_t kLongestLag = 8;
  if (values.size() < kFewest) {
    return std::nullopt;
  }
  const std::vector<double> ranks = ranks_of(values);
  const auto count = static_cast<double>(ranks.size());
  double rises = 0;
  for (size_t i = 1; i < ranks.size(); ++i) {
    rises += ranks[i] > ranks[i - 1] ? 1 : 0;
  }
  if (rises == 0 || rises == count - 1) {
    return "its values are sorted";
  }
  if (std::abs(rises - (count - 1) / 2) > kMostDeviations * std::sqrt((count + 1) / 12)) {
    return fmt::format("its values rise in {} of {} steps; about half should", rises, count - 1);
  }
  std::vector<double> places(ranks.size());
  std::iota(places.begin(), places.end(), 0.0);
  if (const double trend = correlation(ranks, places);
      std::abs(trend) * std::sqrt(count) > kMostDeviations) {
    return fmt::format("its values {} along the tensor", trend > 0 ? "rise" : "fall");
  }
  const std::span<const double> all = ranks;
  for (size_t lag = 1; lag <= kLongestLag; ++lag) {
    const size_t pairs = all.size() - lag;
    const double found = correlation(all.first(pairs), all.last(pairs));
    if (std::abs(found) * std::sqrt(static_cast<double>(pairs)) > kMostDeviations) {
      return fmt::format("values that lie {} apart have a correlation of {:.2g}", lag, found);
    }
  }
  return std::nullopt;
}

double unrepeatable_length(size_t count, double chance) {
  const auto pairs = static_cast<double>(count) * static_cast<double>(count);
  return chance < 1 ? std::max(1.0, std::ceil(std::log(kChanceOfAlarm / pairs) / std::log(chance)))
                    : HUGE_VAL;
}

Flaw test_repeats(std::span<const double> values, double chance) {
  const double needed = unrepeatable_length(values.size(), chance);
  if (needed >= static_cast<double>(values.size())) {
    return std::nullopt;
  }
  constexpr uint64_t kHashFactor = 0x9E3779B97F4A7C15;
  const auto length = static_cast<size_t>(needed);
  const auto key = [&](size_t i) {
    const auto bits = std::bit_cast<uint64_t>(values[i]);
    return (bits ^ (bits >> 32)) * kHashFactor;
  };
  std::vector<std::pair<uint64_t, size_t>> windows;  // a rolling hash, and where it starts
  uint64_t hash = 0;
  uint64_t power = 1;
  for (size_t i = 0; i < values.size(); ++i) {
    hash = hash * kHashFactor + key(i);
    if (i < length) {
      power *= kHashFactor;
    } else {
      hash -= power * key(i - length);
    }
    if (i + 1 >= length) {
      windows.emplace_back(hash, i + 1 - length);
    }
  }
  std::sort(windows.begin(), windows.end());
  for (size_t i = 1; i < windows.size(); ++i) {
    const size_t first = windows[i - 1].second;
    const size_t again = windows[i].second;
    if (windows[i - 1].first == windows[i].first &&
        std::ranges::equal(values.subspan(first, length), values.subspan(again, length))) {
      return again == first + 1
                 ? fmt::format("it is constant from element {}", first)
                 : fmt::format("its values repeat: those from element {} come again at {}", first,
                               again);
    }
  }
  return std::nullopt;
}

}  // namespace aclshim
