#pragma once

#include <filesystem>
#include <vector>

#include "tools/aclshim/scan/report.h"

namespace aclshim::scan {

// Fails if one of the paths cannot be read, or if they hold nothing to scan.
Report scan_paths(const std::vector<std::filesystem::path>& paths);

}  // namespace aclshim::scan
