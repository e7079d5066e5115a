#include "tools/aclshim/compare/measure/errors.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

namespace aclshim {
namespace {

// A vector that every x86-64 and aarch64 processor has.
using Lanes = double __attribute__((vector_size(16)));
using LaneBits = uint64_t __attribute__((vector_size(16)));
constexpr size_t kLanes = sizeof(Lanes) / sizeof(double);

constexpr uint64_t kExponentBits = uint64_t{0x7FF} << 52;
constexpr uint64_t kMagnitudeBits = ~uint64_t{0} >> 1;

Lanes keep_bits(Lanes x, uint64_t mask) {
  return reinterpret_cast<Lanes>(reinterpret_cast<LaneBits>(x) & mask);
}
// Both give y where x is NaN.
Lanes least(Lanes x, Lanes y) { return x < y ? x : y; }
Lanes greatest(Lanes x, Lanes y) { return x > y ? x : y; }
Lanes in_all_lanes(double x) { return Lanes{x, x}; }
double total(Lanes x) { return x[0] + x[1]; }

double error_of(const std::optional<Element>& worst) { return worst ? worst->error : 0; }

void add_occurrence(Occurrences& occurrences, const Element& element) {
  ++occurrences.count;
  if (!occurrences.first || element.index < occurrences.first->index) {
    occurrences.first = element;
  }
}

template <typename Number>
struct SumsOfProducts {
  Number aa{};
  Number bb{};
  Number ab{};
  Number differences{};

  void add(const SumsOfProducts& more) {
    aa += more.aa;
    bb += more.bb;
    ab += more.ab;
    differences += more.differences;
  }
  void add(Number a, Number b) { add({a * a, b * b, a * b, (b - a) * (b - a)}); }
};

class ErrorMeter {
 public:
  ErrorMeter(Dtype dtype, const Tolerance& tolerance) : type_(info(dtype)), tolerance_(tolerance) {}

  // Few batches hold an element that the report will name. The others need only be summed and
  // counted, which this does with vectors. Otherwise it changes nothing, and returns false.
  bool add_if_unremarkable(uint64_t first, std::span<const double> a, std::span<const double> b) {
    if (a.size() % kLanes != 0) {
      return false;
    }
    const Lanes zero{};
    const Lanes infinity = in_all_lanes(std::numeric_limits<double>::infinity());
    const Lanes worst_absolute = in_all_lanes(error_of(errors_.worst_absolute));
    const double worst_relative = error_of(errors_.worst_relative);
    const double worst_ratio = error_of(errors_.worst_ratio);
    const double worst_per_binade =
        type_.is_float() ? error_of(errors_.worst_ulps) * type_.epsilon : infinity[0];
    const Lanes least_normal = in_all_lanes(type_.least_normal);

    SumsOfProducts<Lanes> sums;
    Lanes mismatches{};
    Lanes past_record{};
    for (size_t i = 0; i < a.size(); i += kLanes) {
      Lanes x;
      Lanes y;
      std::memcpy(&x, &a[i], sizeof x);
      std::memcpy(&y, &b[i], sizeof y);
      sums.add(x, y);
      const Lanes size = keep_bits(x, kMagnitudeBits);
      const Lanes error = keep_bits(y - x, kMagnitudeBits);
      const Lanes allowed = tolerance_.allowed(size);
      const Lanes binade = greatest(keep_bits(x, kExponentBits), least_normal);
      Lanes record = least(size > zero ? worst_relative * size : infinity, worst_absolute);
      record = least(worst_per_binade * binade, least(worst_ratio * allowed, record));
      past_record = greatest(error - record, past_record);
      mismatches += error > allowed ? in_all_lanes(1) : zero;
    }

    const double squares = total(sums.aa + sums.bb);
    const bool may_be_first = !errors_.mismatches.first || first < errors_.mismatches.first->index;
    const bool may_saturate = squares >= kLargestFloat16 * kLargestFloat16;
    if (!std::isfinite(squares) || total(past_record) > 0 ||
        (total(mismatches) > 0 && (may_be_first || may_saturate))) {
      return false;
    }
    errors_.mismatches.count += static_cast<uint64_t>(total(mismatches));
    sums_.add({total(sums.aa), total(sums.bb), total(sums.ab), total(sums.differences)});
    return true;
  }

  template <typename Value>
  void add_one_by_one(uint64_t first, std::span<const Value> a, std::span<const Value> b) {
    SumsOfProducts<double> sums;
    for (size_t i = 0; i < a.size(); ++i) {
      if (std::isfinite(a[i]) && std::isfinite(b[i])) {
        sums.add(static_cast<double>(a[i]), static_cast<double>(b[i]));
      }
      if (a[i] != b[i] && !(std::isnan(a[i]) && std::isnan(b[i]))) {
        add_difference(first + i, a[i], b[i]);
      }
    }
    sums_.add(sums);
  }

  Errors finish() {
    errors_.norm_a = std::sqrt(sums_.aa);
    errors_.norm_b = std::sqrt(sums_.bb);
    errors_.norm_of_difference = std::sqrt(sums_.differences);
    if (const double norms = errors_.norm_a * errors_.norm_b; std::isnormal(norms)) {
      errors_.cosine = std::clamp(sums_.ab / norms, -1.0, 1.0);
    }
    return errors_;
  }

 private:
  template <typename Value>
  void add_difference(uint64_t index, Value a, Value b) {
    const auto error = static_cast<double>(std::abs(b - a));
    const auto size = static_cast<double>(std::abs(a));
    const double allowed = tolerance_.allowed(size);
    const bool finite = std::isfinite(a) && std::isfinite(b);
    if (!finite || error > allowed) {
      add_mismatch({a, b, index, error});
    }
    if (!finite) {
      return;
    }
    const auto keep_worst = [&](std::optional<Element>& worst, double measure) {
      if (measure > error_of(worst)) {
        worst = {a, b, index, measure};
      }
    };
    keep_worst(errors_.worst_absolute, error);
    keep_worst(errors_.worst_ratio, error / allowed);
    if (size > 0) {
      keep_worst(errors_.worst_relative, error / size);
    }
    if (type_.is_float()) {
      const auto binade = std::bit_cast<double>(std::bit_cast<uint64_t>(size) & kExponentBits);
      keep_worst(errors_.worst_ulps, error / std::max(binade, type_.least_normal) / type_.epsilon);
    }
  }

  void add_mismatch(const Element& element) {
    add_occurrence(errors_.mismatches, element);
    const auto a = static_cast<double>(element.a);
    const auto b = static_cast<double>(element.b);
    if (std::isnan(a) || std::isnan(b)) {
      add_occurrence(errors_.nan_mismatches, element);
      return;
    }
    if (std::isinf(a) || std::isinf(b)) {
      add_occurrence(errors_.infinity_mismatches, element);
    }
    if (type_.is_float() && a * b > 0 && std::min(std::abs(a), std::abs(b)) == kLargestFloat16) {
      add_occurrence(errors_.saturated, element);
    }
  }

  const DtypeInfo& type_;
  Tolerance tolerance_;
  SumsOfProducts<double> sums_;
  Errors errors_;
};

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

Errors measure_errors(const ArrayPair& pair, const Tolerance& tolerance) {
  ErrorMeter meter(pair.dtype(), tolerance);
  const auto add_exactly = [&](uint64_t first, auto a, auto b) {
    meter.add_one_by_one(first, a, b);
  };
  const auto add = [&](uint64_t first, auto a, auto b) {
    if (!meter.add_if_unremarkable(first, a, b)) {
      meter.add_one_by_one(first, a, b);
    }
  };
  const bool identical =
      pair.needs_long_double() ? pair.walk_exactly("", add_exactly) : pair.walk("", add);
  Errors errors = meter.finish();
  errors.identical = identical;
  return errors;
}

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
