#pragma once

#include "acl_shim/graph/task_graph_builder.h"

namespace acl_shim::model {

CompiledModel compile(const Definition& definition);

}  // namespace acl_shim::model
