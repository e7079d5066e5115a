#include "acl_shim/api/executor.h"

#include <cstring>

#include "acl_shim/api/functions.h"
#include "acl_shim/base/data_type.h"

namespace acl_shim {

void Executor::reset(const char* name) {
  operator_name = name;
  plan.tasks.clear();
  plan.workspace_size = 0;
  spans.clear();
  repeatable = false;
}

void Executor::note_argument(const ops::Tensor& tensor) {
  if (tensor.element_count > 0) {
    const auto begin = reinterpret_cast<std::uintptr_t>(tensor.data) + tensor.span_begin;
    spans.push_back({tensor.name, reinterpret_cast<const void*>(begin),
                     static_cast<std::size_t>(tensor.span_end - tensor.span_begin),
                     element_size(tensor.type)});
  }
}

HandleTable<Executor>& executor_handles() {
  static constinit HandleTable<Executor> table(HandleKind::kExecutor);
  return table;
}

void launch_executor(const char* name, void* workspace, std::uint64_t workspace_size,
                     aclOpExecutor* handle, aclrtStream stream) {
  auto executor = executor_handles().lock(handle, "executor");
  if (executor->operator_name != name && std::strcmp(executor->operator_name, name) != 0) {
    fail(ACLNN_ERR_PARAM_INVALID, "executor was made by ", executor->operator_name,
         "GetWorkspaceSize; expected one from ", name, "GetWorkspaceSize");
  }
  const ops::OperatorPlan& plan = executor->plan;
  if (workspace_size < plan.workspace_size || (plan.workspace_size > 0 && workspace == nullptr)) {
    fail(ACLNN_ERR_PARAM_INVALID, "workspace is ", workspace, " with workspaceSize ",
         workspace_size, "; expected ", plan.workspace_size, " bytes of device memory");
  }
  // An empty result touches no memory, so its other operands need have none.
  submit_kernels(stream, plan.tasks,
                 plan.tasks.empty() ? std::span<const DeviceSpan>() : executor->spans,
                 ACLNN_ERR_PARAM_INVALID);
  if (!executor->repeatable) {
    executor.destroy();
  }
}

namespace api {

void aclSetAclOpExecutorRepeatable(aclOpExecutor* executor) {
  executor_handles().lock(executor, "executor")->repeatable = true;
}

void aclDestroyAclOpExecutor(aclOpExecutor* executor) {
  if (executor != nullptr) {
    executor_handles().lock(executor, "executor").destroy();
  }
}

}  // namespace api
}  // namespace acl_shim
