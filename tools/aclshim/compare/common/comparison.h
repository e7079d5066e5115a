#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/aclshim/base/wildcard.h"
#include "tools/aclshim/compare/report/report.h"

namespace aclshim {

// The type or the shape of the files whose names match a pattern.
template <typename Value>
struct ByName {
  std::string pattern;
  Value value;

  bool is_exact() const { return pattern.find('*') == std::string::npos; }
};

// An exact name goes before a pattern, and a later one before an earlier. Null if none matches.
template <typename Value>
const ByName<Value>* find_by_name(const std::vector<ByName<Value>>& rules, std::string_view name) {
  const ByName<Value>* best = nullptr;
  for (const ByName<Value>& rule : rules) {
    if (matches_name(rule.pattern, name) &&
        (best == nullptr || rule.is_exact() || !best->is_exact())) {
      best = &rule;
    }
  }
  return best;
}

template <typename Value>
std::optional<Value> value_by_name(const std::vector<ByName<Value>>& rules, std::string_view name,
                                   const std::optional<Value>& otherwise = std::nullopt) {
  const ByName<Value>* rule = find_by_name(rules, name);
  return rule != nullptr ? rule->value : otherwise;
}

// What A calls `a`, B calls `b`. Each * in `b` repeats what the same * in `a` stood for.
struct PairRule {
  std::string a;
  std::string b;
};

struct CompareOptions {
  std::filesystem::path a;  // the reference
  std::filesystem::path b;
  ToleranceOverride tolerance;
  std::filesystem::path tolerance_file;
  std::optional<Dtype> dtype;
  std::optional<Shape> shape;
  std::vector<ByName<Dtype>> dtypes_by_name;
  std::vector<ByName<Shape>> shapes_by_name;
  std::vector<PairRule> pairs;
  std::filesystem::path pair_file;
  std::vector<std::string> excluded;  // patterns for names
  std::string encoding_a;
  std::string encoding_b;
  std::vector<std::string> ignored_patterns;
  std::vector<std::string> named_calls;  // for golden arrays
  bool float16_models = false;
  bool with_charts = false;
};

// What the parts of one comparison share.
struct Comparison {
  const CompareOptions& options;
  TolerancePolicy& tolerances;
  Progress& progress;
  Report& report;
};

// These are defined in recordings/, golden/ and logs/.

// Finds which calls of two recordings correspond, and has each pair judged.
void compare_recordings(const Comparison& comparison);

// One side is a recording, and the other a file or a folder of arrays, which is the reference.
void compare_with_golden(const Comparison& comparison, bool recording_is_first);

// Compares printed text: words exactly, and numbers by tolerance at the precision printed.
// `name` is that of a log in a folder, for the file of tolerances.
void compare_logs(const Comparison& comparison, const std::string& name = "");

}  // namespace aclshim
