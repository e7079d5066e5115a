#pragma once

#include "tools/aclshim/compare/calls/call_facts.h"

namespace aclshim {

// What a reader needs to find a failing call in the program, and to run it by itself. `sides` are
// those that make the call: one, or A and B.
CallContext describe_call(const std::vector<Side>& sides, const Entry& entry);

// The device that a recording was made on, or empty if it does not say.
std::string device_of(const Recording& recording);

}  // namespace aclshim
