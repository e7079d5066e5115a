// The checks of training attention's inputs, but for its sequences and masks.
#pragma once

#include "acl_shim/ops/attention/blocks.h"
#include "acl_shim/ops/attention/training.h"

namespace acl_shim::ops::attention {

// Packed sequences are a batch of one. It lacks the statistics, the masks and the rotary parts.
Weighting checked_weighting(const TrainingInputs& given);

// Scores are the products of whole heads, in which the rotary part follows the rest.
struct RotaryParts {
  Tensor query;
  Tensor key;
};
std::optional<RotaryParts> checked_rotary_parts(const TrainingInputs& given, const Weighting& w);

void check_apart_from_inputs(const Tensor& output, const TrainingInputs& given);

}  // namespace acl_shim::ops::attention
