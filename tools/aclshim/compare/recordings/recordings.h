#pragma once

#include "tools/aclshim/compare/common/comparison.h"

namespace aclshim {

// Finds which calls of two recordings correspond, and has each pair judged.
void compare_recordings(const Comparison& comparison);

}  // namespace aclshim
