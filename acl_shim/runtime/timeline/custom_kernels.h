// The Ascend C kernels that the program has launched.
#pragma once

#include <cstdint>
#include <string>

#include "core/tasks/custom.h"

namespace acl_shim {

// So that a GPU can load it before work starts that a load would wait for.
void register_gpu_code(const ascendc::GpuCode& code);

// Takes no lock after the kernel's first launch.
const CustomKernel& registered(ascendc::Kernel& kernel);

// In words, a fault word that a kernel has set.
std::string describe_kernel_fault(std::uint64_t word);

}  // namespace acl_shim
