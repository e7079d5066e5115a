#pragma once

#include <cstdint>
#include <tuple>
#include <vector>

#include "acl_shim/api/descriptors.h"
#include "acl_shim/api/submit.h"
#include "acl_shim/base/handle_table.h"
#include "acl_shim/ops/operator_plan.h"

namespace acl_shim {

// What an operator's first phase hands to its second.
struct Executor {
  const char* operator_name = "";
  ops::OperatorPlan plan;
  std::vector<DeviceSpan> spans;
  bool repeatable = false;

  void reset(const char* name);
  void note_argument(const ops::Tensor& tensor);
  template <typename NotATensor>
  void note_argument(const NotATensor& /*argument*/) {}
};

HandleTable<Executor>& executor_handles();

template <typename Planner, typename... Arguments>
void make_executor(const char* name, Planner planner, const std::tuple<Arguments...>& arguments,
                   std::uint64_t* workspace_size, aclOpExecutor** handle) {
  not_null(workspace_size, "workspaceSize", ACLNN_ERR_PARAM_NULLPTR);
  not_null(handle, "executor", ACLNN_ERR_PARAM_NULLPTR);
  *handle = static_cast<aclOpExecutor*>(executor_handles().create([&](Executor& executor, void*) {
    executor.reset(name);
    std::apply(
        [&](const Arguments&... each) {
          planner(executor.plan, each...);
          (executor.note_argument(each), ...);
        },
        arguments);
    *workspace_size = executor.plan.workspace_size;
  }));
}

// Consumes the executor, unless it is repeatable or the launch is refused.
void launch_executor(const char* name, void* workspace, std::uint64_t workspace_size,
                     aclOpExecutor* handle, aclrtStream stream);

}  // namespace acl_shim
