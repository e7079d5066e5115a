#include "tools/aclshim/compare/golden/golden_array.h"

#include <algorithm>
#include <cmath>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/compare/common/tensors.h"
#include "tools/aclshim/compare/golden/samples.h"
#include "tools/aclshim/compare/measure/wrong_type.h"

namespace aclshim {
namespace {

// Independent roundings add up as the root of their number. A sum's tolerance has room for a few.
constexpr uint64_t kStepsCovered = 4;
constexpr uint64_t kMostSteps = 64;

constexpr size_t kFewestTellingValues = 8;

bool are_of_one_kind(Dtype x, Dtype y) {
  return info(x).is_float() == info(y).is_float() && info(x).parts() == info(y).parts();
}

ArrayFile open_recorded(const Candidate& candidate, const std::optional<Shape>& shape = {}) {
  const Contents& contents = *candidate.contents;
  const Shape own = contents.dtype == candidate.recorded_type
                        ? contents.tensor.shape
                        : Shape{contents.bytes() / info(candidate.recorded_type).width};
  return viewed_as(contents.open(), candidate.recorded_type, shape.value_or(own));
}

// Each value has one vote, so that neither a NaN nor a huge value decides alone.
double sample_distance(const std::vector<double>& a, const std::vector<double>& b, double factor) {
  double sum = 0;
  double votes = 0;
  for (size_t i = 0; i < a.size(); ++i) {
    if (a[i] != b[i] || (a[i] != 0 && std::isfinite(a[i]))) {
      const double scaled = b[i] * factor;
      const double share = std::abs(a[i] - scaled) / (std::abs(a[i]) + std::abs(scaled));
      sum += std::isnan(share) ? 1 : share;
      ++votes;
    }
  }
  return votes == 0 ? 0 : sum / votes;
}

}  // namespace

GoldenArray::GoldenArray(Item item, std::string name, const Comparison& comparison,
                         SampleCache& samples)
    : item_(std::move(item)),
      name_(std::move(name)),
      comparison_(comparison),
      samples_(samples),
      given_dtype_(
          value_by_name(comparison.options.dtypes_by_name, name_, comparison.options.dtype)) {
  if (item_.kind == Item::Kind::kRaw && !given_dtype_) {
    bytes_ = byte_size(open(Dtype::kUint8));
    return;
  }
  const bool has_header = item_.kind != Item::Kind::kRaw;
  const ArrayFile array = has_header ? item_.open() : open(given_dtype_.value());
  if (const auto reason = has_header ? std::nullopt : why_wrong_type(array)) {
    fail("{} is plainly not {}: {}. Give its type with --dtype NAME=TYPE", item_.path.string(),
         info(array.dtype()).name, *reason);
  }
  dtype_ = array.dtype();
  bytes_ = byte_size(array);
  if (has_header || comparison.options.shape) {
    shape_ = array.shape();
  }
}

std::string GoldenArray::description() const {
  if (!dtype_) {
    return fmt::format("{} bytes", bytes_);
  }
  return fmt::format("{} {}", info(*dtype_).name,
                     shape_text(shape_.value_or(Shape{bytes_ / info(*dtype_).width})));
}

ArrayFile GoldenArray::open(Dtype dtype) const {
  if (item_.kind == Item::Kind::kRaw) {
    return open_raw(item_.path, dtype, given_dtype_ ? comparison_.options.shape : std::nullopt);
  }
  ArrayFile array = item_.open();
  array.reinterpret(dtype);
  return array;
}

std::vector<Candidate> GoldenArray::candidates(const RunIndex& index) {
  std::vector<Candidate> found;
  if (!dtype_) {
    for (const Contents* contents : index.with_bytes(bytes_)) {
      // Small integers, read as floats of a wide range, would pass for zeros.
      const Dtype dtype = contents->dtype;
      const double peak = reading(dtype).peak;
      if (dtype == Dtype::kFloat16 || peak == 0 || peak >= info(dtype).least_normal) {
        found.push_back({contents, dtype, dtype});
      }
    }
    return found;
  }
  // NumPy has no bfloat16, so its bits are saved as uint16.
  const auto add = [&](const Contents* contents, Dtype recorded) {
    const bool holds_bits = dtype_ == Dtype::kUint16 && recorded == Dtype::kBfloat16;
    if (holds_bits || are_of_one_kind(*dtype_, recorded)) {
      found.push_back({contents, holds_bits ? recorded : *dtype_, recorded});
    }
  };
  const uint64_t count = bytes_ / info(*dtype_).width;
  for (const Contents* contents : index.with_count(count)) {
    if (!contents->may_be_untyped) {
      add(contents, contents->dtype);
    }
  }
  const Dtype of_bytes = given_dtype_.value_or(*dtype_);
  for (const Contents* contents : index.with_bytes(count * info(of_bytes).width)) {
    if (contents->may_be_untyped) {
      add(contents, of_bytes);
    }
  }
  std::ranges::stable_sort(
      found, {}, [](const Candidate& each) { return each.contents->uses.front()->call->order; });
  return found;
}

GoldenArray::Reading& GoldenArray::reading(Dtype dtype) {
  if (const auto found = readings_.find(dtype); found != readings_.end()) {
    return found->second;
  }
  const ArrayFile array = open(dtype);
  const size_t parts = info(dtype).parts();
  std::vector<uint64_t> places;
  for (const uint64_t element : sample_places(array.count())) {
    for (size_t part = 0; part < parts; ++part) {
      places.push_back(element * parts + part);
    }
  }
  Reading made{.sample = std::vector<double>(places.size()), .probes = {}, .scale = {}};
  std::optional<double> one_value;
  // One pass serves any layout, and a compressed file too.
  const auto visit = [&](uint64_t first, std::span<const double> values, std::span<const double>) {
    for (auto place = std::lower_bound(places.begin(), places.end(), first);
         place != places.end() && *place < first + values.size(); ++place) {
      made.sample[place - places.begin()] = values[*place - first];
    }
    for (size_t i = 0; i < values.size(); ++i) {
      one_value = one_value.value_or(values[i]);
      made.is_constant = made.is_constant && values[i] == one_value;
      if (std::abs(values[i]) > made.peak && std::isfinite(values[i])) {
        made.peak = std::abs(values[i]);
        made.probes = {{first + i, values[i]}};
      }
    }
  };
  ArrayPair(array, open(dtype), comparison_.progress).walk("sampling", visit);
  if (info(dtype).is_float()) {
    made.scale = measure_scale(array);
  }
  return readings_.emplace(dtype, std::move(made)).first->second;
}

bool GoldenArray::says_little(const Candidate& candidate) {
  const Reading& own = reading(candidate.golden_type);
  return own.is_constant || own.sample.size() < kFewestTellingValues;
}

const std::vector<double>& GoldenArray::sample_of(const Candidate& candidate) {
  std::vector<double>& sample = samples_[{candidate.contents, candidate.recorded_type}];
  if (sample.empty()) {
    const ArrayFile array = open_recorded(candidate);
    sample = values_at(array, sample_places(array.count()));
  }
  return sample;
}

const Tolerance& GoldenArray::tolerance(const Candidate& candidate, Closeness closeness) {
  Dtype dtype = less_precise(candidate.golden_type, candidate.recorded_type);
  uint64_t steps = 0;
  if (closeness == Closeness::kAsResult && info(dtype).is_float()) {
    const CoarseRounding& rounding = candidate.contents->rounding;
    dtype = less_precise(dtype, rounding.coarsest);
    steps = std::min(rounding.steps, kMostSteps);
  }
  const auto [place, is_new] = tolerances_.try_emplace({closeness, dtype, steps});
  Tolerance& tolerance = place->second;
  if (is_new && closeness == Closeness::kAsInput) {
    tolerance.rtol = info(dtype).epsilon;
    tolerance.atol = info(dtype).epsilon * info(dtype).least_normal;
    tolerance.source = fmt::format("a conversion to {}", info(dtype).name);
  } else if (is_new) {
    tolerance = comparison_.tolerances.choose(dtype, name_, OperatorClass::kReduction);
    const double growth = std::sqrt(std::max(1.0, static_cast<double>(steps) / kStepsCovered));
    tolerance.rtol *= tolerance.rtol_is_given ? 1 : growth;
    tolerance.atol_share *= growth;
    if (info(dtype).is_float() && !tolerance.is_given()) {
      tolerance.source = fmt::format("default for a golden file against {}{}", info(dtype).name,
                                     growth > 1 ? fmt::format(", after {}{} roundings", steps,
                                                              steps == kMostSteps ? " or more" : "")
                                                : "");
    }
  }
  return tolerance;
}

// Memory has no shape of its own, so the golden array's serves for both, if it has one.
ArrayPair GoldenArray::pair_with(const Candidate& candidate, TensorResult& result) const {
  const ArrayFile recorded = open_recorded(candidate, shape_);
  const ArrayFile golden = shape_ ? open(candidate.golden_type)
                                  : open_raw(item_.path, candidate.golden_type, recorded.shape());
  return pair_up(golden, recorded, comparison_.progress, result).value();
}

std::optional<TensorResult> GoldenArray::match(const Candidate& candidate, Closeness closeness) {
  constexpr size_t kMostProbes = 64;
  Reading& own = reading(candidate.golden_type);
  const Tolerance& allowed = tolerance(candidate, closeness);
  const DtypeInfo& type = info(less_precise(candidate.golden_type, candidate.recorded_type));
  const double atol =
      std::max({allowed.atol, scaled_atol(allowed, own.scale), type.least_normal * type.epsilon});
  const auto is_close = [&](double a, double b) {
    return std::isfinite(a) ? std::abs(b - a) <= atol + allowed.rtol * std::abs(a)
                            : a == b || (std::isnan(a) && std::isnan(b));
  };
  if (!std::ranges::equal(own.sample, sample_of(candidate), is_close)) {
    return std::nullopt;
  }
  const ArrayFile recorded = open_recorded(candidate);
  const size_t parts = type.parts();
  if (!std::ranges::all_of(own.probes, [&](const Probe& probe) {
        return is_close(probe.value,
                        values_at(recorded, {probe.index / parts})[probe.index % parts]);
      })) {
    return std::nullopt;
  }
  TensorResult result;
  judge_elements(pair_with(candidate, result), allowed, result);
  if (result.status == Status::kAgree) {
    return result;
  }
  // Tensors that are nearly the same, such as the states of a cache, tend to differ in one place.
  const Element& wrong = result.errors.value().mismatches.first.value();
  if (own.probes.size() == kMostProbes) {
    own.probes.erase(own.probes.begin() + 1);
  }
  own.probes.push_back({wrong.index, static_cast<double>(wrong.a)});
  return std::nullopt;
}

TensorResult GoldenArray::judge(const Candidate& candidate, const TensorUse& use) {
  TensorResult result;
  const ArrayPair pair = pair_with(candidate, result);
  judge_elements(pair, tolerance(candidate, Closeness::kAsResult), result);
  explain_mismatches(pair, use.call->producer, comparison_.options, result);
  return result;
}

double GoldenArray::distance(const Candidate& candidate) {
  constexpr double kCostOfFactor = 0.05;
  const std::vector<double>& own = reading(candidate.golden_type).sample;
  const std::vector<double>& other = sample_of(candidate);
  const double plain = sample_distance(own, other, 1);
  std::vector<double> ratios;
  for (size_t i = 0; i < own.size(); ++i) {
    if (std::isnormal(own[i] / other[i])) {
      ratios.push_back(own[i] / other[i]);
    }
  }
  if (ratios.size() < kFewestTellingValues) {
    return plain;
  }
  // A result that is off by a constant factor is nearer than one that is merely alike.
  const auto median = ratios.begin() + std::ssize(ratios) / 2;
  std::ranges::nth_element(ratios, median);
  return std::min(plain, kCostOfFactor + sample_distance(own, other, *median));
}

}  // namespace aclshim
