#include "acl_shim/api/opapi/operator_exports.h"

namespace acl_shim {

aclnnStatus phase_two(const ops::Operator& op, void* workspace, uint64_t workspace_size,
                      aclOpExecutor* executor, aclrtStream stream) {
  const auto body = [&op](auto... arguments) { launch_executor(op, arguments...); };
  return entry<aclnnStatus>(op.name, "(workspace, workspaceSize, executor, stream)", body)(
      workspace, workspace_size, executor, stream);
}

}  // namespace acl_shim

#include "generated/exports/operators.def"
