#include "acl_shim/ops/steps/selection.h"

#include <algorithm>

#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/scan_sort.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/tasks/indexed_work.h"

namespace acl_shim::ops {
namespace {

// Fills in the Selection of `work`.
template <typename Work>
const std::byte* append_selection(OperatorPlan& plan, Work work, aclDataType type,
                                  const Tensor& out, const Tensor& mask, std::int64_t padding) {
  if (mask.element_count == 0) {
    append_fill(plan, out, scalar_of(static_cast<double>(padding)));
    return nullptr;
  }
  const Tensor flags = dense_input(plan, mask, is_mask_type(mask.type) ? mask.type : ACL_BOOL);
  const std::int64_t words = divide_up(mask.element_count, CountFlags::kFlagsPerWord);
  const Tensor counts = scratch(plan, ACL_INT64, {words});
  const CountFlags counting{flags.data, mask.element_count,
                            math::elements<std::uint64_t>(scratch(plan, ACL_UINT64, {words}).data),
                            math::elements<std::int64_t>(counts.data)};
  plan.append(PositionalTask{ACL_UINT64, words, counting});
  if (words > 1) {
    append_scan(plan, counts, 0, counts);
  }
  static_cast<Selection&>(work) = {counting.bits, counting.counts,    counting.length, out.data,
                                   out.shape[0],  strides_of(out)[0], nullptr};
  // Rows of no elements need no padding, however many there are.
  const std::int64_t padded = out.element_count > 0 ? work.rows : 0;
  plan.append(PositionalTask{type, std::max(work.length, padded), work});
  return narrow(counts, 0, words - 1, 1).data;
}

StridedShape<1> layout_of_elements(const Tensor& tensor) {
  StridedShape<1> shape{};
  for (int dim = tensor.rank - 1; dim >= 0 && tensor.element_count > 0; --dim) {
    shape.append(tensor.shape[dim], {{tensor.strides[dim]}});
  }
  return shape;
}

Coordinates coordinates_in(const Tensor& mask, const Tensor& out, std::int64_t padding) {
  Coordinates work{};
  work.rank = mask.rank;
  std::copy_n(mask.shape.begin(), mask.rank, work.extents);
  work.column_step = strides_of(out)[1];
  work.padding = padding;
  return work;
}

}  // namespace

void check_mask_type(const Tensor& mask) {
  if (!is_mask_type(mask.type)) {
    refuse(mask.name, " is ", type_name(mask.type), "; expected ACL_BOOL or ACL_UINT8");
  }
}

void check_can_be_packed(const Tensor& out, int along) {
  if (along > 0 && !is_dense(out)) {
    refuse(out.name, " has strides ", text_of(strides_of(out)),
           "; expected dense ones, as its size along dimension ", along, " depends on the data");
  }
}

const std::byte* append_compact(OperatorPlan& plan, const Tensor& out, const Tensor& self,
                                const Tensor& mask) {
  const Compact work{{}, self.data, layout_of_elements(self)};
  return append_selection(plan, work, word_type(element_size(self.type)), out, mask, 0);
}

const std::byte* append_coordinates(OperatorPlan& plan, const Tensor& out, const Tensor& mask,
                                    std::int64_t padding, bool broadcasts) {
  Coordinates work = coordinates_in(mask, out, padding);
  work.broadcasts = broadcasts;
  return append_selection(plan, work, ACL_INT64, out, mask, padding);
}

const std::byte* append_packed_coordinates(OperatorPlan& plan, const Tensor& out,
                                           const Tensor& mask, std::int64_t padding) {
  const Tensor rows = transpose(out, 0, 1);
  Coordinates work = coordinates_in(mask, rows, padding);
  work.packs = true;
  return append_selection(plan, work, ACL_INT64, rows, mask, padding);
}

void append_distribute(OperatorPlan& plan, const Tensor& self, const Tensor& mask,
                       const Tensor& rows) {
  const Distribute work{{}, self.data, layout_of_elements(self)};
  append_selection(plan, work, word_type(element_size(self.type)), rows, mask, 0);
}

}  // namespace acl_shim::ops
