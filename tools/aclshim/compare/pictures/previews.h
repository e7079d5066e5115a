#pragma once

#include <string>

#include "tools/aclshim/compare/calls/recorded_tensors.h"

namespace aclshim {

// The picture that the named tensor is a plane of. It must be one of the tensors.
Image picture_with(const Recording& recording, const std::vector<RecordedTensor>& tensors,
                   const std::string& plane);

// Gives a result its preview, if the report is to have a page with room for another.
void add_preview(const Image& a, const Image& b, const Comparison& comparison,
                 TensorResult& result);
// The same for each picture of a call that differs.
void add_previews(const Sides& sides, const Comparison& comparison, Entry& entry);

}  // namespace aclshim
