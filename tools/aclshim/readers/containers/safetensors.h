#pragma once

#include "tools/aclshim/readers/containers/container.h"

namespace aclshim {

// The tensors, in the order of their data. The header's __metadata__ is left out.
Container read_safetensors(const std::filesystem::path& path);

}  // namespace aclshim
