#pragma once

#include "tools/aclshim/compare/calls/recorded_tensors.h"
#include "tools/aclshim/compare/calls/reference.h"

// Calls that fill in part of a tensor, such as a row of a KV cache. The rest may never have been
// written, and then differs from device to device.
namespace aclshim {

// Whether its one output is its first input with some elements replaced, by values that do not
// depend on that input.
bool only_overwrites(const RecordedCall& call);

// Judges what each side's call changed or should have changed, and nothing else.
TensorResult judge_overwrite(const Sides& sides, Reference& reference,
                             const Comparison& comparison);

}  // namespace aclshim
