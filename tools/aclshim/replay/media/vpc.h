#pragma once

#include "tools/aclshim/replay/device/tensors.h"
#include "tools/aclshim/replay/media/handles.h"

namespace aclshim {

// Queues a call of VPC. `memory` has the memory of each picture, as input[0] and so on.
// Gives its histogram, if it has one. Throws ReplayRefusal.
acldvppHist* launch_vpc(const ReplayDevice& device, MediaHandles& handles, const std::string& name,
                        const format::Json& arguments, const NamedViews& memory,
                        aclrtStream stream);

// Once the work has ended.
std::vector<ArrayFile> read_histogram(const ReplayDevice& device, acldvppHist* histogram);

}  // namespace aclshim
