// Operators that join a list of tensors, or cut one tensor into a list. Each part is a copy.

#include <algorithm>

#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/checks.h"
#include "acl_shim/ops/promotion.h"
#include "acl_shim/ops/steps/foreach.h"
#include "acl_shim/ops/steps/indexing.h"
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
  merge_into_foreach(plan);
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
  merge_into_foreach(plan);
}

void plan_chunk_cat(OperatorPlan& plan, TensorList tensors, int64_t dim, int64_t numChunks,
                    const Tensor& out) {
  output_joint_type(plan, tensors, out);
  check_range("numChunks", numChunks, 1);
  const Tensor& model = tensors.front();
  check_rank(model, 1, kMaxRank);
  const int along = wrap_dim("dim", dim, model.rank);
  check_range("dim, counted from the first dimension,", along, 0, kMaxRank - 2);
  const Dims leading = shape_of(model).slice(0, along);
  const auto chunk_size = [&](const Tensor& part) {
    return product(Dims{divide_up(part.shape[along], numChunks)} +
                   shape_of(part).slice(along + 1, part.rank));
  };
  std::int64_t total = 0;
  for (const Tensor& part : tensors) {
    check_rank(part, dim < 0 ? model.rank : along + 1, dim < 0 ? model.rank : kMaxRank);
    check_shape(part, leading + shape_of(part).slice(along, part.rank));
    if (part.element_count == 0) {
      refuse(part.name, " has shape ", text_of(shape_of(part)), "; expected at least one element");
    }
    total = checked_sum(total, chunk_size(part));
  }
  plan.output_shape(out, leading + Dims{numChunks, total});
  std::int64_t start = 0;
  for (const Tensor& part : tensors) {
    check_overlap(out, {&part});
    const ScratchScope scope(plan);
    const std::int64_t size = chunk_size(part);
    const std::int64_t length = part.element_count / product(leading);
    const std::int64_t full = length / size;
    const std::int64_t rest = length % size;
    const Tensor line = reshaped_input(plan, part, leading + Dims{length});
    const Tensor chunks = narrow(out, along + 1, start, size);
    append_zero(plan, narrow(chunks, along, full, numChunks - full));
    append_copy(plan, narrow(chunks, along, 0, full),
                view(narrow(line, along, 0, full * size), leading + Dims{full, size}).value());
    if (rest > 0) {
      append_copy(plan, narrow(narrow(chunks, along, full, 1), along + 1, 0, rest),
                  unsqueeze(narrow(line, along, full * size, rest), along));
    }
    start += size;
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
  merge_into_foreach(plan);
}

}  // namespace acl_shim::ops
