#pragma once

#include <string>
#include <vector>

#include "tools/aclshim/scan/evidence.h"
#include "tools/aclshim/scan/inputs.h"

namespace aclshim::scan {

// Scans the C and C++ files among the inputs together, with the headers that they include.
void scan_c_sources(const std::vector<Input>& inputs, const std::string& encoding, FileGraph& graph,
                    Evidence& evidence, Report& report);

}  // namespace aclshim::scan
