#include "acl_shim/api/opapi/operator_exports.h"

#include "generated/ops/planners.h"

namespace acl_shim {

aclnnStatus phase_two(const char* name, void* workspace, uint64_t workspace_size,
                      aclOpExecutor* executor, aclrtStream stream) {
  const auto body = [name](auto... arguments) { launch_executor(name, arguments...); };
  return entry<aclnnStatus>(name, "(workspace, workspaceSize, executor, stream)", body)(
      workspace, workspace_size, executor, stream);
}

}  // namespace acl_shim

#include "generated/exports/operators.def"
