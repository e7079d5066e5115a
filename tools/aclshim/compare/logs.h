#pragma once

#include "tools/aclshim/compare/comparison.h"

namespace aclshim {

// Compares printed text: words exactly, and numbers by tolerance at the precision printed.
void compare_logs(const Comparison& comparison);

}  // namespace aclshim
