#pragma once

#include <vector>

#include "tools/aclshim/compare/calls/recorded_tensors.h"
#include "tools/aclshim/compare/calls/reference.h"

namespace aclshim {

// Judges what an operator or a model computed, on each side's own inputs.
//
// Outputs that agree with each other need no more. Otherwise the CPU device runs the call on each
// side's inputs, and each side must agree with its own reference. So nothing that happened before
// the call counts for it or against it.
std::vector<TensorResult> judge_results(const Sides& sides, bool inputs_are_identical,
                                        Reference& reference, const Comparison& comparison);

}  // namespace aclshim
