// Asynchronous copies to and from shared memory, and the mbarrier objects that track them.
#include <algorithm>
#include <cstring>

#include "gpusim/fault.h"
#include "gpusim/ptx/lanewise.h"
#include "gpusim/text.h"

namespace gpusim::ptx {
namespace {

constexpr uint32_t kBulkUnit = 16;

// The layout is ours to choose: PTX calls the object opaque.
struct Mbarrier {
  uint64_t phase : 1;
  int64_t pending : 21;
  int64_t expected : 21;
  int64_t bytes : 21;

  void settle() {
    if (pending == 0 && bytes == 0) {
      phase ^= 1;
      pending = expected;
    }
  }
};
static_assert(sizeof(Mbarrier) == sizeof(uint64_t));

Mbarrier& mbarrier_at(Warp& warp, int lane, Space space, Operand address) {
  return *reinterpret_cast<Mbarrier*>(
      warp.locate(lane, space, warp.read(address)[lane], sizeof(Mbarrier), Warp::kUpdate));
}

enum Operation : uint8_t { kInit, kInvalidate, kArrive, kDrop, kExpect, kComplete, kTest, kTry };

// `flag` is .expect_tx on an arrival. The state that an arrival returns is its phase, so waits on a
// state and on a parity are the same.
void operate_on_mbarrier(Warp& warp, const Instruction& instruction, Mask lanes) {
  Mask complete = 0;
  for_each_lane(lanes, [&](int lane) {
    Mbarrier& barrier = mbarrier_at(warp, lane, instruction.space, instruction.in[0]);
    const auto value = static_cast<int32_t>(warp.read(instruction.in[1])[lane]);
    switch (instruction.mode) {
      case kInit: barrier = {0, value, value, 0}; return;
      case kInvalidate: std::memset(&barrier, kPoison, sizeof(barrier)); return;
      case kExpect: barrier.bytes += value; break;
      case kComplete: barrier.bytes -= value; break;
      case kArrive:
      case kDrop: {
        const int32_t arrivals = instruction.flag ? 1 : value;
        warp.write(instruction.out[0])[lane] = barrier.phase;
        barrier.bytes += instruction.flag ? value : 0;
        barrier.pending -= arrivals;
        barrier.expected -= instruction.mode == kDrop ? arrivals : 0;
        break;
      }
      default: complete |= Mask{barrier.phase != (value & 1U)} << lane; return;
    }
    barrier.settle();
  });
  if (instruction.mode >= kTest) {
    warp.write_predicate(instruction.out[0], lanes, complete);
    if (complete != lanes) {
      warp.yield();
    }
  }
}

Handler decode_mbarrier(Decoder& decoder, Instruction& instruction) {
  const uint8_t mode = instruction.mode =
      decoder.require_one_of({"init", "inval", "arrive", "arrive_drop", "expect_tx", "complete_tx",
                              "test_wait", "try_wait"});
  instruction.flag = decoder.take("expect_tx");
  instruction.space = decoder.take_space();
  instruction.ends_block = mode >= kTest;
  decoder.ignore(
      {"b64", "parity", "noComplete", "relaxed", "acquire", "release", "cta", "cluster"});
  size_t next = 0;
  if (mode == kArrive || mode == kDrop || mode >= kTest) {
    instruction.out[0] = decoder.destination(decoder.argument(next++));
  }
  instruction.in[0] = decoder.address(decoder.argument(next++));
  instruction.in[1] = next < decoder.argument_count() ? decoder.source(decoder.argument(next), kB32)
                                                      : decoder.constant(1);
  return operate_on_mbarrier;
}

// in[0] is the source, in[1] the destination and in[2] how much to read; `count` is the size.
void start_copy(Warp& warp, const Instruction& instruction, Mask lanes) {
  const auto bytes_read = [&](int lane) {
    return std::min<uint32_t>(warp.read(instruction.in[2])[lane], instruction.count);
  };
  const Mask whole =
      lanes_where(lanes, [&](int lane) { return bytes_read(lane) == instruction.count; });
  Warp::Pointers sources;
  warp.locate_all(instruction, whole, instruction.count, Warp::kLoad, sources);
  for_each_lane(lanes, [&](int lane) {
    Warp::PendingCopy copy{lane, instruction.count,
                           warp.locate(lane, Space::kShared, warp.read(instruction.in[1])[lane],
                                       instruction.count, Warp::kStore)};
    for (uint32_t byte = 0; byte < bytes_read(lane); ++byte) {
      copy.data.at(byte) =
          has_lane(whole, lane)
              ? sources[lane][byte]
              : *warp.locate(lane, Space::kGlobal, warp.read(instruction.in[0])[lane] + byte, 1,
                             Warp::kLoad);
    }
    warp.pending_copies().push_back(copy);
  });
}

void commit_copies(Warp& warp, const Instruction& /*instruction*/, Mask lanes) {
  for (Warp::PendingCopy& copy : warp.pending_copies()) {
    copy.commits += has_lane(lanes, copy.lane) ? 1 : 0;
  }
}

// Copies land only here. `offset` is the number of groups that may stay pending; -1 lands all.
void wait_for_copies(Warp& warp, const Instruction& instruction, Mask lanes) {
  std::erase_if(warp.pending_copies(), [&](const Warp::PendingCopy& copy) {
    const bool lands = has_lane(lanes, copy.lane) && copy.commits > instruction.offset;
    if (lands) {
      std::memcpy(copy.to, copy.data.data(), copy.bytes);
    }
    return lands;
  });
}

// `flag` is .noinc; without it the arrival and an increment cancel out.
void arrive_after_copies(Warp& warp, const Instruction& instruction, Mask lanes) {
  wait_for_copies(warp, instruction, lanes);
  for_each_lane(instruction.flag ? lanes : 0, [&](int lane) {
    Mbarrier& barrier = mbarrier_at(warp, lane, instruction.space, instruction.in[0]);
    --barrier.pending;
    barrier.settle();
  });
}

// Lands at once. `space` is the destination's, and in[3] the mbarrier of a load.
void copy_in_bulk(Warp& warp, const Instruction& instruction, Mask lanes) {
  const bool loads = instruction.space == Space::kShared;
  for_each_lane(lanes, [&](int lane) {
    const uint64_t from = warp.read(instruction.in[0])[lane];
    const uint64_t to = warp.read(instruction.in[1])[lane];
    const auto bytes = static_cast<uint32_t>(warp.read(instruction.in[2])[lane]);
    if (bytes % kBulkUnit != 0) {
      throw Fault{Fault::kMisaligned, concat("the size ", bytes, " is not a multiple of 16")};
    }
    for (uint32_t done = 0; done < bytes; done += kBulkUnit) {
      std::memcpy(warp.locate(lane, instruction.space, to + done, kBulkUnit, Warp::kStore),
                  warp.locate(lane, loads ? Space::kGlobal : Space::kShared, from + done, kBulkUnit,
                              Warp::kLoad),
                  kBulkUnit);
    }
    Counters& counters = warp.environment().counters;
    (loads ? counters.sectors_loaded : counters.sectors_stored) +=
        ((loads ? from : to) % kSectorBytes + bytes + kSectorBytes - 1) / kSectorBytes;
    if (loads) {
      Mbarrier& barrier = mbarrier_at(warp, lane, Space::kShared, instruction.in[3]);
      barrier.bytes -= bytes;
      barrier.settle();
    }
  });
}

Handler decode_copy(Decoder& decoder, Instruction& instruction, bool bulk) {
  decoder.ignore_cache_hints();
  const Space to = decoder.take_space();
  const Space from = decoder.take_space();
  instruction.in[1] = decoder.address(decoder.argument(0));
  instruction.in[0] = decoder.address(decoder.argument(1));
  const bool loads = to == Space::kShared && from == Space::kGlobal;
  if (bulk) {
    instruction.space = to;
    instruction.in[2] = decoder.source(decoder.argument(2), kB32);
    if (loads && decoder.take("mbarrier::complete_tx::bytes")) {
      instruction.in[3] = decoder.address(decoder.argument(3));
      return copy_in_bulk;
    }
    return to == Space::kGlobal && decoder.take("bulk_group") ? copy_in_bulk : nullptr;
  }
  const Argument& bytes_read = decoder.argument(decoder.argument_count() - 1);
  instruction.space = from;
  instruction.count = static_cast<uint8_t>(decoder.argument(2).literal.bits);
  instruction.in[2] = decoder.source(bytes_read, kB32);
  return loads && !decoder.is_predicate(bytes_read) ? start_copy : nullptr;
}

}  // namespace

Handler decode_async(Decoder& decoder, Instruction& instruction) {
  if (decoder.is("mbarrier")) {
    return decode_mbarrier(decoder, instruction);
  }
  if (!decoder.is("cp") || !decoder.take("async")) {
    return nullptr;
  }
  const bool bulk = decoder.take("bulk");
  if (bulk && decoder.take_one_of({"commit_group", "wait_group"})) {
    decoder.ignore({"read"});
    return do_nothing;
  }
  if (decoder.take("commit_group")) {
    return commit_copies;
  }
  if (decoder.take("wait_group")) {
    instruction.offset = static_cast<int64_t>(decoder.argument(0).literal.bits);
    return wait_for_copies;
  }
  if (decoder.take("wait_all")) {
    instruction.offset = -1;
    return wait_for_copies;
  }
  if (decoder.take("mbarrier") && decoder.take("arrive")) {
    decoder.take_type();
    instruction.offset = -1;
    instruction.flag = decoder.take("noinc");
    instruction.space = decoder.take_space();
    instruction.in[0] = decoder.address(decoder.argument(0));
    return arrive_after_copies;
  }
  return decode_copy(decoder, instruction, bulk);
}

}  // namespace gpusim::ptx
