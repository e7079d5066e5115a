#pragma once

#include <optional>
#include <span>

#include "acl/acl_rt.h"
#include "core/tasks/custom.h"

namespace acl_shim {

// What stands between <<< and >>>.
struct LaunchConfiguration {
  std::int64_t blocks;
  aclrtStream stream;
};

// Submits an Ascend C kernel. A launch gives the program no code, so its failure also goes to the
// stream's next synchronise. `pointers` are those among the arguments.
void launch_kernel(const CustomKernel& kernel, std::optional<LaunchConfiguration> configuration,
                   const void* arguments, std::span<const void* const> pointers);

}  // namespace acl_shim
