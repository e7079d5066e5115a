#pragma once

#include "acl_shim/device/task_graph.h"
#include "acl_shim/graph/recording.h"

namespace acl_shim::model {

TaskGraph make_plan(const Recording& recording);

}  // namespace acl_shim::model
