#pragma once

#include "tools/aclshim/readers/recording/model_description.h"
#include "tools/aclshim/replay/device/tensors.h"

namespace aclshim {

// Captures or builds the model again, executes it once, and waits for it. Throws ReplayRefusal.
void replay_model(const ReplayDevice& device, const ModelDescription& description,
                  const ReplayTensors& tensors, Precision precision);

}  // namespace aclshim
