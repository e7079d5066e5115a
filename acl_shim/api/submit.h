#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "acl/acl_base.h"
#include "acl_shim/runtime/device_span.h"
#include "core/tasks/task.h"

namespace acl_shim {

class Allocation;
struct Location;
class Stream;

// False for the memory of another device, unless this one has been given access.
bool is_reachable(const Location& location, int device_id);

// Fails with `code` unless the span is aligned, and lies within one live allocation of the device.
void check_span(const DeviceSpan& span, int device_id, aclError code);

// The allocations that hold the spans; pageable memory has none.
std::vector<std::shared_ptr<Allocation>> allocations_of(std::span<const DeviceSpan> spans);

// Runs the tasks on the stream, or appends them to the model that it is recording, which then
// keeps the memory of the spans.
void submit_tasks(Stream& stream, std::span<const Task> tasks, std::span<const DeviceSpan> spans);

// Checks the stream and each span, then submits. A null stream is the context's default stream.
void submit_kernels(aclrtStream stream, std::span<const Task> tasks,
                    std::span<const DeviceSpan> spans, aclError code);

// Bytes from `address` to the end of the device allocation that holds it, padding included; 0 if
// no allocation holds it.
std::size_t device_bytes_from(const void* address);

}  // namespace acl_shim
