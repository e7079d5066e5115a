// How a warp's addresses are checked, translated and counted.
#include <algorithm>

#include "gpusim/fault.h"
#include "gpusim/ptx/warp.h"
#include "gpusim/text.h"

namespace gpusim::ptx {
namespace {

const char* name_of(Space space) {
  if (space == Space::kParam) {
    return "the kernel's parameters, which are read-only";
  }
  return space == Space::kShared ? "the block's shared memory" : "the thread's local memory";
}

// An aligned access of up to 32 bytes lies in one sector.
uint64_t count_distinct(uint64_t* begin, uint64_t* end) {
  if (!std::is_sorted(begin, end)) {
    std::sort(begin, end);
  }
  uint64_t distinct = 1;
  for (const uint64_t* sector = begin + 1; sector < end; ++sector) {
    distinct += static_cast<uint64_t>(sector[0] != sector[-1]);
  }
  return distinct;
}

}  // namespace

Warp::Span Warp::span_around(int lane, Space space, uint64_t address, uint32_t bytes,
                             Access access) {
  faulting_lane_ = lane;
  const Space actual = space == Space::kGeneric ? space_of(address) : space;
  const auto offset = static_cast<uint32_t>(address);
  const uint64_t window = address - offset;
  Span span;
  if (actual == Space::kShared) {
    const bool dynamic = offset >= kDynamicSharedBase;
    const uint32_t base = dynamic ? kDynamicSharedBase : kStaticSharedBase;
    span = {window + base,
            dynamic ? launch().dynamic_shared_bytes : launch().program->static_shared_bytes(),
            block_.shared() + base};
  } else if (actual == Space::kLocal) {
    span = {window, current_.frame->local_end, local(0), stack_bytes_};
  } else if (actual == Space::kParam) {
    span = {window, access == kLoad ? launch().arguments.size() : 0,
            const_cast<std::byte*>(launch().arguments.data())};
  } else {
    const Allocation& found = environment().memory.require(address, bytes, launch().device);
    span = {found.address, found.size, found.data, 0, true};
  }
  if (address < span.begin || address - span.begin + bytes > span.size) {
    throw Fault{Fault::kOutOfBounds,
                concat(bytes, " bytes at ", hex(offset), " are outside ", name_of(actual))};
  }
  if ((address & (bytes - 1)) != 0) {
    throw Fault{Fault::kMisaligned, concat(hex(address), " is not a multiple of ", bytes)};
  }
  faulting_lane_.reset();
  return span;
}

std::byte* Warp::locate(int lane, Space space, uint64_t address, uint32_t bytes, Access access) {
  return span_around(lane, space, address, bytes, access).at(address, lane);
}

void Warp::locate_all(const Instruction& instruction, Mask lanes, uint32_t bytes, Access access,
                      Pointers& pointers) {
  const uint64_t* bases = read(instruction.in[0]);
  const Space space = instruction.space;
  const int64_t offset = instruction.offset;
  const uint64_t address_bits = window_of(space) == 0 ? UINT64_MAX : UINT32_MAX;
  std::array<uint64_t, kWarpSize> sectors;
  size_t count = 0;
  // The span that one lane needed nearly always serves the next.
  Span span;
  uint64_t starts = 0;
  for_each_lane(lanes, [&](int lane) {
    const uint64_t address = (bases[lane] + offset) & address_bits;
    if (address - span.begin >= starts || (address & (bytes - 1)) != 0) [[unlikely]] {
      span = span_around(lane, space, address, bytes, access);
      starts = span.size - bytes + 1;
    }
    pointers[lane] = span.at(address, lane);
    sectors[count] = address / kSectorBytes;
    count += span.global ? 1 : 0;
  });

  if (count == 0 || space == Space::kConst) {
    return;
  }
  const uint64_t distinct = count_distinct(sectors.data(), sectors.data() + count);
  Counters& counters = environment().counters;
  if ((access & kLoad) != 0) {
    counters.sectors_loaded += distinct;
    counters.global_loads.at(bytes) += count;
  }
  if ((access & kStore) != 0) {
    counters.sectors_stored += distinct;
    counters.global_stores.at(bytes) += count;
  }
}

}  // namespace gpusim::ptx
