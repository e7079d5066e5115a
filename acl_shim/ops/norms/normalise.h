#pragma once

#include <optional>

#include "acl_shim/ops/views.h"

namespace acl_shim::ops {

// Of the rows that the dimensions from `first_dim` hold. None if a task cannot take them in place.
std::optional<std::int64_t> stride_of_rows(const Tensor& tensor, int first_dim);

// Checks the shapes of an RMS norm, and gives the first of the dimensions that `gamma` covers.
int first_normalised_dim(const Tensor& x, const Tensor& gamma);

// Checks the shapes of a layer norm, and gives the first dimension that it normalises.
int first_layer_dim(const Tensor& input, IntArray normalizedShape, const Tensor* weight,
                    const Tensor* bias);

// Checks the sizes of a group norm, and gives [N, group, C / group, HxW].
Dims grouped_shape(const Tensor& self, const Tensor* gamma, const Tensor* beta, int64_t N,
                   int64_t C, int64_t HxW, int64_t group);

}  // namespace acl_shim::ops
