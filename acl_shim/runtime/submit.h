#pragma once

#include <cstddef>
#include <span>

#include "acl/acl_base.h"
#include "acl_shim/device/task.h"

namespace acl_shim {

// Device memory that a kernel will touch.
struct DeviceSpan {
  const char* name;  // The argument's name, for messages.
  const void* begin;
  std::size_t size;
  std::size_t alignment;
};

// Checks that each span is aligned and lies within one live allocation of the stream's device, and
// fails with `code` if one does not. Then runs the tasks on the stream, or appends them to the
// model that it is recording. A null stream is the current context's default stream.
void submit_kernels(aclrtStream stream, std::span<const Task> tasks,
                    std::span<const DeviceSpan> spans, aclError code);

// Bytes from `address` to the end of the device allocation that holds it, padding included; 0 if
// no allocation holds it.
std::size_t device_bytes_from(const void* address);

}  // namespace acl_shim
