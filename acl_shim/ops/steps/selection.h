// The planning of work that keeps what a mask selects. Each function fills the first rows of `out`,
// in order, and pads the rest. Too few rows fail the next synchronise. Each gives the address of
// the number selected, as CountedRows holds it.
#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

inline bool is_mask_type(aclDataType type) { return type == ACL_BOOL || type == ACL_UINT8; }
void check_mask_type(const Tensor& mask);
// A result that is counted along a later dimension than the first moves up to close its gaps.
void check_can_be_packed(const Tensor& out, int along);

// `self` has the mask's shape, and `out` is a vector, which is padded with zeros.
const std::byte* append_compact(OperatorPlan& plan, const Tensor& out, const Tensor& self,
                                const Tensor& mask);

// `out` is an INT64 [rows, the mask's rank], and the mask may have any type. If it `broadcasts`, a
// lone element fills every row.
const std::byte* append_coordinates(OperatorPlan& plan, const Tensor& out, const Tensor& mask,
                                    std::int64_t padding, bool broadcasts = false);

// The same, transposed: a dense [the mask's rank, rows] starts with a [rank, number selected].
const std::byte* append_packed_coordinates(OperatorPlan& plan, const Tensor& out,
                                           const Tensor& mask, std::int64_t padding);

// The reverse of append_compact: the vector `rows` goes to the selected elements of `self`, which
// is not empty.
void append_distribute(OperatorPlan& plan, const Tensor& self, const Tensor& mask,
                       const Tensor& rows);

}  // namespace acl_shim::ops
