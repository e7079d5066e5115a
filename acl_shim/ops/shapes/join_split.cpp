// Operators that join a list of tensors, or cut one tensor into a list. Each part is a copy.

#include <algorithm>
#include <vector>

#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/checks.h"
#include "acl_shim/ops/promotion.h"
#include "acl_shim/ops/staging.h"
#include "generated/ops/planners.h"

namespace acl_shim::ops {
namespace {

void check_has_parts(TensorList tensors) {
  if (tensors.empty()) {
    refuse("tensors is empty; expected at least one tensor");
  }
}

// PyTorch lets a tensor of shape [0] join any others.
bool is_left_out_of_cat(const Tensor& tensor) { return tensor.rank == 1 && tensor.shape[0] == 0; }

// In the order of their addresses, so that only those whose spans meet are compared.
void check_parts_lie_apart(TensorList parts) {
  const auto edge = [](const Tensor* part, std::int64_t offset) {
    return reinterpret_cast<std::uintptr_t>(part->data) + offset;
  };
  std::vector<const Tensor*> sorted;
  for (const Tensor& part : parts) {
    if (part.has_address && part.element_count > 0) {
      sorted.push_back(&part);
    }
  }
  std::stable_sort(sorted.begin(), sorted.end(), [&](const Tensor* a, const Tensor* b) {
    return edge(a, a->span_begin) < edge(b, b->span_begin);
  });
  for (auto part = sorted.begin(); part != sorted.end(); ++part) {
    const auto past = std::find_if(part + 1, sorted.end(), [&](const Tensor* other) {
      return edge(other, other->span_begin) >= edge(*part, (*part)->span_end);
    });
    check_overlap(**part, std::span(part + 1, past), {});
  }
}

}  // namespace

void plan_cat(OperatorPlan& plan, TensorList tensors, int64_t dim, const Tensor& out) {
  check_has_parts(tensors);
  const auto model = std::find_if_not(tensors.begin(), tensors.end() - 1, is_left_out_of_cat);
  check_rank(*model, 1, kMaxRank);
  const int along = is_left_out_of_cat(*model) ? 0 : wrap_dim("dim", dim, model->rank);
  Dims shape = shape_of(*model);
  std::int64_t total = 0;
  for (const Tensor& part : tensors) {
    check_type(part, Types::kAll);
    check_holds_kind(out, part.type);
    if (!is_left_out_of_cat(part)) {
      shape[along] = part.shape[along];
      check_shape(part, shape);
      total = checked_sum(total, shape[along]);
    }
  }
  shape[along] = total;
  check_shape(out, shape);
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
  check_has_parts(tensors);
  const Tensor& model = tensors.front();
  check_rank(model, 0, kMaxRank - 1);
  const int along = wrap_dim("dim", dim, model.rank + 1);
  check_type(out, Types::kAll);
  for (const Tensor& part : tensors) {
    check_type(part, Types::kAll);
    check_holds_kind(out, part.type);
    check_shape(part, shape_of(model));
  }
  const Dims shape = shape_of(model);
  check_shape(out,
              shape.slice(0, along) + Dims{std::ssize(tensors)} + shape.slice(along, model.rank));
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
    check_type(out[i], self.type, "self");
    check_shape(out[i], shape_of(part));
    check_overlap(out[i], {&self});
    append_copy(plan, out[i], part);
  }
  check_parts_lie_apart(out);
}

}  // namespace acl_shim::ops
