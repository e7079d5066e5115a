#pragma once

#include <string>

#include "ascendc/compiler/rewrite.h"

namespace ascendc {

// A compiler's messages, with nvcc's in the usual FILE:LINE: form. Where an error names a part of
// Ascend C that acl-shim lacks, a line that says so comes first.
std::string explained(const std::string& messages);

// The variables, without their scopes, that nvcc says a kernel cannot reach.
Names missed_on_gpu(const std::string& messages);

}  // namespace ascendc
