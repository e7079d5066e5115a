// self[indices], to read and to write, as aten::index and aten::index_put_ define it.

#include <algorithm>
#include <vector>

#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/indexing.h"
#include "acl_shim/ops/steps/selection.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/binary.h"
#include "core/elementwise/movement.h"
#include "generated/ops/indexing/planners.h"

namespace acl_shim::ops {
namespace {

bool is_subscript_type(aclDataType type) {
  return is_in(Types::kIndices, type) || is_mask_type(type);
}

// Callers pass a null member for None, or one of shape [0]. A list never needs to end in None, so
// there that shape is an empty index, if its type allows.
bool stands_for_none(const Tensor& member, bool is_last) {
  return member.element_count == 0 &&
         (member.rank == 0 ||
          (shape_of(member) == Dims{0} && (!is_last || !is_subscript_type(member.type))));
}

// What a list of indices selects from a table. The result has the dimensions `before_`, then the
// shape that the indices broadcast to, then the dimensions `after_`.
class Subscripts {
 public:
  Subscripts(const Tensor& table, const std::optional<TensorList>& indices) : table_(table) {
    if (!indices) {
      fail(ACLNN_ERR_PARAM_NULLPTR, "indices is null; expected a list of tensors");
    }
    int dim = 0;
    for (const Tensor& member : *indices) {
      const bool is_none = stands_for_none(member, &member == &indices->back());
      const int count = !is_none && is_mask_type(member.type) ? member.rank : 1;
      if (dim + count > table.rank) {
        refuse(member.name, " reaches dimension ", dim + count - 1, "; expected no more than ",
               table.name, " has, with shape ", text_of(shape_of(table)));
      }
      if (!is_none) {
        add(member, dim, count);
      }
      may_be_misread_ |= is_none && is_subscript_type(member.type);
      dim += count;
    }
    if (members_.empty()) {
      refuse("indices has only omitted dimensions; expected at least one index");
    }
    const bool are_adjacent = taken_[taken_.size() - 1] - taken_[0] < taken_.size();
    for (dim = 0; dim < table.rank; ++dim) {
      if (!taken_.contains(dim)) {
        (are_adjacent && dim < taken_[0] ? before_ : after_).push_back(dim);
      }
    }
    check_range("the number of dimensions that indices give", shape().size(), 0, kMaxRank);
  }

  // A mask is a vector of as many indices as it selects. If no other index says how many that is,
  // the tensor that holds the result must. False if that leaves it open.
  bool take_mask_length_from(const Tensor& listed) {
    std::int64_t* length = has_masks_ ? &indexed_[indexed_.size() - 1] : nullptr;
    if (length != nullptr && *length == 1) {
      *length = extent_at(listed, after_.size());
    }
    return length == nullptr || *length != 1;
  }

  Dims shape() const { return extents_of(table_, before_) + indexed_ + extents_of(table_, after_); }
  // A member that was taken for None could be an empty index.
  bool may_be_misread() const { return may_be_misread_; }
  const Tensor* lone_mask() const {
    return has_masks_ && members_.size() == 1 ? members_[0] : nullptr;
  }

  // A mask, or values that are the same all along it, in the table's own dimensions.
  Tensor mask_over_table() const { return with_trailing_ones(*lone_mask(), after_.size()); }
  Tensor values_over_table(const Tensor& values) const {
    const Dims strides = strides_of(expand(values, shape()));
    Dims spread;
    for (int dim = 0; dim < table_.rank; ++dim) {
      spread.push_back(taken_.contains(dim) ? 0
                       : dim < taken_[0]    ? strides[dim]
                                            : strides[dim + 1 - taken_.size()]);
    }
    return as_strided(values, shape_of(table_), spread);
  }

  // It lasts as long as this object.
  Lookup lookup(OperatorPlan& plan) {
    for (const Tensor* member : members_) {
      if (!is_mask_type(member->type)) {
        add_axis(*member);
        continue;
      }
      // If the mask selects too few, the padding is a bad index.
      const Tensor places = scratch(plan, ACL_INT64, {indexed_[indexed_.size() - 1], member->rank});
      append_coordinates(plan, places, *member, INT64_MIN, members_.size() > 1);
      for (int dim = 0; dim < member->rank; ++dim) {
        add_axis(permute(narrow(places, 1, dim, 1), {0}));
      }
    }
    Dims strides = strides_of(permute(table_, before_));
    while (strides.size() < before_.size() + indexed_.size()) {
      strides.push_back(0);
    }
    strides = strides + strides_of(permute(table_, after_));
    for (int dim = 0; dim < strides.size() && table_.element_count == 0; ++dim) {
      strides[dim] = 0;
    }
    return {as_strided(table_, shape(), strides), axes_};
  }

 private:
  void add(const Tensor& member, int dim, int count) {
    if (!is_subscript_type(member.type)) {
      refuse(member.name, " is ", type_name(member.type),
             "; expected ACL_INT32 or ACL_INT64, or a mask of ACL_BOOL or ACL_UINT8");
    }
    const bool is_mask = is_mask_type(member.type);
    if (is_mask) {
      check_rank(member, 1, kMaxRank);
      check_shape(member, shape_of(table_).slice(dim, dim + count));
    }
    const Dims own = is_mask ? Dims{1} : shape_of(member);
    Dims joint = own.slice(0, std::max(own.size() - indexed_.size(), 0)) + indexed_;
    for (int back = 1; back <= own.size(); ++back) {
      std::int64_t& extent = joint[joint.size() - back];
      const std::int64_t wanted = own[own.size() - back];
      if (extent != wanted && extent != 1 && wanted != 1) {
        refuse(member.name, " has shape ", text_of(own), "; expected one that broadcasts with ",
               text_of(indexed_), ", the shape of the indices before it");
      }
      extent = extent == 1 ? wanted : extent;
    }
    indexed_ = joint;
    has_masks_ = has_masks_ || is_mask;
    taken_ = taken_ + Dims::range(dim, dim + count);
    members_.push_back(&member);
  }

  void add_axis(const Tensor& index) {
    const auto dim = static_cast<int>(taken_[static_cast<int>(axes_.size())]);
    axes_.push_back({with_trailing_ones(index, after_.size()), table_.shape[dim],
                     strides_of(table_)[dim], true});
  }

  const Tensor& table_;
  std::vector<const Tensor*> members_;
  std::vector<IndexedAxis> axes_;
  Dims taken_;
  Dims before_;
  Dims indexed_;
  Dims after_;
  bool has_masks_ = false;
  bool may_be_misread_ = false;
};

void check_apart_from_members(const Tensor& out, const Tensor& other, TensorList indices) {
  check_overlap(out, {&other});
  for (const Tensor& member : indices) {
    check_overlap(out, {&member});
  }
}

void append_masked_put(OperatorPlan& plan, const Tensor& table, const Tensor& mask, Tensor values,
                       bool accumulate) {
  if (accumulate) {
    const Tensor sums = scratch(plan, table.type, shape_of(table));
    const Scalar one = scalar_of(1);
    append_elementwise<math::Add>(plan, table.type, sums, {&table, &values}, {&one});
    values = sums;
  }
  append_elementwise<math::Where>(plan, table.type, table, {&mask, &values, &table});
}

}  // namespace

void plan_index(OperatorPlan& plan, const Tensor& self, std::optional<TensorList> indices,
                const Tensor& out) {
  check_type(self, Types::kAll);
  plan.output_type(out, like(self));
  Subscripts subscripts(self, indices);
  if (!out.lacks_shape && out.element_count == 0 && subscripts.may_be_misread()) {
    return;
  }
  if (!subscripts.take_mask_length_from(out.lacks_shape ? Tensor{} : out) && out.lacks_shape) {
    refuse("out has no shape; expected one, which says how many elements the mask selects");
  }
  plan.output_shape(out, subscripts.shape());
  check_apart_from_members(out, self, *indices);
  if (out.element_count > 0) {
    append_gather(plan, out, subscripts.lookup(plan));
  }
}

// `unsafe` would only let the indices go unchecked.
void plan_index_put_impl(OperatorPlan& plan, const Tensor& selfRef,
                         std::optional<TensorList> indices, const Tensor& values, bool accumulate,
                         bool /*unsafe*/) {
  check_type(selfRef, Types::kAll);
  check_type(values, selfRef.type, "selfRef");
  Subscripts subscripts(selfRef, indices);
  const bool knows_length = subscripts.take_mask_length_from(values);
  if (subscripts.may_be_misread() &&
      (values.element_count == 0 || product(subscripts.shape()) == 0)) {
    return;
  }
  check_broadcasts(values, subscripts.shape());
  check_apart_from_members(selfRef, values, *indices);
  if (product(subscripts.shape()) == 0) {
    return;
  }
  if (knows_length) {
    append_scatter(plan, subscripts.lookup(plan), values,
                   accumulate ? Combination::kSum : Combination::kLast);
  } else if (subscripts.lone_mask() != nullptr) {
    append_masked_put(plan, selfRef, subscripts.mask_over_table(),
                      subscripts.values_over_table(values), accumulate);
  } else {
    refuse("indices has a mask among other indices, and values has shape ",
           text_of(shape_of(values)),
           "; expected values or an index whose shape says how many the mask selects");
  }
}

}  // namespace acl_shim::ops
