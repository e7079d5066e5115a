#pragma once

#include "tools/aclshim/compare/common/comparison.h"

namespace aclshim {

// One side is a recording, and the other a file or a folder of arrays, which is the reference.
void compare_with_golden(const Comparison& comparison, bool recording_is_first);

}  // namespace aclshim
