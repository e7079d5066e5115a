#pragma once

#include "tools/aclshim/replay/tensors.h"

namespace aclshim {

// Both throw ReplayRefusal.

// Queues a random task. `tensors` has its result, its counter, and each value that is null.
void launch_random(const ReplayDevice& device, const format::Json& arguments,
                   const format::Json& seed, const NamedViews& tensors, aclrtStream stream);

// Runs a random task from its recorded seed and counter, and waits for it.
void replay_random(const ReplayDevice& device, const format::Json& arguments,
                   const format::Json& generator, NamedViews tensors);

}  // namespace aclshim
