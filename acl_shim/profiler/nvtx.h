#pragma once

#include <cstdint>

// Marks and ranges in the NVTX domain "ACL". They go nowhere unless a tool is attached.
namespace acl_shim::nvtx {

using RangeId = std::uint64_t;

// Null if a tool is listening.
const char* why_nothing_is_recorded();

void mark(const char* text);

// These nest, on one thread.
void push_range(const char* text);
void pop_range();

// These may overlap, and end on any thread.
RangeId start_range(const char* text);
void end_range(RangeId id);

}  // namespace acl_shim::nvtx
