#pragma once

#include <cstddef>
#include <optional>

#include "core/tasks/convolution.h"

namespace acl_shim::cpu {

// As Backend::workspace_for().
std::optional<std::size_t> convolution_workspace(const ConvolutionTask& task);

}  // namespace acl_shim::cpu
