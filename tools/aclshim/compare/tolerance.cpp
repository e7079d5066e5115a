#include "tools/aclshim/compare/tolerance.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "tools/aclshim/failure.h"
#include "tools/aclshim/line_reader.h"

namespace aclshim {
namespace {

// The plain ones are those of torch.testing.assert_close.
Tolerance default_tolerance(Dtype dtype, OperatorClass operator_class) {
  const auto pick = [&](double rtol, double atol, double for_sums) -> Tolerance {
    if (operator_class == OperatorClass::kPlain) {
      return {rtol, atol, fmt::format("default for {}", info(dtype).name)};
    }
    return {for_sums, atol,
            fmt::format("default for a {} {}", info(dtype).name,
                        operator_class == OperatorClass::kReduction ? "reduction" : "matmul"),
            for_sums};
  };
  if (operator_class == OperatorClass::kRoundedMatmul && info(dtype).part == Dtype::kFloat32) {
    Tolerance tolerance = default_tolerance(Dtype::kFloat16, OperatorClass::kMatmul);
    tolerance.source += ", as cubeMathType allows that precision";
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
    tolerance.atol_share = 0;
    tolerance.atol_is_given = true;
    tolerance.source = source;
  }
}

double checked_bound(double value, const std::string& what) {
  if (!std::isfinite(value) || value < 0) {
    fail("{} is {}; expected a finite number, 0 or more", what, value);
  }
  return value;
}

// Returns whether the key is one of the two bounds.
bool read_bound(const std::string& key, const nlohmann::json& value, const std::string& place,
                ToleranceOverride& change) {
  if (key != "rtol" && key != "atol") {
    return false;
  }
  if (!value.is_number()) {
    fail("{}: {} must be a number", place, key);
  }
  (key == "rtol" ? change.rtol : change.atol) =
      checked_bound(value.get<double>(), fmt::format("{}: {}", place, key));
  return true;
}

ToleranceOverride read_bounds(const nlohmann::json& object, const std::string& place) {
  ToleranceOverride change;
  for (const auto& item : object.items()) {
    if (!read_bound(item.key(), item.value(), place, change)) {
      fail(R"({}: expected an object with "rtol" or "atol")", place);
    }
  }
  return change;
}

nlohmann::json parse_tolerance_file(const std::filesystem::path& file) {
  constexpr size_t kLargest = size_t{1} << 20;
  LineReader lines(InputFile(file, InputFile::Pipes::kAccept));
  std::string text;
  while (const std::optional<std::string> line = lines.next()) {
    text.append(*line).append("\n");
    if (text.size() > kLargest) {
      fail("{}: larger than the limit of 1 MiB", file.string());
    }
  }
  try {
    return nlohmann::json::parse(text, nullptr, true, /*ignore_comments=*/true);
  } catch (const nlohmann::json::exception& error) {
    fail("{}: {:.300}", file.string(), error.what());
  }
}

}  // namespace

Tolerance widened(Tolerance tolerance, const Tolerance& other) {
  if (tolerance.covers(other)) {
    return tolerance;
  }
  if (!tolerance.rtol_is_given) {
    tolerance.rtol = std::max(tolerance.rtol, other.rtol);
  }
  if (!tolerance.atol_is_given) {
    tolerance.atol = std::max(tolerance.atol, other.atol);
    tolerance.atol_share = std::max(tolerance.atol_share, other.atol_share);
  }
  tolerance.source = other.source;
  return tolerance;
}

TolerancePolicy::TolerancePolicy(const ToleranceOverride& for_all) : for_all_(for_all) {
  checked_bound(for_all.rtol.value_or(0), "--rtol");
  checked_bound(for_all.atol.value_or(0), "--atol");
}

void TolerancePolicy::load(const std::filesystem::path& file) {
  const nlohmann::json rules = parse_tolerance_file(file);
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
        fail(R"({}: "{}" is not rtol, atol or one of {})", place, item.key(), dtype_names());
      }
    }
  }
}

Tolerance TolerancePolicy::choose(Dtype dtype, const std::string& name,
                                  OperatorClass operator_class) {
  Tolerance tolerance = default_tolerance(dtype, operator_class);
  apply_override(for_all_, "command line", tolerance);
  if (const auto found = rules_.find(name); found != rules_.end()) {
    Rule& rule = found->second;
    rule.used = true;
    apply_override(rule.for_all_types, "file of tolerances", tolerance);
    apply_override(rule.by_type[dtype], "file of tolerances", tolerance);
  }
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
