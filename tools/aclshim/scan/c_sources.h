#pragma once

#include <vector>

#include "tools/aclshim/scan/evidence.h"
#include "tools/aclshim/scan/inputs.h"

namespace aclshim::scan {

// Scans the C and C++ files among the inputs together, as they share macros.
void scan_c_sources(const std::vector<Input>& inputs, Evidence& evidence, Report& report);

}  // namespace aclshim::scan
