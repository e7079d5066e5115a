#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "acl_shim/base/handle_table.h"
#include "acl_shim/runtime/streams/stream.h"

// The set of all streams, which waits for a whole device need.
namespace acl_shim {

// One device, or all of them if empty.
using DeviceFilter = std::optional<int>;

inline bool matches(DeviceFilter filter, int device_id) { return !filter || *filter == device_id; }

HandleTable<std::shared_ptr<Stream>>& stream_handles();

std::shared_ptr<Stream> open_stream(std::shared_ptr<Context> context, std::uint32_t priority,
                                    std::uint32_t flags);

// Does not wait, and gives the failures that it discards. The stream stays in the set until its
// work has ended, and what fails until then is left to its device.
[[nodiscard]] Failures close_stream(const std::shared_ptr<Stream>& stream);
// Those that are idle.
void forget_closed_streams();
// For a closed stream that has been given more work.
void keep_track_of(const std::shared_ptr<Stream>& stream);

// With those that have been closed and are not yet known to be idle.
std::vector<std::shared_ptr<Stream>> all_streams(DeviceFilter device);

// Waits for every stream, then reports the first failure.
void synchronize_streams(int device_id, Deadline deadline = {});
// The same wait, which leaves the failures to be reported later.
void settle_streams(DeviceFilter device);

// Those of streams that have been closed, and the loss of the device.
[[nodiscard]] Failures discard_orphaned_failures(DeviceFilter device);

}  // namespace acl_shim
