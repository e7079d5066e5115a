#include "tools/aclshim/compare/measure/scale.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <random>

#include "tools/aclshim/compare/measure/array_pair.h"

namespace aclshim {
namespace {

constexpr int kBias = 1023;
constexpr int kBinades = 2047;  // The next exponent is that of NaN and infinity.

class ScaleMeter {
 public:
  void add(std::span<const double> values) {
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
        binade.slots |= uint64_t{1} << ((bits & kFractionBits) >> 46);
        lowest_ = std::min(lowest_, exponent);
        highest_ = std::max(highest_, exponent);
        is_whole_ = is_whole_ && value == std::trunc(value);
      }
    }
  }

  Scale scale() const {
    constexpr int kReach = 4;  // binades above the median's
    const int end = end_of_data();
    if (end == 0) {
      return {};
    }
    const int median = quantile(0.5, end);
    const int large = quantile(0.995, end);
    return {.median = root_mean_square(median, median + 1),
            .typical = root_mean_square(lowest_, std::min(end, median + 1 + kReach)),
            .large = root_mean_square(large, large + 1),
            .count = support(),
            .whole_below = is_whole_ ? std::ldexp(1.0, highest_ + 1 - kBias) : 0};
  }

  // How many values `scale` rests on.
  uint64_t support() const {
    uint64_t count = 0;
    for (int i = lowest_, end = end_of_data(); i < end; ++i) {
      count += binades_[i].count;
    }
    return count;
  }

 private:
  // The values from one power of two to the next.
  struct Binade {
    uint64_t count = 0;
    uint64_t negatives = 0;
    double squares = 0;  // of their significands, which cannot overflow
    uint64_t slots = 0;  // a bit for each 64th of the range that holds a value
  };

  // A gap alone proves nothing: large data lies as far above what is left where its terms
  // cancelled. But such data has both signs, and seldom repeats a value.
  bool is_mask(int bottom, int top) const {
    constexpr int kLeastNarrowMask = kBias + 6;
    constexpr int kLeastMask = kBias + 13;
    constexpr int kLeastDrop = 5;
    constexpr int kWideGap = 10;
    constexpr int kMostSlots = 48;
    constexpr uint64_t kRepeats = 4;
    const int next = highest_below(bottom);
    if (top < kLeastNarrowMask || (next < 0 && !has_zeros_)) {
      return false;
    }
    uint64_t count = 0;
    uint64_t negatives = 0;
    uint64_t slots = 0;
    bool is_dense = false;
    for (int i = bottom; i <= top; ++i) {
      count += binades_[i].count;
      negatives += binades_[i].negatives;
      slots += std::popcount(binades_[i].slots);
      is_dense = is_dense || std::popcount(binades_[i].slots) > kMostSlots;
    }
    const bool is_negative = negatives == count;
    if (top - bottom <= 1 && top - next >= kLeastDrop &&
        (is_negative || (negatives == 0 && next >= 0))) {
      return true;
    }
    // Masks that were added up or scaled have several sizes.
    return bottom >= kLeastMask && ((!is_dense && count >= kRepeats * slots) ||
                                    (is_negative && next >= 0 && bottom - next > kWideGap));
  }

  // A mask may be most of a tensor, so the median does not remove it.
  int end_of_data() const {
    constexpr int kLeastGap = 3;
    int top = highest_;
    for (int bottom = top; bottom >= 0;) {
      const int next = highest_below(bottom);
      if (next < 0 || bottom - next > kLeastGap) {
        if (!is_mask(bottom, top)) {
          break;
        }
        top = next;
      }
      bottom = next;
    }
    return top + 1;
  }

  // Or -1.
  int highest_below(int end) const {
    while (--end >= lowest_) {
      if (binades_[end].count > 0) {
        return end;
      }
    }
    return -1;
  }

  int quantile(double share, int end) const {
    const double wanted = share * static_cast<double>(support());
    int at = lowest_;
    for (uint64_t seen = binades_[at].count; at + 1 < end && static_cast<double>(seen) < wanted;) {
      seen += binades_[++at].count;
    }
    return at;
  }

  double root_mean_square(int first, int end) const {
    double squares = 0;
    uint64_t count = 0;
    for (int i = first; i < end; ++i) {
      squares += std::ldexp(binades_[i].squares, 2 * (i - end));
      count += binades_[i].count;
    }
    return std::ldexp(std::sqrt(squares / static_cast<double>(count)), end - kBias);
  }

  std::vector<Binade> binades_ = std::vector<Binade>(kBinades);  // by biased exponent
  int lowest_ = kBinades;
  int highest_ = -1;
  bool has_zeros_ = false;
  bool is_whole_ = true;
};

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

Scale measure_scale(std::span<const double> values) {
  ScaleMeter meter;
  meter.add(values);
  return meter.scale();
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
