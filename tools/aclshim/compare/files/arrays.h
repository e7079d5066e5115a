#pragma once

#include <string>

#include "tools/aclshim/compare/common/comparison.h"
#include "tools/aclshim/readers/containers/named_arrays.h"

namespace aclshim {

// From "A=B".
PairRule parse_pair_rule(const std::string& text);

// Compares the arrays of two files or folders, and whatever else those hold.
void compare_arrays(const Comparison& comparison);

}  // namespace aclshim
