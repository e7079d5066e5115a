// Inputs and results for work along the middle of [outer, length, inner].
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <vector>

#include "tests/ops/inputs.h"

namespace acl_test::operators {

// Short rows, long rows, rows that several blocks share, and the same for columns.
inline std::vector<Shape> shapes_to_reduce() {
  return {{300, 3, 1}, {37, 33, 1},  {5, 1025, 1}, {3, 9001, 1},  {1, 40000, 1}, {2, 20001, 1},
          {3, 5, 70},  {2, 300, 33}, {1, 4000, 3}, {1, 1100, 40}, {40, 40, 2}};
}

// Replaces each line along the middle dimension with `length` values.
inline Values map_lines(const Operand& x, int64_t length,
                        const std::function<Values(Values)>& function) {
  const int64_t inner = x.shape[2];
  Values result(x.shape[0] * length * inner);
  for (int64_t outer = 0; outer < x.shape[0]; ++outer) {
    for (int64_t column = 0; column < inner; ++column) {
      Values line(x.shape[1]);
      for (int64_t i = 0; i < x.shape[1]; ++i) {
        line[i] = element_at(x, {outer, i, column});
      }
      line = function(line);
      for (int64_t i = 0; i < length; ++i) {
        result[(outer * length + i) * inner + column] = line[i];
      }
    }
  }
  return result;
}

inline Operand reduced_output(aclDataType type, const Operand& x,
                              const std::function<double(const Values&)>& reduce) {
  return output_of(type, {x.shape[0], x.shape[2]},
                   map_lines(x, 1, [&](const Values& line) { return Values{reduce(line)}; }));
}

inline bool is_less_with_nan_last(double a, double b) {
  return !std::isnan(a) && (std::isnan(b) || a < b);
}

// Few different values, so that most are tied, and NaN twice where the type has it.
inline Operand tied_input(aclDataType type, const Shape& shape) {
  Operand x = random_input(type, shape, -100, 100, 1);
  if (reference::type_of(type).kind == reference::Kind::kFloat) {
    x.values[x.values.size() * 3 / 4] = x.values.back() = NAN;
  }
  return x;
}

inline double mean_of_line(const Values& line) {
  return static_cast<double>(std::accumulate(line.begin(), line.end(), 0.0L) / line.size());
}

inline double variance_of_line(const Values& line, double correction) {
  const double mean = mean_of_line(line);
  long double squares = 0;
  for (const double value : line) {
    squares += (value - mean) * (value - mean);
  }
  return static_cast<double>(squares / (static_cast<double>(line.size()) - correction));
}

inline Values stable_order(const Values& line, bool descending) {
  std::vector<size_t> places(line.size());
  std::iota(places.begin(), places.end(), 0);
  std::stable_sort(places.begin(), places.end(), [&](size_t a, size_t b) {
    return is_less_with_nan_last(line[descending ? b : a], line[descending ? a : b]);
  });
  return {places.begin(), places.end()};
}

}  // namespace acl_test::operators
