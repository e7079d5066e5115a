// Judges the pictures that DVPP resizes, converts and decodes, in levels from 0 to 255.
#pragma once

#include <vector>

#include "tools/aclshim/compare/calls/recorded_tensors.h"
#include "tools/aclshim/compare/calls/reference.h"

namespace aclshim {

// As judge_results does: outputs that do not agree with each other are run again on the CPU device.
std::vector<TensorResult> judge_planes(const Sides& sides, bool inputs_are_identical,
                                       Reference& reference, const Comparison& comparison);

// For an execution of a captured or built model.
bool has_picture_steps(const RecordedCall& execution);
TensorResult judge_plane_of_model(const Sides& sides, size_t index, bool inputs_are_identical,
                                  const Comparison& comparison);

// A call's arguments, without those that say only how much room a picture or a file was given.
nlohmann::json without_layout(nlohmann::json arguments);

}  // namespace aclshim
