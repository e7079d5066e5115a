#pragma once

#include "tools/aclshim/replay/device/tensors.h"

namespace aclshim {

// Runs a call of aclop or aclblas, and waits for it. Throws ReplayRefusal.
void replay_single_operator(const ReplayDevice& device, const format::Json& arguments,
                            const ReplayTensors& tensors, Precision precision);

}  // namespace aclshim
