#pragma once

#include "tools/aclshim/compare/call_facts.h"

namespace aclshim {

// The size of the terms that a call adds up for an output, or 0 if it is not a sum that can cancel.
// Where terms cancel, their rounding remains, and the size of the result does not show it.
double term_size(const Side& side, size_t index);

}  // namespace aclshim
