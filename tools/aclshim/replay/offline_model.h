#pragma once

#include "tools/aclshim/replay/model_files.h"

namespace aclshim {

// Executes the model as the call did, and waits for it. Throws ReplayRefusal, also if the model
// does not take and give what the recorded one did.
ReplayTensors replay_offline_model(const ReplayDevice& device, const ModelFiles::Loaded& model,
                                   const Recording& recording, const RecordedCall& call);

}  // namespace aclshim
