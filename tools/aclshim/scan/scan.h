#pragma once

#include <string>
#include <vector>

#include "tools/aclshim/scan/report.h"

namespace aclshim::scan {

struct Options {
  std::vector<std::string> paths;
  std::string encoding;
  std::vector<std::string> ignored;
};

// Fails if one of the paths cannot be read, or if they hold nothing to scan.
Report scan_paths(const Options& options);

}  // namespace aclshim::scan
