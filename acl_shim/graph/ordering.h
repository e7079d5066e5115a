#pragma once

#include <vector>

#include "acl_shim/graph/flow.h"

namespace acl_shim::model {

// Sorts the flow's segments into regions, and marks those that head a loop.
std::vector<Region> order_segments(const Definition& definition, Flow& flow);

}  // namespace acl_shim::model
