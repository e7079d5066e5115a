#include "gpusim/runtime/transfers.h"

#include <algorithm>
#include <cstring>

#include "gpusim/fault.h"
#include "gpusim/runtime/errors.h"
#include "gpusim/text.h"

namespace gpusim {
namespace {

Region classified(Memory& memory, Region range) {
  if (range.pitch < range.width || (range.height > 1 && range.pitch > kMaxPitch)) {
    fail(cudaErrorInvalidPitchValue);
  }
  if (range.span() == 0) {
    return range;
  }
  require(range.address != 0);
  if (memory.manages(range.address)) {
    // Memory that a graph allocates is not usable yet while that graph is built.
    const Allocation* found = memory.find(range.address);
    const bool fits = found != nullptr && found->holds(range.address, range.span());
    range.kind = fits ? found->kind : memory.require(range.address, range.span()).kind;
  }
  return range;
}

void check_side(const Region& side, bool said_to_be_host) {
  const bool on_device = side.kind == MemoryKind::kDevice || side.kind == MemoryKind::kVariable;
  if (said_to_be_host ? on_device : side.pageable()) {
    refuse("copy-direction", cudaErrorInvalidValue,
           concat(hex(side.address), " is ", on_device ? "device" : "pageable",
                  " memory, which contradicts the copy's direction"));
  }
}

bool share_a_byte(const Region& one, const Region& other) {
  if (one.span() == 0 || one.address >= other.address + other.span() ||
      other.address >= one.address + one.span()) {
    return false;
  }
  for (uint64_t row = 0; row < one.height; ++row) {
    const uint64_t start = one.address + row * one.pitch;
    const uint64_t last = start + one.width - 1;
    if (last >= other.address) {
      const uint64_t nearest = std::min((last - other.address) / other.pitch, other.height - 1);
      if (other.address + nearest * other.pitch + other.width > start) {
        return true;
      }
    }
  }
  return false;
}

std::byte* bytes_of(const Region& range, Memory& memory) {
  return range.pageable() ? reinterpret_cast<std::byte*>(range.address)
                          : memory.require(range.address, range.span()).at(range.address);
}

void copy_rows(std::byte* to, uint64_t to_pitch, const std::byte* from, const Region& source) {
  for (uint64_t row = 0; row < source.height; ++row) {
    std::memmove(to + row * to_pitch, from + row * source.pitch, source.width);
  }
}

}  // namespace

Copy make_copy(Memory& memory, Region to, Region from, cudaMemcpyKind direction) {
  require(static_cast<unsigned>(direction) <= cudaMemcpyDefault, cudaErrorInvalidMemcpyDirection);
  Copy copy{classified(memory, to), classified(memory, from)};
  if (direction != cudaMemcpyDefault && to.span() > 0) {
    check_side(copy.to, direction == cudaMemcpyHostToHost || direction == cudaMemcpyDeviceToHost);
    check_side(copy.from, direction == cudaMemcpyHostToHost || direction == cudaMemcpyHostToDevice);
  }
  if ((to.address != from.address || to.pitch != from.pitch) && share_a_byte(to, from)) {
    refuse("copy-overlap", cudaErrorInvalidValue, "the source and the destination overlap");
  }
  return copy;
}

Copy make_copy(Memory& memory, const cudaMemcpy3DParms& parameters) {
  if (parameters.srcArray != nullptr || parameters.dstArray != nullptr ||
      parameters.extent.depth != 1) {
    refuse("unknown-call", cudaErrorNotSupported, "arrays and 3-D copies are not simulated");
  }
  const auto side = [&](const cudaPitchedPtr& base, const cudaPos& position) {
    const size_t row = position.z * base.ysize + position.y;
    return region(static_cast<char*>(base.ptr) + row * base.pitch + position.x,
                  parameters.extent.width, parameters.extent.height, base.pitch);
  };
  return make_copy(memory, side(parameters.dstPtr, parameters.dstPos),
                   side(parameters.srcPtr, parameters.srcPos), parameters.kind);
}

Fill make_fill(Memory& memory, Region target, uint32_t value, uint32_t element_bytes) {
  require((element_bytes == 1 || element_bytes == 2 || element_bytes == 4) &&
          target.address % element_bytes == 0);
  Fill fill{classified(memory, target), value, element_bytes};
  if (target.span() > 0 && fill.region.pageable()) {
    refuse("foreign-memory", cudaErrorInvalidValue,
           concat(hex(target.address), " is neither device nor pinned memory"));
  }
  return fill;
}

void stage_source(Copy& copy) {
  Region& from = copy.from;
  copy.staging = std::make_shared<std::vector<std::byte>>(from.width * from.height);
  copy_rows(copy.staging->data(), from.width, reinterpret_cast<std::byte*>(from.address), from);
  from = region(copy.staging->data(), from.width, from.height, from.width);
}

void perform(const Copy& copy, Memory& memory) {
  try {
    copy_rows(bytes_of(copy.to, memory), copy.to.pitch, bytes_of(copy.from, memory), copy.from);
  } catch (Fault& fault) {
    fault.message += ", in a copy";
    throw;
  }
}

void perform(const Fill& fill, Memory& memory) {
  const Region& target = fill.region;
  try {
    const Allocation& allocation = memory.require(target.address, target.span());
    for (uint64_t row = 0; row < target.height; ++row) {
      const uint64_t start = target.address + row * target.pitch;
      if (fill.element_bytes == 1 || fill.value == 0) {
        Memory::fill(allocation, start, static_cast<uint8_t>(fill.value), target.width);
        continue;
      }
      for (uint64_t offset = 0; offset < target.width; offset += fill.element_bytes) {
        std::memcpy(allocation.at(start + offset), &fill.value, fill.element_bytes);
      }
    }
  } catch (Fault& fault) {
    fault.message += ", in a memset";
    throw;
  }
}

void perform(const Lifetime& lifetime, Memory& memory, bool in_graph) {
  Allocation* allocation = memory.find(lifetime.address);
  if (allocation == nullptr || (!lifetime.begins && !allocation->usable)) {
    throw Fault{Fault::kUseAfterFree, concat(hex(lifetime.address), " has been freed already")};
  }
  allocation->usable = lifetime.begins;
  if (!lifetime.begins && !in_graph) {  // a graph's next launch gets the same address
    memory.release(*allocation);
  }
}

}  // namespace gpusim
