#pragma once

#include <memory>
#include <vector>

#include "acl_shim/runtime/timeline/sequencer.h"

// The set of all streams, which waits for a whole device need.
namespace acl_shim {

// For a new stream, and for a closed one that has been given more work.
void keep_track_of(const std::shared_ptr<Sequencer>& stream);
// Does not wait, and gives the failures that it discards. The stream stays in the set until its
// work has ended, and what fails until then is left to its device.
[[nodiscard]] Failures close_stream(Sequencer& stream);
// Those that are idle.
void forget_closed_streams();

// With those that have been closed and are not yet known to be idle.
std::vector<std::shared_ptr<Sequencer>> all_streams(DeviceFilter device);

// Waits for every stream, then reports the first failure.
void synchronize_streams(int device_id, Deadline deadline = {});
// The same wait, which leaves the failures to be reported later.
void settle_streams(DeviceFilter device);

// Those of streams that have been closed, and the loss of the device.
[[nodiscard]] Failures discard_orphaned_failures(DeviceFilter device);

}  // namespace acl_shim
