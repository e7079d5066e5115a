// What the process holds, and how long the long tests run.
#pragma once

#include <array>
#include <cstdint>

namespace acl_test {

int thread_count();

// Allocations, pinned allocations, streams, events, graphs and executable graphs on the simulated
// GPU; all zero elsewhere.
std::array<uint64_t, 6> cuda_objects();

// The value of an environment variable, if it is set.
uint64_t setting(const char* variable, uint64_t fallback);

}  // namespace acl_test
