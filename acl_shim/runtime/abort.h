#pragma once

#include "acl_shim/runtime/streams.h"

// Giving up queued work. A device cannot take back what it has been handed, so that still runs;
// backlogs are dropped, and loops end. An abort does not wait for the device's work.
namespace acl_shim {

void abort_stream(Stream& stream);
void abort_streams(DeviceFilter device);

// Waits for the device's streams. Nobody may be left to feed those that have been destroyed, so it
// gives up on their stalls after a while.
void settle_for_reset(int device_id);

// For a program that is ending, and may never feed the streams that wait for it. Waits for every
// stream, but gives up on a stall after a while.
void wind_down_streams();

}  // namespace acl_shim
