#include "acl_shim/graph/submit.h"

#include "acl_shim/graph/dispatch.h"

namespace acl_shim {

void submit_tasks(Stream& stream, std::span<const Task> tasks,
                  std::span<const MemoryAccess> memory) {
  if (stream.feeds_model && model::record_tasks(stream, tasks, allocations_of(memory))) {
    return;
  }
  stream.submit(tasks, memory);
}

void submit_kernels(Stream& stream, std::span<const Task> tasks,
                    std::span<const MemoryAccess> memory, aclError code) {
  for (const MemoryAccess& access : memory) {
    check_access(access, stream.context().device_id, code);
  }
  submit_tasks(stream, tasks, memory);
}

}  // namespace acl_shim
