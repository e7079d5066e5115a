#include "tools/aclshim/compare/measure/tolerance.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/base/wildcard.h"
#include "tools/aclshim/readers/line_reader.h"

namespace aclshim {
namespace {

// For values near 1, the plain ones are those of torch.testing.assert_close.
Tolerance default_tolerance(Dtype dtype, OperatorClass operator_class) {
  const auto pick = [&](double rtol, double unit_atol, double for_sums) -> Tolerance {
    const bool is_plain = operator_class == OperatorClass::kPlain;
    return {.rtol = is_plain ? rtol : for_sums,
            .source = is_plain
                          ? fmt::format("default for {}", info(dtype).name)
                          : fmt::format("default for a {} {}", info(dtype).name,
                                        operator_class == OperatorClass::kReduction ? "reduction"
                                                                                    : "matmul"),
            .atol_share = is_plain ? unit_atol : for_sums,
            .sum_share = for_sums,
            .unit_atol = unit_atol};
  };
  if (operator_class == OperatorClass::kRoundedMatmul && info(dtype).part == Dtype::kFloat32) {
    Tolerance tolerance = default_tolerance(Dtype::kFloat16, OperatorClass::kMatmul);
    tolerance.source += ", as cubeMathType allows that precision";
    return tolerance;
  }
  if (operator_class == OperatorClass::kFloat16Model &&
      (dtype == Dtype::kFloat32 || dtype == Dtype::kFloat16)) {
    // Eight times that of one float16 matmul.
    Tolerance tolerance = default_tolerance(Dtype::kBfloat16, OperatorClass::kMatmul);
    tolerance.source = "--float16-models";
    return tolerance;
  }
  switch (info(dtype).part) {
    case Dtype::kFloat16: return pick(1e-3, 1e-5, 4e-3);
    case Dtype::kBfloat16: return pick(1.6e-2, 1e-5, 3.2e-2);
    case Dtype::kFloat32: return pick(1.3e-6, 1e-5, 1e-4);
    case Dtype::kFloat64: return pick(1e-7, 1e-7, 1e-6);
    default: return {0, 0, "integers are exact"};
  }
}

void apply_override(const ToleranceOverride& change, const char* source, Tolerance& tolerance) {
  if (change.rtol) {
    tolerance.rtol = *change.rtol;
    tolerance.rtol_is_given = true;
    tolerance.source = source;
  }
  if (change.atol) {
    tolerance.atol = *change.atol;
    tolerance.atol_share = tolerance.sum_share = tolerance.unit_atol = 0;
    tolerance.atol_is_given = true;
    tolerance.source = source;
  }
  if (change.acceptance.max_mismatches) {
    tolerance.acceptance.max_mismatches = change.acceptance.max_mismatches;
  }
  if (change.acceptance.min_cosine) {
    tolerance.acceptance.min_cosine = change.acceptance.min_cosine;
  }
}

double checked_bound(double value, const std::string& what) {
  if (!std::isfinite(value) || value < 0) {
    fail("{} is {}; expected a finite number, 0 or more", what, value);
  }
  return value;
}

// A share of 1 would accept anything, and is more likely meant as 1%.
double checked_share(double value, const std::string& what) {
  if (std::isnan(value) || value < 0 || value >= 1) {
    fail("{} is {}; expected a share from 0 to below 1, such as 0.001 for 0.1%", what, value);
  }
  return value;
}

double checked_cosine(double value, const std::string& what) {
  if (std::isnan(value) || value <= 0 || value > 1) {
    fail("{} is {}; expected a number above 0 and up to 1, such as 0.999", what, value);
  }
  return value;
}

// Returns whether the key is one of the bounds.
bool read_bound(const std::string& key, const nlohmann::json& value, const std::string& place,
                ToleranceOverride& change) {
  const auto read = [&](const char* name, std::optional<double>& bound, auto checked) {
    if (key != name) {
      return false;
    }
    if (!value.is_number()) {
      fail("{}: {} must be a number", place, key);
    }
    bound = checked(value.get<double>(), fmt::format("{}: {}", place, key));
    return true;
  };
  return read("rtol", change.rtol, checked_bound) || read("atol", change.atol, checked_bound) ||
         read("max_mismatches", change.acceptance.max_mismatches, checked_share) ||
         read("min_cosine", change.acceptance.min_cosine, checked_cosine);
}

ToleranceOverride read_bounds(const nlohmann::json& object, const std::string& place) {
  ToleranceOverride change;
  for (const auto& item : object.items()) {
    if (!read_bound(item.key(), item.value(), place, change)) {
      fail("{}: expected an object with rtol, atol, max_mismatches or min_cosine", place);
    }
  }
  return change;
}

}  // namespace

double scaled_atol(const Tolerance& tolerance, const Scale& scale) {
  // Where some rows are far larger than the rest, so is their rounding. But that must stay well
  // below the usual value, or a few large values would excuse all the others.
  const double of_large = tolerance.unit_atol * scale.large / 3;
  const double strict =
      std::max(tolerance.atol_share * scale.typical, std::min(of_large, scale.median / 512));
  // A tensor that is not known to be a sum may still be one.
  const double lenient =
      std::max(tolerance.sum_share * scale.typical, std::min(of_large, scale.median / 64));
  const double atol = std::max(strict, std::min(lenient, tolerance.unit_atol));
  const bool is_plain = tolerance.atol_share <= tolerance.unit_atol;
  const bool is_whole = scale.whole_below > 0 && scale.whole_below <= 0x1p24;
  return is_whole && is_plain ? std::min(atol, 0.5) : atol;
}

Tolerance allowing_sums(Tolerance tolerance) {
  if (!tolerance.rtol_is_given && tolerance.sum_share > 0) {
    tolerance.sum_rtol = tolerance.sum_share;
    tolerance.source += fmt::format(", or rtol {:g} for errors up to {:g}", tolerance.sum_rtol,
                                    tolerance.unit_atol);
  }
  return tolerance;
}

TolerancePolicy::TolerancePolicy(const ToleranceOverride& for_all) : for_all_(for_all) {
  checked_bound(for_all.rtol.value_or(0), "--rtol");
  checked_bound(for_all.atol.value_or(0), "--atol");
  checked_share(for_all.acceptance.max_mismatches.value_or(0), "--max-mismatches");
  checked_cosine(for_all.acceptance.min_cosine.value_or(1), "--min-cosine");
}

void TolerancePolicy::load(const std::filesystem::path& file) {
  const nlohmann::json rules = read_json_file(file);
  const auto is_object = [](const nlohmann::json& value) { return value.is_object(); };
  if (!rules.is_object() || !std::all_of(rules.begin(), rules.end(), is_object)) {
    fail(R"({}: expected an object such as {{"aclnnMatmul": {{"rtol": 1e-3, "atol": 1e-3}}}})",
         file.string());
  }
  for (const auto& named : rules.items()) {
    const std::string place = fmt::format("{}: {}", file.string(), named.key());
    Rule& rule = rules_[named.key()];
    for (const auto& item : named.value().items()) {
      if (const std::optional<Dtype> dtype = dtype_named(item.key())) {
        rule.by_type[*dtype] = read_bounds(item.value(), fmt::format("{}: {}", place, item.key()));
      } else if (!read_bound(item.key(), item.value(), place, rule.for_all_types)) {
        fail(R"({}: "{}" is not rtol, atol, max_mismatches, min_cosine or one of {})", place,
             item.key(), dtype_names());
      }
    }
    if (named.key().find('*') != std::string::npos) {
      patterns_.push_back(named.key());
    }
  }
  std::ranges::stable_sort(patterns_, {}, &std::string::size);
}

Tolerance TolerancePolicy::choose(Dtype dtype, const std::string& name,
                                  OperatorClass operator_class, double term_size) {
  Tolerance tolerance = default_tolerance(dtype, operator_class);
  tolerance.atol = std::isfinite(term_size) ? tolerance.rtol * term_size : 0;
  apply_override(for_all_, "command line", tolerance);
  if (!info(dtype).is_float()) {
    tolerance.acceptance.min_cosine.reset();  // Indices that are all wrong can have a cosine of 1.
  }
  const auto apply_rule = [&](const std::string& key) {
    if (const auto found = rules_.find(key); found != rules_.end()) {
      Rule& rule = found->second;
      rule.used = true;
      ToleranceOverride for_all_types = rule.for_all_types;
      if (!info(dtype).is_float()) {
        for_all_types.acceptance.min_cosine.reset();
      }
      apply_override(for_all_types, "file of tolerances", tolerance);
      apply_override(rule.by_type[dtype], "file of tolerances", tolerance);
    }
  };
  // From the least specific to the most.
  for (const std::string& pattern : patterns_) {
    if (matches_name(pattern, name)) {
      apply_rule(pattern);
    }
  }
  for (const std::string_view part : parts_of_name(name)) {
    apply_rule(std::string(part));
  }
  apply_rule(name);
  return tolerance;
}

std::vector<std::string> TolerancePolicy::unused_names() const {
  std::vector<std::string> names;
  for (const auto& [name, rule] : rules_) {
    if (!rule.used) {
      names.push_back(name);
    }
  }
  return names;
}

}  // namespace aclshim
