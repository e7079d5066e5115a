#pragma once

#include <cstdint>

#include "acl_shim/runtime/timeline/milestone.h"

namespace acl_shim {

// When a timed milestone was reached, in microseconds of the host's monotonic clock.
std::uint64_t timestamp_of(Milestone& milestone, Device& device);

// Releases what timestamps hold on the devices.
void drop_timestamp_anchors();

}  // namespace acl_shim
