// The launch of a program's own Ascend C kernel.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "ascendc/include/ascendc/abi.h"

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

struct CustomTask {
  std::shared_ptr<const CustomLaunch> launch;
  std::uint64_t* fault = nullptr;

  template <typename Text>
  void describe(Text& text) const {
    text(launch->kernel.name, " in ", launch->parameters.cores, " blocks");
  }
};

}  // namespace acl_shim
