#pragma once

#include "acl_shim/ops/operands.h"

namespace acl_shim::ops {

// Checks the shapes of a layer norm, and gives the first dimension that it normalises.
int first_layer_dim(const Tensor& input, IntArray normalizedShape, const Tensor* weight,
                    const Tensor* bias);

}  // namespace acl_shim::ops
