// FRACTAL_NZ keeps a matrix as strips of a few columns, each padded to whole tiles of 16 rows.
// So [..., rows, columns] is stored as [..., strips, rows / 16, 16, width of a strip].
#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

inline constexpr std::int64_t kTileHeight = 16;

// Sets tile_width, if the view is all of the matrices that are tiled in `storage`.
void recognise_tiles(Tensor& view, std::span<const std::int64_t> storage);

// A copy in rows if the tensor is in such tiles, and otherwise the tensor itself.
Tensor in_rows(OperatorPlan& plan, const Tensor& tensor);

}  // namespace acl_shim::ops
