#include "tools/aclshim/compare/scale.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <random>

#include "tools/aclshim/compare/array_pair.h"

namespace aclshim {
namespace {

constexpr int kBias = 1023;
constexpr int kBinades = 2047;  // The next exponent is that of NaN and infinity.

void add_range(const ArrayFile& array, uint64_t first, uint64_t count, ScaleMeter& meter) {
  constexpr uint64_t kChunk = uint64_t{16} << 10;
  const DtypeInfo& type = info(array.dtype());
  std::vector<std::byte> bytes;
  std::vector<double> values;
  for (uint64_t done = 0; done < count; done += kChunk) {
    const uint64_t size = std::min(kChunk, count - done);
    bytes.resize(size * type.width);
    values.resize(size * type.parts());
    array.read_stored(first + done, bytes);
    decode_values(array.dtype(), bytes.data(), values);
    meter.add(values);
  }
}

}  // namespace

ScaleMeter::ScaleMeter() : binades_(kBinades), lowest_(kBinades) {}

void ScaleMeter::add(std::span<const double> values) {
  constexpr uint64_t kFractionBits = (uint64_t{1} << 52) - 1;
  for (const double value : values) {
    const auto bits = std::bit_cast<uint64_t>(value);
    const int exponent = static_cast<int>(bits >> 52 & kBinades);
    if (value == 0) {
      has_zeros_ = true;
    } else if (exponent != kBinades) {
      const auto significand =
          std::bit_cast<double>((bits & kFractionBits) | uint64_t{kBias} << 52);
      Binade& binade = binades_[exponent];
      ++binade.count;
      binade.negatives += bits >> 63;
      binade.squares += significand * significand;
      lowest_ = std::min(lowest_, exponent);
      highest_ = std::max(highest_, exponent);
      is_whole_ = is_whole_ && value == std::trunc(value);
    }
  }
}

// Or -1.
int ScaleMeter::highest_below(int end) const {
  while (--end >= lowest_) {
    if (binades_[end].count > 0) {
      return end;
    }
  }
  return -1;
}

// A mask may be most of a tensor, so the median does not remove it. Its values are large, of one
// sign and nearly one size, and well apart from the rest.
int ScaleMeter::end_of_data() const {
  constexpr int kLeastMask = kBias + 6;
  constexpr int kLeastGap = 3;
  int top = highest_;
  while (top >= kLeastMask) {
    const uint64_t count = binades_[top].count + binades_[top - 1].count;
    const uint64_t negatives = binades_[top].negatives + binades_[top - 1].negatives;
    const int next = highest_below(top - 1);
    const bool is_apart = next < 0 ? has_zeros_ && negatives > 0 : next < top - 1 - kLeastGap;
    if (!is_apart || (negatives != 0 && negatives != count)) {
      break;
    }
    top = next;
  }
  return top + 1;
}

uint64_t ScaleMeter::support() const {
  uint64_t count = 0;
  for (int i = lowest_, end = end_of_data(); i < end; ++i) {
    count += binades_[i].count;
  }
  return count;
}

int ScaleMeter::quantile(double share, int end) const {
  const double wanted = share * static_cast<double>(support());
  int at = lowest_;
  for (uint64_t seen = binades_[at].count; at + 1 < end && static_cast<double>(seen) < wanted;) {
    seen += binades_[++at].count;
  }
  return at;
}

double ScaleMeter::root_mean_square(int first, int end) const {
  double squares = 0;
  uint64_t count = 0;
  for (int i = first; i < end; ++i) {
    squares += std::ldexp(binades_[i].squares, 2 * (i - end));
    count += binades_[i].count;
  }
  return std::ldexp(std::sqrt(squares / static_cast<double>(count)), end - kBias);
}

Scale ScaleMeter::scale() const {
  constexpr int kReach = 4;  // binades above the median's
  constexpr int kEndOfWholeNumbers = kBias + 24;
  const int end = end_of_data();
  if (end == 0) {
    return {};
  }
  const int median = quantile(0.5, end);
  const int large = quantile(0.995, end);
  return {.median = root_mean_square(median, median + 1),
          .typical = root_mean_square(lowest_, std::min(end, median + 1 + kReach)),
          .large = root_mean_square(large, large + 1),
          .is_whole = is_whole_ && end <= kEndOfWholeNumbers};
}

Scale measure_scale(const ArrayFile& array) {
  constexpr uint64_t kRuns = 2048;
  constexpr uint64_t kRun = 256;
  if (const uint64_t step = array.count() / kRuns; step >= 4 * kRun) {
    ScaleMeter sample;
    std::mt19937_64 random;  // Even steps could meet the same columns of every row.
    for (uint64_t i = 0; i < kRuns; ++i) {
      add_range(array, i * step + random() % (step - kRun + 1), kRun, sample);
    }
    // In a sparse array, the sample may have missed what matters.
    if (sample.support() >= kRuns * kRun / 32) {
      return sample.scale();
    }
  }
  ScaleMeter all;
  add_range(array, 0, array.count(), all);
  return all.scale();
}

}  // namespace aclshim
