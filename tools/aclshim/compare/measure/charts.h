#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "tools/aclshim/compare/measure/array_pair.h"
#include "tools/aclshim/compare/measure/tolerance.h"

namespace aclshim {

// What the HTML page draws for a tensor that fails.
struct ErrorCharts {
  static constexpr int kLeastDecade = -10;
  static constexpr int kDecades = 17;

  // Elements by absolute error: none, then each decade, then NaN or infinite. The first and last
  // decades take all that lie beyond them.
  using Histogram = std::array<uint64_t, kDecades + 2>;
  Histogram within_tolerance{};
  Histogram mismatches{};

  // The tensor as a matrix whose columns are its last dimension; a vector is wrapped into rows.
  // A cell covers a block of that, and is a digit for its worst element: 0 equal, 1 within
  // tolerance, 2 to 5 up to 10, 100, 1000 and more times the tolerance, 6 NaN or infinite.
  uint64_t rows = 0;
  uint64_t columns = 0;
  uint64_t rows_per_cell = 0;
  uint64_t columns_per_cell = 0;
  uint64_t cells_across = 0;
  bool wrapped = false;
  std::string cells;
};

// The arrays must not be empty.
ErrorCharts chart_errors(const ArrayPair& pair, const Tolerance& tolerance);

}  // namespace aclshim
