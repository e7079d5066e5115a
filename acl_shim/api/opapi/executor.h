#pragma once

#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "acl_shim/api/opapi/operator_arguments.h"
#include "acl_shim/base/handle_table.h"
#include "acl_shim/graph/submit.h"
#include "acl_shim/ops/operator_plan.h"

namespace acl_shim {

// What an operator's first phase hands to its second. Its lock is taken before any descriptor's.
struct Executor {
  const char* operator_name = "";
  void (*planner)(ops::OperatorPlan&, const OperatorArguments&) = nullptr;
  OperatorArguments arguments;
  bool repeatable = false;
  // The output whose size depends on the data, and the descriptor that was last given for it.
  std::optional<std::size_t> counted_index;
  const aclTensor* counted_descriptor = nullptr;

  // These follow from the above. Addresses decide alignment and overlap, and so the tasks.
  ops::OperatorPlan plan;
  std::vector<MemoryAccess> spans;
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

// Phase one. `resolve(context, copies)` appends one argument for each of the planner's parameters.
// It is no template, because there are hundreds of operators to compile.
void make_executor(const char* name, decltype(Executor::planner) planner,
                   void (*resolve)(const void*, OperatorArguments&), const void* context,
                   std::uint64_t* workspace_size, aclOpExecutor** handle);

template <auto kPlanner, typename Resolve>
void make_executor(const char* name, Resolve resolve_all, std::uint64_t* workspace_size,
                   aclOpExecutor** handle) {
  make_executor(
      name,
      [](ops::OperatorPlan& plan, const OperatorArguments& arguments) {
        call_planner(kPlanner, plan, arguments);
      },
      [](const void* context, OperatorArguments& copies) {
        (*static_cast<const Resolve*>(context))(copies);
      },
      &resolve_all, workspace_size, handle);
}

// Consumes the executor, unless it is repeatable or the launch is refused.
void launch_executor(const char* name, void* workspace, std::uint64_t workspace_size,
                     aclOpExecutor* handle, aclrtStream stream);

}  // namespace acl_shim
