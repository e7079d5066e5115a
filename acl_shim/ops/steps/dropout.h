// The checks of the operators that make or read a dropout mask.
#pragma once

#include <cstdint>

#include "acl_shim/ops/checks.h"
#include "core/tasks/strided_shape.h"

namespace acl_shim::ops {

inline double checked_chance(const char* name, double chance) {
  if (!(chance >= 0 && chance <= 1)) {
    refuse(name, " is ", chance, "; expected a number from 0 to 1");
  }
  return chance;
}

// What multiplies the elements that are kept.
inline double kept_scale(double keep_chance) { return keep_chance > 0 ? 1 / keep_chance : 0; }

// The start of `mask`, which has a bit for each of `count` elements. Clients pad it.
inline Tensor used_mask_bytes(const Tensor& mask, std::int64_t count) {
  check_type(mask, ACL_UINT8, "the operator");
  const std::int64_t bytes = divide_up(count, 8);
  if (mask.rank != 1 || mask.element_count < bytes) {
    refuse(mask.name, " has shape ", text_of(shape_of(mask)), "; expected [", bytes,
           "] or longer, for a bit for each of ", count, " elements");
  }
  return narrow(mask, 0, 0, bytes);
}

}  // namespace acl_shim::ops
