#pragma once

#include "tools/aclshim/replay/device/tensors.h"

namespace aclshim {

// Nothing for an operator, a random task or a model that ran and has its data.
std::optional<std::string> why_not_rerunnable(const RecordedCall& call);

// These three throw ReplayRefusal.

// Runs an operator, a random task or a model, and waits for it.
ReplayTensors replay_call(const ReplayDevice& device, const Recording& recording,
                          const RecordedCall& call, Precision precision,
                          const ChangeInput& change = {});

// Makes a call that was refused once more. It returns if this device accepts it.
void retry_refused(const ReplayDevice& device, const Recording& recording,
                   const RecordedCall& call);

// One array in memory for each of call.outputs, in that order and with that shape, unless it
// is a codec's. What is malformed is a Failure.
std::vector<ArrayFile> replayed_outputs(const ReplayDevice& device, const Recording& recording,
                                        const RecordedCall& call, Precision precision,
                                        const ChangeInput& change = {});

}  // namespace aclshim
