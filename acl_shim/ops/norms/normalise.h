#pragma once

#include "acl_shim/ops/operands.h"

namespace acl_shim::ops {

// Checks the shapes of a layer norm, and gives the first dimension that it normalises.
int first_layer_dim(const Tensor& input, IntArray normalizedShape, const Tensor* weight,
                    const Tensor* bias);

// Checks the sizes of a group norm, and gives [N, group, C / group, HxW].
Dims grouped_shape(const Tensor& self, const Tensor* gamma, const Tensor* beta, int64_t N,
                   int64_t C, int64_t HxW, int64_t group);

}  // namespace acl_shim::ops
