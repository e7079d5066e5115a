#pragma once

#include "acl_shim/ops/arguments.h"

namespace acl_shim {

// It is remembered until its memory is freed or overwritten.
void note_weight_in_rows(const ops::Tensor& weight);

// For a tensor that is described as tiled. Refuses it unless it lies in such a weight.
void check_is_in_rows(const ops::Tensor& tensor);

}  // namespace acl_shim
