#pragma once

#include <string>
#include <vector>

#include "tools/aclshim/scan/inputs.h"

namespace aclshim::scan {

// Reports the Ascend modules that the Python files among the inputs import, and the commands that
// they run. It follows imports of the modules beside them.
void scan_python_sources(const std::vector<Input>& inputs,
                         const std::vector<std::filesystem::path>& roots,
                         const std::string& encoding, Report& report);

}  // namespace aclshim::scan
