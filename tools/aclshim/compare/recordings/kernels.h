#pragma once

#include "tools/aclshim/compare/recordings/operands.h"

namespace aclshim {

// Judges a launch of an Ascend C kernel, which nothing here can run again.
//
// Its tensors are all the memory that it may touch, some of which nobody has written yet. So only
// the elements that it changes count, and its inputs matter only if those differ.
void judge_kernel(const Sides& sides, OperandJudge& operands, const Comparison& comparison,
                  Entry& entry);

}  // namespace aclshim
