#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "tools/aclshim/readers/array_file.h"

namespace aclshim {

// How large an array's values are. Zeros, NaN, infinities and masks such as -1e9 do not count,
// and all three sizes are 0 if nothing else is there.
struct Scale {
  double median = 0;
  double typical = 0;  // the root mean square, without those far above the median
  double large = 0;    // one value in 200 is larger
  uint64_t count = 0;  // of the values that those rest on
  // If all are whole numbers, as indices and counts are, a power of two above them. Otherwise 0.
  double whole_below = 0;
};

class ScaleMeter {
 public:
  ScaleMeter();

  void add(std::span<const double> values);
  Scale scale() const;
  // How many values `scale` rests on.
  uint64_t support() const;

 private:
  // The values from one power of two to the next.
  struct Binade {
    uint64_t count = 0;
    uint64_t negatives = 0;
    double squares = 0;  // of their significands, which cannot overflow
    uint64_t slots = 0;  // a bit for each 64th of the range that holds a value
  };

  bool is_mask(int bottom, int top) const;
  int end_of_data() const;
  int highest_below(int end) const;
  int quantile(double share, int end) const;
  double root_mean_square(int first, int end) const;

  std::vector<Binade> binades_;  // by biased exponent
  int lowest_;
  int highest_ = -1;
  bool has_zeros_ = false;
  bool is_whole_ = true;
};

// A large array is sampled, in the same places each time.
Scale measure_scale(const ArrayFile& array);

}  // namespace aclshim
