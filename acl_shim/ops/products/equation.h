// The equations of torch.einsum.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "acl_shim/ops/views.h"

namespace acl_shim::ops {

// A label numbers a subscript: first the dimensions of the ellipsis, then A to Z, then a to z.
struct Equation {
  static constexpr int kLabels = kMaxRank + 2 * 26;

  std::vector<Dims> inputs;  // For each tensor, the label of each dimension.
  Dims output;
  std::array<std::int64_t, kLabels> extents;  // After broadcasting; 1 for a label that is not used.

  Dims extents_of(const Dims& labels) const;
};

// Refuses an equation that is malformed, or that does not fit the tensors.
Equation parse_equation(Text text, TensorList tensors);

}  // namespace acl_shim::ops
