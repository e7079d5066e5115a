#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "tools/aclshim/compare/common/by_name.h"
#include "tools/aclshim/compare/report/report.h"

namespace aclshim {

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
  bool with_charts = false;
};

// What the parts of one comparison share.
struct Comparison {
  const CompareOptions& options;
  TolerancePolicy& tolerances;
  Progress& progress;
  Report& report;
};

}  // namespace aclshim
