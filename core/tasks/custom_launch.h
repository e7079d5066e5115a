#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "ascendc/include/ascendc/abi.h"
#include "core/tasks/custom.h"

namespace acl_shim {

// It lasts as long as the process, and so does the library that holds its code.
struct CustomKernel {
  const ascendc::Kernel& code;
  std::uint32_t id;
  std::string name;
  const ascendc::GpuEntry* gpu_entry;  // Null if it has no GPU code.
};

struct CustomLaunch {
  const CustomKernel& kernel;
  ascendc::Launch parameters;  // The device fills in the rest.
  std::vector<std::max_align_t> arguments;
};

}  // namespace acl_shim
