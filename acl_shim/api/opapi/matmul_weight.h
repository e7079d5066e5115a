// No operator reads an Ascend's tiled formats. But aclnnTransMatmulWeight leaves a weight in rows,
// so a program that then describes that weight as tiled is given what it expects.
#pragma once

#include "acl_shim/ops/arguments.h"
#include "core/tasks/task.h"

namespace acl_shim {

// It is remembered until its memory is freed or overwritten.
void note_weight_in_rows(const ops::Tensor& weight);

// For each copy or memset that the program makes. What it writes over a weight may be tiles, and
// its copy of a whole weight is in rows too.
void follow_weights(const Task& transfer);

// For a tensor that is described as tiled. Refuses it unless it lies in such a weight.
void check_is_in_rows(const ops::Tensor& tensor);

}  // namespace acl_shim
