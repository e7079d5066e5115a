#pragma once

#include <vector>

#include "tools/aclshim/compare/calls/recorded_tensors.h"

namespace aclshim {

// Judges what an offline model computed. A recording does not hold the model, so there is no
// reference, and the two sides must agree with each other.
std::vector<TensorResult> judge_offline_results(const Sides& sides, bool inputs_are_identical,
                                                const Comparison& comparison);

}  // namespace aclshim
