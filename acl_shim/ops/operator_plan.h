#pragma once

#include <cstdint>
#include <vector>

#include "acl_shim/device/task.h"

namespace acl_shim::ops {

// What phase one of an operator decides, and phase two launches. Plans are reused, so appending
// to `tasks` does not allocate once the process is warm.
struct OperatorPlan {
  std::vector<Task> tasks;
  std::uint64_t workspace_size = 0;
};

}  // namespace acl_shim::ops
