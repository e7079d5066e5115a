#pragma once

#include "tools/aclshim/replay_memory.h"

namespace aclshim {

// Runs a random task from its recorded seed and counter, and waits for it. Throws ReplayRefusal.
void replay_random(const ReplayDevice& device, const format::Json& arguments,
                   const format::Json& generator, const ReplayTensors& tensors);

}  // namespace aclshim
