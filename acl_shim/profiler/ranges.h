#pragma once

#include <cstdint>

// The program's own ranges. NVTX checks nothing, so their pairing is checked here.
namespace acl_shim::profiler {

void push_range(const char* text);
void pop_range();

std::uint32_t start_range(const char* text);
void stop_range(std::uint32_t id);

}  // namespace acl_shim::profiler
