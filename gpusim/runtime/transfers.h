// Copies, fills and stream-ordered lifetimes: how each is checked when issued, and carried out.
#pragma once

#include "gpusim/memory.h"
#include "gpusim/runtime/graph.h"

namespace gpusim {

inline constexpr uint64_t kMaxPitch = INT32_MAX;

inline Region region(const void* start, uint64_t width, uint64_t height = 1, uint64_t pitch = 0) {
  return {reinterpret_cast<uint64_t>(start), width, height, height == 1 ? width : pitch};
}

// These refuse a range that leaves its allocation, or is the wrong kind of memory.
Copy make_copy(Memory& memory, Region to, Region from, cudaMemcpyKind direction);
Copy make_copy(Memory& memory, const cudaMemcpy3DParms& parameters);
Fill make_fill(Memory& memory, Region target, uint32_t value, uint32_t element_bytes = 1);

// Takes the source's bytes now, as CUDA does with pageable memory.
void stage_source(Copy& copy);

// These throw a Fault if the memory has gone meanwhile.
void perform(const Copy& copy, Memory& memory);
void perform(const Fill& fill, Memory& memory);
void perform(const Lifetime& lifetime, Memory& memory, bool in_graph);

}  // namespace gpusim
