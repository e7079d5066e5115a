#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tools/aclshim/compare/measure/array_pair.h"
#include "tools/aclshim/compare/measure/tolerance.h"

namespace aclshim {

constexpr double kLargestFloat16 = 65504;

struct Element {
  long double a = 0;
  long double b = 0;
  uint64_t index = 0;  // in C order
  double error = 0;
};

// Elements of one kind: how many there are, and which comes first.
struct Occurrences {
  uint64_t count = 0;
  std::optional<Element> first;
};

// How two arrays differ, element by element. NaN equals NaN, and each infinity itself.
struct Errors {
  bool identical = false;
  Occurrences mismatches;  // the next three included
  Occurrences nan_mismatches;
  Occurrences infinity_mismatches;
  Occurrences saturated;  // one is float16's largest value, and the other lies beyond it

  // The rest cover the elements that are finite in both. Each is empty if it would be 0.
  std::optional<Element> worst_absolute;
  std::optional<Element> worst_relative;  // where a is not 0
  std::optional<Element> worst_ulps;      // in units of a's last place; not for integers
  std::optional<Element> worst_ratio;     // to what the tolerance allows

  // Euclidean
  double norm_a = 0;
  double norm_b = 0;
  double norm_of_difference = 0;
  std::optional<double> cosine;

  // The acceptance rules that passed the tensor although elements mismatch, if any did.
  std::vector<std::string> accepted_by;
};

Errors measure_errors(const ArrayPair& pair, const Tolerance& tolerance);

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
