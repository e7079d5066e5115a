#include "acl_shim/ops/steps/foreach.h"

#include <algorithm>
#include <memory>
#include <utility>
#include <variant>
#include <vector>

#include "acl_shim/ops/steps/elementwise.h"

namespace acl_shim::ops {

void check_foreach_lengths(TensorList x, TensorList other) {
  constexpr std::size_t kMostForeachTensors = 4096;
  if (x.empty() || x.size() > kMostForeachTensors) {
    refuse(x.name, " has ", x.size(), " tensors; expected 1 to ", kMostForeachTensors);
  }
  if (other.size() != x.size()) {
    refuse(other.name, " has ", other.size(), " tensors; expected ", x.size(), ", as ", x.name,
           " has");
  }
}

Tensor as_scalar(const Tensor& tensor) {
  Tensor scalar = only_element(tensor);
  scalar.is_scalar = true;
  return scalar;
}

void plan_foreach(OperatorPlan& plan, const ForeachInputs& inputs, TensorList out,
                  const std::function<void(std::size_t)>& plan_member) {
  const TensorList x = *inputs.lists.begin();
  check_foreach_lengths(x, out);
  for (const TensorList list : inputs.lists) {
    check_foreach_lengths(x, list);
  }
  for (const ScalarList list : inputs.scalar_lists) {
    if (list.size() != x.size()) {
      refuse(list.name, " has ", list.size(), " scalars; expected ", x.size(),
             ", one for each tensor of ", x.name);
    }
  }
  for (std::size_t i = 0; i < x.size(); ++i) {
    const ScratchScope scope(plan);
    plan_member(i);
    check_overlap(out[i], std::span(inputs.shared), {});
  }
  // Members that share memory run in order, as in PyTorch's loop over them.
  if (std::ranges::all_of(inputs.lists,
                          [&](TensorList list) { return lists_lie_apart(out, list); })) {
    merge_into_foreach(plan);
  }
}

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
