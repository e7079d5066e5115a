#include "tools/aclshim/compare/measure/charts.h"

#include <algorithm>
#include <cmath>

namespace aclshim {
namespace {

constexpr uint64_t kMostCellsDown = 32;
constexpr uint64_t kMostCellsAcross = 64;

uint64_t divide_up(uint64_t x, uint64_t y) { return (x + y - 1) / y; }

ErrorCharts blank_charts(const ArrayPair& pair) {
  const Shape sizes = without_ones(pair.shape());
  ErrorCharts charts;
  charts.wrapped = sizes.size() < 2;
  charts.columns =
      charts.wrapped
          ? std::min(pair.count(),
                     kMostCellsAcross * divide_up(pair.count(), kMostCellsAcross * kMostCellsDown))
          : sizes.back();
  charts.rows = divide_up(pair.count(), charts.columns);
  charts.rows_per_cell = divide_up(charts.rows, kMostCellsDown);
  charts.columns_per_cell = divide_up(charts.columns, kMostCellsAcross);
  charts.cells_across = divide_up(charts.columns, charts.columns_per_cell);
  charts.cells.assign(charts.cells_across * divide_up(charts.rows, charts.rows_per_cell), '0');
  return charts;
}

size_t error_bin(double error) {
  if (!std::isfinite(error)) {
    return ErrorCharts::kDecades + 1;
  }
  const int decade = static_cast<int>(std::floor(std::log10(error))) - ErrorCharts::kLeastDecade;
  return 1 + std::clamp(decade, 0, ErrorCharts::kDecades - 1);
}

char heat_digit(double error, double allowed) {
  if (!std::isfinite(error)) {
    return '6';
  }
  char digit = '1';
  for (; digit < '5' && error > allowed; allowed *= 10) {
    ++digit;
  }
  return digit;
}

}  // namespace

ErrorCharts chart_errors(const ArrayPair& pair, const Tolerance& tolerance) {
  ErrorCharts charts = blank_charts(pair);
  const auto add = [&](uint64_t first, auto a, auto b) {
    for (size_t i = 0; i < a.size(); ++i) {
      if (a[i] == b[i] || (std::isnan(a[i]) && std::isnan(b[i]))) {
        ++charts.within_tolerance[0];
        continue;
      }
      const auto error = static_cast<double>(std::abs(b[i] - a[i]));
      const char digit = heat_digit(error, tolerance.allowed(static_cast<double>(std::abs(a[i]))));
      ++(digit == '1' ? charts.within_tolerance : charts.mismatches)[error_bin(error)];
      const uint64_t down = (first + i) / charts.columns / charts.rows_per_cell;
      const uint64_t across = (first + i) % charts.columns / charts.columns_per_cell;
      char& cell = charts.cells[down * charts.cells_across + across];
      cell = std::max(cell, digit);
    }
  };
  pair.needs_long_double() ? pair.walk_exactly("for the charts", add)
                           : pair.walk("for the charts", add);
  return charts;
}

}  // namespace aclshim
