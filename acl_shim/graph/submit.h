#pragma once

#include <span>

#include "acl_shim/runtime/memory/address_map.h"
#include "acl_shim/runtime/streams/stream.h"

// Work either runs on its stream, or joins the model that the stream belongs to.
namespace acl_shim {

// A model keeps the memory that the tasks access.
void submit_tasks(Stream& stream, std::span<const Task> tasks,
                  std::span<const MemoryAccess> memory);

// The same, once all of that memory has passed check_access().
void submit_kernels(Stream& stream, std::span<const Task> tasks,
                    std::span<const MemoryAccess> memory, aclError code);

}  // namespace acl_shim
