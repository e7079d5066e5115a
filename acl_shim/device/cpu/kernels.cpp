#include "acl_shim/device/cpu/kernels.h"

namespace acl_shim::cpu {

void run_task(const Task& task) {
  std::visit([](const auto& kind) { run(kind); }, task);
}

// Each thread has arrays of its own for the rest.
std::optional<std::size_t> workspace_for(const Task& task) {
  if (const auto* gradient = std::get_if<WeightGradientTask>(&task)) {
    return convolution_workspace(*gradient);
  }
  const auto* convolution = std::get_if<ConvolutionTask>(&task);
  return convolution != nullptr ? convolution_workspace(*convolution) : 0;
}

}  // namespace acl_shim::cpu
