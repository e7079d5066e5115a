#pragma once

#include <cstdint>
#include <span>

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

Scale measure_scale(std::span<const double> values);
// A large array is sampled, in the same places each time.
Scale measure_scale(const ArrayFile& array);

}  // namespace aclshim
