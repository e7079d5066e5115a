#include "acl_shim/api/submit.h"

#include <vector>

#include "acl_shim/graph/dispatch.h"
#include "acl_shim/runtime/memory.h"

namespace acl_shim {

bool is_reachable(const Location& location, int device_id) {
  return location.device_id == device_id || location.kind != MemoryKind::kDevice ||
         has_access(device_id, location.device_id);
}

void check_span(const DeviceSpan& span, int device_id, aclError code) {
  const Location location = locate(span.begin);
  if (location.device_bytes == 0) {
    fail(code, span.name, " is at ", span.begin,
         ", which is not device memory, or has been freed; expected memory from aclrtMalloc");
  }
  if (!is_reachable(location, device_id)) {
    fail(code, span.name, " is in the memory of device ", location.device_id,
         "; expected that of the stream's device, ", device_id,
         ", or aclrtDeviceEnablePeerAccess first");
  }
  if (span.size > location.device_bytes) {
    fail(code, span.name, " needs ", span.size, " bytes from ", span.begin,
         ", but its allocation has only ", location.device_bytes, " from there");
  }
  if (span.alignment > 1 &&
      (reinterpret_cast<std::uintptr_t>(span.begin) & (span.alignment - 1)) != 0) {
    fail(code, span.name, " is at ", span.begin, "; expected an address aligned to ",
         span.alignment, " bytes");
  }
}

std::vector<std::shared_ptr<Allocation>> allocations_of(std::span<const DeviceSpan> spans) {
  std::vector<std::shared_ptr<Allocation>> memory;
  for (const DeviceSpan& span : spans) {
    find_allocations(span.begin, span.size, memory);
  }
  return memory;
}

void submit_tasks(Stream& stream, std::span<const Task> tasks, std::span<const DeviceSpan> spans) {
  if (stream.is_recording && model::record_tasks(stream, tasks, allocations_of(spans))) {
    return;
  }
  stream.submit(tasks, spans);
}

void submit_kernels(aclrtStream stream, std::span<const Task> tasks,
                    std::span<const DeviceSpan> spans, aclError code) {
  const auto target = current_stream(stream);
  for (const DeviceSpan& span : spans) {
    check_span(span, target->context().device_id, code);
  }
  submit_tasks(*target, tasks, spans);
}

std::size_t device_bytes_from(const void* address) { return locate(address).device_bytes; }

}  // namespace acl_shim
