#include "acl_shim/ops/steps/foreach.h"

#include <algorithm>
#include <memory>
#include <utility>
#include <variant>
#include <vector>

namespace acl_shim::ops {

void merge_into_foreach(OperatorPlan& plan) {
  const auto is_member = [](const Task& task) {
    return std::holds_alternative<ElementwiseTask>(task);
  };
  const auto count = std::count_if(plan.tasks.begin(), plan.tasks.end(), is_member);
  if (count < 2 || plan.workspace_size() > 0) {
    return;
  }
  auto members = std::make_shared<std::vector<ElementwiseTask>>();
  members->reserve(count);
  for (const Task& task : plan.tasks) {
    if (is_member(task)) {
      members->push_back(std::get<ElementwiseTask>(task));
    }
  }
  std::erase_if(plan.tasks, is_member);
  plan.append(ForeachTask{std::move(members)});
}

}  // namespace acl_shim::ops
