// Dumps: each layer's output as a .npy file, in a folder for each execution.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "acl_shim/offline/dump_settings.h"
#include "acl_shim/offline/instance.h"

namespace acl_shim::offline {

struct DumpedExecution {
  const DumpSettings& settings;
  std::string model_name;
  std::uint32_t model_id;
  std::uint64_t number;
};

// Runs an instance that has been prepared, and waits at each layer.
void run_with_dump(const DumpedExecution& execution, const Instance& instance, std::byte* work,
                   std::span<const MemoryAccess> memory, Stream& stream);

}  // namespace acl_shim::offline
