#include "acl_shim/ops/steps/selection.h"

#include <algorithm>

#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/scan_sort.h"
#include "acl_shim/ops/steps/staging.h"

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

}  // namespace

const std::byte* append_compact(OperatorPlan& plan, const Tensor& out, const Tensor& self,
                                const Tensor& mask) {
  Compact work{};
  work.in = self.data;
  for (int dim = self.rank - 1; dim >= 0 && self.element_count > 0; --dim) {
    work.shape.append(self.shape[dim], {{self.strides[dim]}});
  }
  return append_selection(plan, work, word_type(element_size(self.type)), out, mask, 0);
}

const std::byte* append_coordinates(OperatorPlan& plan, const Tensor& out, const Tensor& mask,
                                    std::int64_t padding, bool broadcasts) {
  Coordinates work{};
  work.rank = mask.rank;
  std::copy_n(mask.shape.begin(), mask.rank, work.extents);
  work.column_step = strides_of(out)[1];
  work.padding = padding;
  work.broadcasts = broadcasts;
  return append_selection(plan, work, ACL_INT64, out, mask, padding);
}

}  // namespace acl_shim::ops
