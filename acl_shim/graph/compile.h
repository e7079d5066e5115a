#pragma once

#include "acl_shim/device/task_graph.h"
#include "acl_shim/graph/definition.h"

namespace acl_shim::model {

TaskGraph compile(const Definition& definition);

}  // namespace acl_shim::model
