// How a warp's addresses are checked, translated and counted.
#include <algorithm>

#include "tests/gpusim/fault.h"
#include "tests/gpusim/ptx/warp.h"
#include "tests/gpusim/text.h"

namespace gpusim::ptx {
namespace {

[[noreturn]] void outside(const char* memory, uint32_t address, uint32_t bytes) {
  throw Fault{Fault::kOutOfBounds,
              concat(bytes, " bytes at ", hex(address), " are outside ", memory)};
}

void check_alignment(uint64_t address, uint32_t bytes) {
  if ((address & (bytes - 1)) != 0) {
    throw Fault{Fault::kMisaligned, concat(hex(address), " is not a multiple of ", bytes)};
  }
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

std::byte* Warp::locate(int lane, Space space, uint64_t address, uint32_t bytes, Access access) {
  faulting_lane_ = lane;
  check_alignment(address, bytes);
  const auto offset = static_cast<uint32_t>(address);
  std::byte* found = nullptr;
  switch (space == Space::kGeneric ? space_of(address) : space) {
    case Space::kShared:
      found = block_.shared(offset, bytes);
      if (found == nullptr) {
        outside("the block's shared memory", offset, bytes);
      }
      break;
    case Space::kLocal:
      if (uint64_t{offset} + bytes > current_.frame->local_end) {
        outside("the thread's local memory", offset, bytes);
      }
      found = local(lane) + offset;
      break;
    case Space::kParam:
      if (access != kLoad || uint64_t{offset} + bytes > launch().arguments.size()) {
        outside(access == kLoad ? "the kernel's parameters" : "writable memory", offset, bytes);
      }
      found = const_cast<std::byte*>(launch().arguments.data()) + offset;
      break;
    default: found = environment().memory.require(address, bytes, launch().device).at(address);
  }
  faulting_lane_.reset();
  return found;
}

void Warp::locate_all(const Instruction& instruction, Mask lanes, uint32_t bytes, Access access,
                      Pointers& pointers) {
  const uint64_t* bases = read(instruction.in[0]);
  const Space space = instruction.space;
  const int64_t offset = instruction.offset;
  std::array<uint64_t, kWarpSize> sectors;
  size_t count = 0;
  // The addresses that the allocation found last can serve, which spares most look-ups.
  uint64_t begin = 0;
  uint64_t starts = 0;
  std::byte* data = nullptr;
  for_each_lane(lanes, [&](int lane) {
    const uint64_t address = bases[lane] + offset;
    if (address - begin >= starts || (address & (bytes - 1)) != 0) {
      if (window_of(space == Space::kGeneric ? space_of(address) : space) != 0) {
        pointers[lane] = locate(lane, space, address, bytes, access);
        return;
      }
      faulting_lane_ = lane;
      const Allocation& found = environment().memory.require(address, bytes, launch().device);
      check_alignment(address, bytes);
      faulting_lane_.reset();
      begin = found.address;
      starts = found.size - bytes + 1;
      data = found.data;
    }
    pointers[lane] = data + (address - begin);
    sectors[count++] = address / kSectorBytes;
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
