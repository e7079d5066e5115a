#pragma once

#include "acl_shim/runtime/streams.h"

// Giving up queued work. A device cannot take back what it has been handed, so that still runs;
// backlogs are dropped, and loops end. None of these waits for the device's work.
namespace acl_shim {

void abort_stream(Stream& stream);
void abort_streams(DeviceFilter device);

// Drops the backlog if, by the deadline, it may still be waiting for the program.
void abort_if_stalled(Stream& stream, Deadline deadline);

// For a program that is ending, and may never feed the streams that wait for it. Waits for every
// stream, but aborts those after a while.
void wind_down_streams();

}  // namespace acl_shim
