#pragma once

#include <vector>

#include "tools/aclshim/compare/calls/call_facts.h"

namespace aclshim {

// For each output of a model's execution, the widest class among the operators that feed it. If
// the model's steps cannot be followed, that is the class of the whole model.
std::vector<OperatorClass> classes_of_outputs(const Side& execution);

}  // namespace aclshim
