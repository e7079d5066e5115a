#pragma once

#include "tools/aclshim/compare/common/comparison.h"

namespace aclshim {

// Compares printed text: words exactly, and numbers by tolerance at the precision printed.
// `name` is that of a log in a folder, for the file of tolerances.
void compare_logs(const Comparison& comparison, const std::string& name = "");

}  // namespace aclshim
