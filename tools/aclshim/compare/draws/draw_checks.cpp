#include "tools/aclshim/compare/draws/draw_checks.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <limits>
#include <nlohmann/json.hpp>
#include <numbers>
#include <numeric>
#include <random>

namespace aclshim {
namespace {

// The statistical tests take this many values at most: half from each end.
constexpr size_t kMostTested = size_t{1} << 21;
// A generator may make a value from as few bits as a float32 holds.
constexpr double kLeastChance = 0x1p-22;

std::vector<double> sample_of(std::span<const double> values, size_t most = kMostTested) {
  const std::span start = values.first(std::min(values.size(), most / 2));
  std::vector<double> sample(start.begin(), start.end());
  const std::span rest = values.last(std::min(values.size() - sample.size(), most / 2));
  sample.insert(sample.end(), rest.begin(), rest.end());
  return sample;
}

double normal_share(double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; }

bool is_index(double value, size_t count) {
  return value >= 0 && value < static_cast<double>(count) && value == std::floor(value);
}

class DrawChecker {
 public:
  DrawChecker(const Side& side, Dtype dtype, std::span<const double> values)
      : side_(side),
        call_(side.call),
        type_(info(dtype)),
        values_(values),
        jitter_(side.call.number) {}

  DrawCheck run() {
    std::string kind = call_.kind == CallKind::kRandom
                           ? text_member(call_.fields->at("arguments"), "distribution")
                           : call_.name;
    // A form that reads its seed and offset from the device draws as the plain one does.
    const size_t states = number_argument(call_, "increment") && kind.ends_with("Tensor") ? 2 : 0;
    kind.resize(states != 0 ? kind.rfind("Tensor") : kind.size());
    if (kind == "uniform") {
      uniform(argument("min"), argument("max"), !type_.is_float());
    } else if (kind == "aclnnInplaceUniform" || kind == "aclnnInplaceRandom") {
      uniform(argument("from"), argument("to"), kind == "aclnnInplaceRandom");
    } else if (kind == "normal" || kind == "truncated_normal") {
      normal(argument("mean"), argument("stddev"), kind != "normal");
    } else if (kind == "aclnnInplaceNormal" || kind == "aclnnNormalFloatFloat") {
      normal(argument("mean"), argument("std") / std::sqrt(type_.parts()), false);
    } else if (kind == "dropout_mask") {
      mask(argument("ratio"), argument("count"));
    } else if (kind == "aclnnDropoutGenMaskV2") {
      padded_mask(argument("p"),
                  call_.fields->at("arguments").value("shapeArray", nlohmann::json()));
    } else if (kind == "aclnnRandperm") {
      permutation();
    } else if ((kind == "aclnnBernoulliTensor" || kind == "aclnnInplaceBernoulliTensor") &&
               call_.inputs.size() == 2) {
      bernoulli(side_.input(1));
    } else if (kind == "aclnnInplaceBernoulli" && !std::isnan(argument("prob"))) {
      if (has_only([](double x) { return x == 0 || x == 1; }, "0 and 1")) {
        trials(values_, [chance = argument("prob")](size_t) { return chance; });
      }
    } else if (kind == "aclnnMultinomial" && call_.inputs.size() == 1 + states) {
      multinomial(side_.input(0), argument("replacement") != 0);
    }
    return std::move(check_);
  }

 private:
  double argument(const char* name) const { return number_argument(call_, name).value_or(NAN); }
  double jitter() { return static_cast<double>(jitter_() >> 11) * 0x1p-53; }

  // At least the gap between the type's values near x.
  double gap_at(double x) const {
    return type_.is_float() ? type_.epsilon * std::max(std::abs(x), type_.least_normal)
                            : std::numeric_limits<double>::epsilon() * std::abs(x);
  }

  // Keeps the first flaw. Returns whether there is none.
  bool keeps(const Flaw& flaw) {
    check_.flaw = check_.flaw ? check_.flaw : flaw;
    return !check_.flaw;
  }

  bool has_only(const std::function<bool(double)>& is_allowed, const std::string& allowed) {
    check_.is_known = true;
    const auto stray = std::find_if_not(values_.begin(), values_.end(), is_allowed);
    return stray == values_.end() ||
           keeps(fmt::format("element {} is {:g}, and its arguments allow only {}",
                             stray - values_.begin(), *stray, allowed));
  }

  bool lies_in(double least, double greatest) {
    const ValueRange range{least - gap_at(least), greatest + gap_at(greatest)};
    check_.range = range;
    const double largest = type_.is_float() ? (2 - type_.epsilon) * 2 / type_.least_normal : 0;
    return has_only(
        [&](double x) {
          x = std::isinf(x) ? std::copysign(largest, x) : x;  // It may have overflowed.
          return x >= range.least && x <= range.greatest;
        },
        fmt::format("values from {:g} to {:g}", least, greatest));
  }

  void independent(std::span<const double> sample, double chance) {
    check_.chance = std::clamp(chance, kLeastChance, 1.0);
    if (keeps(test_repeats(sample, check_.chance))) {
      keeps(test_order(sample));
    }
  }

  // `share` gives the distribution function. `gap` is that of the type, as a share.
  void follows(const std::function<double(double)>& share, double gap, double chance) {
    const std::vector<double> sample = sample_of(values_);
    std::vector<double> shares(sample.size());
    std::transform(sample.begin(), sample.end(), shares.begin(), share);
    independent(sample, chance);
    keeps(test_uniformity(shares, gap));
    check_.shares = std::move(shares);
    check_.slack = gap;
  }

  void uniform(double from, double to, bool is_whole) {
    if (!(from <= to) || !lies_in(from, to) || from == to) {
      return;
    }
    const double width = to - from;
    const double gap = gap_at(std::max(std::abs(from), std::abs(to)));
    if (!is_whole || gap > 1) {
      follows([&](double x) { return (x - from) / width; }, gap / width, 2 * gap / width);
    } else if (has_only([&](double x) { return x == std::floor(x) && x >= from && x < to; },
                        fmt::format("whole numbers from {:g} to below {:g}", from, to))) {
      follows([&](double x) { return (x - from + jitter()) / width; }, 0, 1 / width);
    }
  }

  void normal(double mean, double deviation, bool is_truncated) {
    // One normal value in 4e18 lies beyond 9. A device may compute the bound of 2 in float32.
    const double reach = is_truncated ? 2.0001 : 9;
    if (!std::isfinite(mean) || !(deviation >= 0) ||
        !lies_in(mean - reach * deviation, mean + reach * deviation) || deviation == 0) {
      return;
    }
    const double tail = normal_share(-reach);
    // The density times the size of a value stays below this.
    const double gap = 0.42 * gap_at(std::abs(mean) + deviation) / deviation;
    const double overflows =
        normal_share((std::abs(mean) - 4 / std::max(type_.least_normal, 1e-300)) / deviation);
    follows(
        [&](double x) { return (normal_share((x - mean) / deviation) - tail) / (1 - 2 * tail); },
        gap + overflows, 4 * gap + overflows);
  }

  // Each of `outcomes` is 1 with its own chance, and otherwise 0.
  void trials(std::span<const double> outcomes, const std::function<double(size_t)>& chance_at) {
    double ones = 0;
    double expected = 0;
    double variance = 0;
    double least = 1;
    double greatest = 0;
    std::vector<double> shares;
    for (size_t i = 0; i < outcomes.size(); ++i) {
      const double chance = chance_at(i) > 0 ? std::min(chance_at(i), 1.0) : 0;
      if (chance == 1 - outcomes[i]) {
        keeps(fmt::format("value {} is {}, which has no chance", i, outcomes[i]));
        return;
      }
      ones += outcomes[i];
      expected += chance;
      variance += chance * (1 - chance);
      least = std::min(least, chance);
      greatest = std::max(greatest, chance);
      if (i < kMostTested) {
        shares.push_back(outcomes[i] != 0 ? jitter() * chance : chance + jitter() * (1 - chance));
      }
    }
    if (!is_likely_count(ones, expected, variance)) {
      keeps(fmt::format("{} of its {} values are 1; about {:.0f} should be", ones, outcomes.size(),
                        expected));
    }
    if (least == greatest) {
      independent(sample_of(outcomes), std::max(least, 1 - least));
    } else if (keeps(test_order(shares)) && test_uniformity(shares, 0)) {
      keeps("its values do not follow their probabilities");
    }
    check_.shares = std::move(shares);
  }

  void mask(double ratio, double count) {
    if (std::isnan(ratio) || type_.dtype != Dtype::kUint8 ||
        std::ceil(count / 8) != static_cast<double>(values_.size())) {
      return;
    }
    check_.is_known = true;
    std::vector<double> bits;
    for (const double byte : sample_of(values_, kMostTested / 8)) {
      for (unsigned bit = 0; bit < 8; ++bit) {
        bits.push_back((static_cast<unsigned>(byte) >> bit) & 1);
      }
    }
    bits.resize(bits.size() - (8 * values_.size() - static_cast<size_t>(std::max(count, 0.0))));
    trials(bits, [&](size_t) { return 1 - ratio; });
    check_.chance = std::pow(check_.chance, 8);
  }

  // A device may leave anything in the bytes after the last element's.
  void padded_mask(double ratio, const nlohmann::json& shape) {
    double count = shape.is_array() ? 1 : NAN;
    for (const nlohmann::json& extent : shape) {
      count *= extent.is_number() ? extent.get<double>() : NAN;
    }
    if (count >= 0 && count <= 8 * static_cast<double>(values_.size())) {
      values_ = values_.first(static_cast<size_t>(std::ceil(count / 8)));
      mask(ratio, count);
    }
  }

  void bernoulli(const ArrayFile& prob) {
    const Shape& shape = call_.outputs[0].shape;
    const Shape& from = prob.shape();
    if (from.size() > shape.size() || prob.count() == 0 ||
        !has_only([](double x) { return x == 0 || x == 1; }, "0 and 1")) {
      return;
    }
    const std::vector<double> chances = values_of(prob);
    trials(values_, [&](size_t index) {
      size_t place = 0;
      size_t stride = 1;
      for (size_t d = 1; d <= from.size(); ++d) {
        place += index % shape[shape.size() - d] % from[from.size() - d] * stride;
        index /= shape[shape.size() - d];
        stride *= from[from.size() - d];
      }
      return chances[place];
    });
  }

  void permutation() {
    constexpr size_t kFewestForSteps = 13;
    const size_t count = values_.size();
    if (!has_only([&](double x) { return is_index(x, count); },
                  fmt::format("whole numbers below {}", count))) {
      return;
    }
    std::vector<bool> seen(count);
    size_t even_steps = 0;
    const auto step = [&](size_t i) {
      return (count + static_cast<size_t>(values_[i]) - static_cast<size_t>(values_[i - 1])) %
             count;
    };
    for (size_t i = 0; i < count; ++i) {
      const auto value = static_cast<size_t>(values_[i]);
      if (seen[value]) {
        keeps(fmt::format("it is not a permutation: {} comes twice", value));
        return;
      }
      seen[value] = true;
      even_steps += i > 0 && step(i) == step(1) ? 1 : 0;
    }
    // Each value is a fair pick among those that are left.
    for (size_t i = 0; count < kFewestRandomValues && i + 1 < count; ++i) {
      const std::span left = values_.subspan(i);
      const auto less = std::ranges::count_if(left, [&](double x) { return x < left[0]; });
      check_.shares.push_back((static_cast<double>(less) + jitter()) /
                              static_cast<double>(left.size()));
    }
    check_.chance = std::min(1.0, std::numbers::e / static_cast<double>(count));
    if (keeps(test_order(sample_of(values_))) && count >= kFewestForSteps &&
        even_steps == count - 1) {
      keeps(fmt::format("each value is the one before it plus {}, modulo {}", step(1), count));
    }
  }

  void multinomial(const ArrayFile& self, bool replaces) {
    const size_t categories = self.shape().empty() ? 0 : self.shape().back();
    const size_t rows = categories == 0 ? 0 : self.count() / categories;
    if (rows == 0 || values_.size() % rows != 0 ||
        !has_only([&](double x) { return is_index(x, categories); },
                  fmt::format("whole numbers below {}", categories))) {
      return;
    }
    const std::vector<double> weights = values_of(self);
    if (!std::ranges::all_of(weights, [](double x) { return x >= 0 && std::isfinite(x); })) {
      check_.is_known = false;
      return;
    }
    const size_t samples = values_.size() / rows;
    std::vector<double> shares;
    for (size_t row = 0; row < rows && !check_.flaw; ++row) {
      sample_row(row, std::span(weights).subspan(row * categories, categories),
                 values_.subspan(row * samples, samples), replaces, shares);
    }
    shares = sample_of(shares);
    if (test_uniformity(shares, 0)) {
      keeps("its samples do not follow their weights");
    }
    keeps(test_order(shares));
    check_.shares = std::move(shares);
  }

  // A sample's share is its place in the weight that is left, with the lightest categories first.
  // So a sampler that favours the heavy or the light shows, however the categories are numbered.
  void sample_row(size_t row, std::span<const double> weights, std::span<const double> samples,
                  bool replaces, std::vector<double>& shares) {
    const size_t count = weights.size();
    std::vector<size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](size_t x, size_t y) { return weights[x] < weights[y]; });
    // A tree of sums, whose leaves are the weights in that order.
    const size_t leaves = std::bit_ceil(count);
    std::vector<double> sums(2 * leaves);
    std::vector<size_t> leaf_of(count);
    for (size_t i = 0; i < count; ++i) {
      leaf_of[order[i]] = leaves + i;
      sums[leaves + i] = weights[order[i]];
    }
    for (size_t node = leaves; --node > 0;) {
      sums[node] = sums[2 * node] + sums[2 * node + 1];
    }
    std::vector<bool> taken(count);
    for (const double sample : samples) {
      const auto category = static_cast<size_t>(sample);
      const size_t leaf = leaf_of[category];
      if (taken[category]) {
        keeps(
            fmt::format("row {} has {} twice, though it draws without replacement", row, category));
        return;
      }
      taken[category] = !replaces;
      if (sums[1] == 0) {
        continue;
      }
      double lighter = 0;
      for (size_t node = leaf; node > 1; node /= 2) {
        lighter += node % 2 == 1 ? sums[node - 1] : 0;
      }
      if (const double chance = (lighter + sums[leaf]) / sums[1]; chance < 1e-12) {
        keeps(fmt::format("row {} has {}, whose weight is {:g}", row, category, weights[category]));
        return;
      }
      shares.push_back((lighter + jitter() * sums[leaf]) / sums[1]);
      for (size_t node = leaf; !replaces && node > 0; node /= 2) {
        sums[node] = node == leaf ? 0 : sums[2 * node] + sums[2 * node + 1];
      }
    }
  }

  const Side& side_;
  const RecordedCall& call_;
  const DtypeInfo& type_;
  std::span<const double> values_;
  // Spreads each whole number evenly over its share. It is not the generator of test_order().
  // Each call has a seed of its own, as small draws are pooled.
  std::mt19937_64 jitter_;
  DrawCheck check_;
};

}  // namespace

DrawCheck check_draw(const Side& side, Dtype dtype, std::span<const double> values) {
  return DrawChecker(side, dtype, values).run();
}

}  // namespace aclshim
