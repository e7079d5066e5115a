#pragma once

#include "acl_shim/runtime/streams/stream_set.h"

// Giving up queued work. A device cannot take back what it has been handed, so that still runs;
// backlogs are dropped, and loops end. An abort does not wait for the device's work.
namespace acl_shim {

void abort_stream(Sequencer& stream);
void abort_streams(DeviceFilter device);

// These two wait for work. Nobody may be left to feed a stream that is stalled, so once nothing has
// moved for a while they drop its work, which then counts as failed.

// It drops only the work of streams that have been destroyed.
void settle_for_reset(int device_id);
// It waits for callbacks that hold no stream too, and gives the failure if it dropped any.
[[nodiscard]] Failures wind_down_streams();

}  // namespace acl_shim
