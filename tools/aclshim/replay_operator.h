#pragma once

#include <string>

#include "tools/aclshim/replay_memory.h"

namespace aclshim {

// Runs an operator of api/operators.tsv, and waits for it. Throws ReplayRefusal.
void replay_operator(const ReplayDevice& device, const std::string& name,
                     const format::Json& arguments, const ReplayTensors& tensors);

}  // namespace aclshim
