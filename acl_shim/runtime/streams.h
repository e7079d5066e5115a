#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "acl_shim/base/handle_table.h"
#include "acl_shim/runtime/stream.h"

// The set of all streams, which device-wide waits and deferred frees need.
namespace acl_shim {

// One device, or all of them if empty.
using DeviceFilter = std::optional<int>;

inline bool matches(DeviceFilter filter, int device_id) { return !filter || *filter == device_id; }

HandleTable<std::shared_ptr<Stream>>& stream_handles();

std::shared_ptr<Stream> open_stream(std::shared_ptr<Context> context, std::uint32_t priority,
                                    std::uint32_t flags);

// Does not wait. The stream stays in the set until its work has ended.
void close_stream(const std::shared_ptr<Stream>& stream);
// Those that are idle.
void forget_closed_streams();
// For a closed stream that has been given more work.
void keep_track_of(const std::shared_ptr<Stream>& stream);

// With those that have been closed and are not yet known to be idle.
std::vector<std::shared_ptr<Stream>> all_streams(DeviceFilter device);

// Where the work that is queued now ends, for each stream that has any. Never waits.
std::vector<std::shared_ptr<Milestone>> unfinished_work();

// Waits for every stream, then reports the first failure.
void synchronize_streams(DeviceFilter device, Deadline deadline = {});

// The same wait, which leaves the failures for a synchronise to report.
void settle_streams(DeviceFilter device);
// Waits only for the queued work that no host task holds back, and so never for a callback or a
// value.
void settle_device_work();

}  // namespace acl_shim
