#pragma once

#include "tools/aclshim/compare/calls/recorded_tensors.h"
#include "tools/aclshim/compare/results/sensitivity.h"

// An atol for each element of an operator's output, from the size of that element's own terms.
// One atol for a whole tensor is too wide for its small rows, and too narrow for its large ones.
namespace aclshim {

// Whether the result is of an operator's real floats, under the default tolerance.
bool has_element_bounds(const RecordedCall& call, const TensorResult& result);

// Whether A and B, which agree as whole tensors, are so close that no reference is needed.
bool is_clearly_close(const Sides& sides, size_t index, const TensorResult& direct,
                      Progress& progress);

// Judges again what `result` has judged as a whole: the side's output against `expected`.
// `sensitivity` is null if the call cannot run in float64.
void judge_by_element(const Side& side, size_t index, const ArrayFile& expected,
                      Sensitivity* sensitivity, Progress& progress, TensorResult& result);

}  // namespace aclshim
