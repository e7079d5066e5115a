#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "acl_shim/runtime/streams/stream.h"

namespace acl_shim::offline {

// Runs tasks of a model with no graph. They are one task of the stream, which fails as a graph
// does.
void execute_plainly(std::vector<Task> tasks, std::span<const MemoryAccess> memory,
                     std::uint32_t model_id, Stream& stream);

}  // namespace acl_shim::offline
