#pragma once

#include "acl_shim/model/recording.h"
#include "acl_shim/model/task_group.h"

// A model keeps all its memory alive, except the program's own. Running it after that has been
// unregistered would lose the GPU, so it is refused.
namespace acl_shim::model {

// With that of branches and inner models, but not of task groups.
Allocations find_lent_memory(const Recording& recording);
Allocations find_lent_memory(const GroupContents& groups);

void require_still_lent(const Allocations& memory);

}  // namespace acl_shim::model
