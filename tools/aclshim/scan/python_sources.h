#pragma once

#include <filesystem>

#include "tools/aclshim/scan/report.h"

namespace aclshim::scan {

// Reports the Ascend modules that the file imports.
void scan_python_source(const std::filesystem::path& path, Report& report);

}  // namespace aclshim::scan
