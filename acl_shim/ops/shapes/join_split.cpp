// Operators that join a list of tensors, or cut one tensor into a list. Each part is a copy.

#include <algorithm>

#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/checks.h"
#include "acl_shim/ops/promotion.h"
#include "acl_shim/ops/steps/staging.h"
#include "generated/ops/shapes/planners.h"

namespace acl_shim::ops {
namespace {

// Parts of any types may join, if `out` has one that holds them.
void output_joint_type(OperatorPlan& plan, TensorList tensors, const Tensor& out) {
  if (tensors.empty()) {
    refuse("tensors is empty; expected at least one tensor");
  }
  for (const Tensor& part : tensors) {
    check_type(part, Types::kAll);
    plan.output_type(out, able_to_hold(out.lacks_type ? promote_members(tensors) : part.type));
  }
}

// PyTorch lets a tensor of shape [0] join any others.
bool is_left_out_of_cat(const Tensor& tensor) { return tensor.rank == 1 && tensor.shape[0] == 0; }

}  // namespace

void plan_cat(OperatorPlan& plan, TensorList tensors, int64_t dim, const Tensor& out) {
  output_joint_type(plan, tensors, out);
  const auto model = std::find_if_not(tensors.begin(), tensors.end() - 1, is_left_out_of_cat);
  check_rank(*model, 1, kMaxRank);
  const int along = is_left_out_of_cat(*model) ? 0 : wrap_dim("dim", dim, model->rank);
  Dims shape = shape_of(*model);
  std::int64_t total = 0;
  for (const Tensor& part : tensors) {
    if (!is_left_out_of_cat(part)) {
      shape[along] = part.shape[along];
      check_shape(part, shape);
      total = checked_sum(total, shape[along]);
    }
  }
  shape[along] = total;
  plan.output_shape(out, shape);
  std::int64_t start = 0;
  for (const Tensor& part : tensors) {
    check_overlap(out, {&part});
    if (!is_left_out_of_cat(part)) {
      append_copy(plan, narrow(out, along, start, part.shape[along]), part);
      start += part.shape[along];
    }
  }
}

void plan_stack(OperatorPlan& plan, TensorList tensors, int64_t dim, const Tensor& out) {
  output_joint_type(plan, tensors, out);
  const Tensor& model = tensors.front();
  check_rank(model, 0, kMaxRank - 1);
  const int along = wrap_dim("dim", dim, model.rank + 1);
  for (const Tensor& part : tensors) {
    check_shape(part, shape_of(model));
  }
  const Dims shape = shape_of(model);
  plan.output_shape(
      out, shape.slice(0, along) + Dims{std::ssize(tensors)} + shape.slice(along, model.rank));
  std::int64_t place = 0;
  for (const Tensor& part : tensors) {
    check_overlap(out, {&part});
    append_copy(plan, narrow(out, along, place++, 1), unsqueeze(part, along));
  }
}

void plan_split_with_size(OperatorPlan& plan, const Tensor& self, IntArray splitSizes, int64_t dim,
                          TensorList out) {
  check_type(self, Types::kAll);
  check_rank(self, 1, kMaxRank);
  const int along = wrap_dim("dim", dim, self.rank);
  std::int64_t left = self.shape[along];
  for (const std::int64_t size : splitSizes) {
    left = size < 0 || size > left ? -1 : left - size;
  }
  if (left != 0) {
    refuse("splitSizes is ", list_text(splitSizes), "; expected sizes that add up to ",
           self.shape[along], ", the size of self along dim");
  }
  if (out.size() != splitSizes.size()) {
    refuse("out has ", out.size(), " tensors; expected ", splitSizes.size(),
           ", one for each of splitSizes");
  }
  std::int64_t start = 0;
  for (std::size_t i = 0; i < out.size(); start += splitSizes[i++]) {
    const Tensor part = narrow(self, along, start, splitSizes[i]);
    plan.output(out[i], shape_of(part), like(self));
    check_overlap(out[i], {&self});
    append_copy(plan, out[i], part);
  }
  check_lists_apart(out);
}

}  // namespace acl_shim::ops
