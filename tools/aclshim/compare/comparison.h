#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "tools/aclshim/compare/by_name.h"
#include "tools/aclshim/compare/pairing.h"
#include "tools/aclshim/compare/report.h"

namespace aclshim {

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

// Bad input is no exception: it is in the report, beside whatever had been compared by then.
Report compare(const CompareOptions& options);

}  // namespace aclshim
