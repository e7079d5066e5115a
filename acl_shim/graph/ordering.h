#pragma once

#include "acl_shim/graph/flow.h"

namespace acl_shim::model {

// Cuts the lanes into segments, and sorts those into regions.
// Fails if event waits form a cycle, or loops nest too deeply.
Flow analyse_flow(const Definition& definition);

}  // namespace acl_shim::model
