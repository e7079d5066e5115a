#pragma once

#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

#include "acl_shim/api/operator_arguments.h"
#include "acl_shim/api/submit.h"
#include "acl_shim/base/handle_table.h"
#include "acl_shim/ops/operator_plan.h"

namespace acl_shim {

// What an operator's first phase hands to its second. Its lock is taken before any descriptor's.
struct Executor {
  const char* operator_name = "";
  void (*planner)(ops::OperatorPlan&, const OperatorArguments&) = nullptr;
  OperatorArguments arguments;
  bool repeatable = false;

  // These follow from the above. Addresses decide alignment and overlap, and so the tasks.
  ops::OperatorPlan plan;
  std::vector<DeviceSpan> spans;
  bool plan_is_current = false;

  void make_plan(void* workspace);
};

HandleTable<Executor>& executor_handles();

template <typename... Parameters>
void call_planner(void (*planner)(ops::OperatorPlan&, Parameters...), ops::OperatorPlan& plan,
                  const OperatorArguments& arguments) {
  [&]<std::size_t... kPosition>(std::index_sequence<kPosition...>) {
    planner(plan, arguments.get<std::remove_cvref_t<Parameters>>(kPosition)...);
  }
  (std::index_sequence_for<Parameters...>{});
}

// `resolve_all` appends one argument for each of the planner's parameters.
template <auto kPlanner, typename Resolve>
void make_executor(const char* name, Resolve resolve_all, std::uint64_t* workspace_size,
                   aclOpExecutor** handle) {
  not_null(workspace_size, "workspaceSize", ACLNN_ERR_PARAM_NULLPTR);
  not_null(handle, "executor", ACLNN_ERR_PARAM_NULLPTR);
  *handle = static_cast<aclOpExecutor*>(executor_handles().create([&](Executor& executor, void*) {
    executor.operator_name = name;
    executor.planner = [](ops::OperatorPlan& plan, const OperatorArguments& arguments) {
      call_planner(kPlanner, plan, arguments);
    };
    executor.repeatable = false;
    executor.arguments.clear();
    resolve_all(executor.arguments);
    executor.make_plan(nullptr);
    *workspace_size = executor.plan.workspace_size();
  }));
}

// Consumes the executor, unless it is repeatable or the launch is refused.
void launch_executor(const char* name, void* workspace, std::uint64_t workspace_size,
                     aclOpExecutor* handle, aclrtStream stream);

}  // namespace acl_shim
