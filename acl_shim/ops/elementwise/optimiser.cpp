// The optimiser's step, the clipping of gradients, and the scaling of the loss.

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <vector>

#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/foreach.h"
#include "acl_shim/ops/steps/staging.h"
#include "generated/ops/elementwise/planners.h"
#include "generated/ops/reductions/planners.h"

namespace acl_shim::ops {
namespace {

// The dimensions by falling stride. In that order a channels-last tensor is dense too.
Dims memory_order(const Tensor& tensor) {
  std::array<std::int64_t, kMaxRank> order{};
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.begin() + tensor.rank, [&](std::int64_t a, std::int64_t b) {
    return tensor.strides[a] > tensor.strides[b];
  });
  return {order.data(), order.data() + tensor.rank};
}

Tensor in_memory_order(const Tensor& tensor) { return permute(tensor, memory_order(tensor)); }

// A dense tensor to update in place of `tensor`, which finish() then updates.
StagedOutput staged_update(OperatorPlan& plan, const Tensor& tensor, aclDataType type) {
  StagedOutput staged(plan, tensor, type);
  if (tensor.type != type || !is_dense(tensor)) {
    append_copy(plan, *staged, tensor);
  }
  return staged;
}

const float* staged_number(OperatorPlan& plan, const Tensor& tensor, Types accepted) {
  check_type(tensor, accepted);
  return reinterpret_cast<const float*>(dense_input(plan, only_element(tensor), ACL_FLOAT).data);
}

// A task takes members of one type.
using MembersByType = std::map<aclDataType, std::vector<DenseMember>>;

DenseList shared_list(std::vector<DenseMember> members) {
  return std::make_shared<const std::vector<DenseMember>>(std::move(members));
}

double checked_beta(const char* name, float beta) {
  if (!(beta >= 0 && beta < 1)) {
    refuse(name, " is ", beta, "; expected at least 0, and less than 1");
  }
  return beta;
}

}  // namespace

void plan_foreach_norm(OperatorPlan& plan, TensorList x, const Scalar& p, TensorList out) {
  check_foreach_lengths(x, out);
  const double order = real_value(p);
  const bool is_plain_order = order == 0 || order == 1 || order == 2 || std::isinf(order);
  MembersByType lists;
  for (std::size_t i = 0; i < x.size(); ++i) {
    const ScratchScope scope(plan);
    const Tensor& member = x[i];
    check_type(member, Types::kInexact);
    plan.output(out[i], allowing_shape_1({}, out[i]),
                one_of(Types::kFloats, real_type(member.type)));
    check_overlap(out[i], {&member});
    if (is_plain_order && out[i].type == member.type && member.element_count > 0 &&
        is_dense(in_memory_order(member))) {
      lists[member.type].push_back({member.data, member.element_count, out[i].data});
    } else {
      plan_norm(plan, member, p, std::nullopt, false, out[i]);
    }
  }
  check_lists_apart(out, x);
  for (auto& [type, members] : lists) {
    plan.append(ListNormTask{type, shared_list(std::move(members)), order, {}});
  }
}

void plan_foreach_non_finite_check_and_unscale(OperatorPlan& plan, TensorList grads,
                                               const Tensor& foundInf, const Tensor& invScale) {
  check_foreach_lengths(grads, grads);
  const float* factor = staged_number(plan, invScale, Types::kFloats);
  check_type(foundInf, Types::kFloats);
  check_overlap(foundInf, {&invScale});
  const StagedOutput found = staged_update(plan, only_element(foundInf), ACL_FLOAT);
  const auto append = [&](aclDataType type, std::vector<DenseMember> members) {
    plan.append(UnscaleTask{type, shared_list(std::move(members)), factor,
                            reinterpret_cast<float*>(found->data)});
  };
  const bool can_share_task = lists_lie_apart(grads);
  MembersByType lists;
  for (const Tensor& grad : grads) {
    check_type(grad, Types::kFloats);
    check_overlap(grad, {&foundInf, &invScale});
    if (grad.element_count == 0) {
      continue;
    }
    if (const DenseMember member{grad.data, grad.element_count, nullptr};
        is_dense(in_memory_order(grad))) {
      can_share_task ? lists[grad.type].push_back(member) : append(grad.type, {member});
    } else {
      const ScratchScope scope(plan);
      const StagedOutput copy = staged_update(plan, grad, grad.type);
      append(grad.type, {{copy->data, grad.element_count, nullptr}});
      copy.finish();
    }
  }
  for (auto& [type, members] : lists) {
    append(type, std::move(members));
  }
  found.finish();
}

void plan_amp_update_scale(OperatorPlan& plan, const Tensor& scale, const Tensor& growthTracker,
                           const Tensor& foundInf, double growthFactor, double backoffFactor,
                           int64_t growthInterval, const Tensor& scaleOut,
                           const Tensor& growthTrackerOut) {
  check_type(scale, Types::kFloats);
  check_type(growthTracker, ACL_INT32, "a count of steps");
  const Tensor old_scale = only_element(scale);
  const Tensor old_count = only_element(growthTracker);
  const float* found = staged_number(plan, foundInf, Types::kFloats);
  plan.output(scaleOut, shape_of(scale), like(scale));
  plan.output(growthTrackerOut, shape_of(growthTracker), like(growthTracker));
  check_overlap(scaleOut, {&growthTracker, &foundInf, &growthTrackerOut}, {&scale});
  check_overlap(growthTrackerOut, {&scale, &foundInf}, {&growthTracker});
  plan.append(LossScaleTask{scale.type, old_scale.data,
                            reinterpret_cast<const std::int32_t*>(old_count.data), found,
                            scaleOut.data, reinterpret_cast<std::int32_t*>(growthTrackerOut.data),
                            growthFactor, backoffFactor, growthInterval});
}

void plan_apply_adam_w_v2(OperatorPlan& plan, const Tensor& param, const Tensor& expAvg,
                          const Tensor& expAvgSq, const Tensor* maxExpAvgSq, const Tensor& grad,
                          const Tensor& step, float lr, float beta1, float beta2, float weightDecay,
                          float eps, bool amsgrad, bool maximize) {
  if (amsgrad && maxExpAvgSq == nullptr) {
    refuse("maxExpAvgSq is null; expected a tensor, because amsgrad is true");
  }
  check_type(param, Types::kFloats);
  check_type(grad, Types::kFloats);
  check_shape(grad, shape_of(param), ", that of param");
  std::vector<const Tensor*> others = {&grad, &step};
  for (const Tensor* state : {&param, &expAvg, &expAvgSq, maxExpAvgSq}) {
    if (state != nullptr) {
      check_type(*state, param.type, param.name);
      check_shape(*state, shape_of(param), ", that of param");
      check_overlap(*state, others, {});
      others.push_back(state);
    }
  }
  AdamWTask task{};
  task.type = param.type;
  task.count = param.element_count;
  task.rate = lr;
  task.decay = weightDecay;
  task.epsilon = eps;
  task.betas[0] = checked_beta("beta1", beta1);
  task.betas[1] = checked_beta("beta2", beta2);
  std::ranges::transform(task.betas, task.log_betas, [](double beta) { return std::log(beta); });
  task.maximises = maximize;
  task.steps_done = staged_number(plan, step, Types::kQuantities);
  if (task.count == 0) {
    return;
  }

  const Dims order = memory_order(param);
  std::vector<StagedOutput> states;
  const auto stage = [&](const Tensor& state) {
    return states.emplace_back(staged_update(plan, permute(state, order), task.type))->data;
  };
  task.parameter = stage(param);
  task.mean = stage(expAvg);
  task.square = stage(expAvgSq);
  task.greatest_square = amsgrad ? stage(*maxExpAvgSq) : nullptr;
  task.gradient = dense_input(plan, permute(grad, order), task.type).data;
  plan.append(task);
  for (const StagedOutput& state : states) {
    state.finish();
  }
}

}  // namespace acl_shim::ops
