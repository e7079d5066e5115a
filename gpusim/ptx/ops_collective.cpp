// Barriers, and the instructions that exchange values within a warp.
#include <algorithm>

#include "gpusim/fault.h"
#include "gpusim/ptx/lanewise.h"
#include "gpusim/text.h"

namespace gpusim::ptx {
namespace {

using Row = std::array<Word, kWarpSize>;

constexpr Word kUndefined = Word{0x0101010101010101} * kPoison;

// The member mask is always the last source; `count` holds its index.
Mask members(const Warp& warp, const Instruction& instruction, int lane) {
  return static_cast<Mask>(warp.read(instruction.in[instruction.count])[lane]);
}

bool gather(Warp& warp, const Instruction& instruction, Mask lanes) {
  Mask everyone = 0;
  for_each_lane(lanes, [&](int lane) {
    const Mask mask = members(warp, instruction, lane);
    if (!has_lane(mask, lane)) {
      throw Fault{Fault::kDivergence,
                  concat("lane ", lane, " is not in its own member mask ", hex(mask))};
    }
    everyone |= mask;
  });
  return warp.gather(everyone);
}

// Runs `inner` once every member has arrived.
void run_when_gathered(Warp& warp, const Instruction& instruction, Mask lanes) {
  if (gather(warp, instruction, lanes)) {
    instruction.inner(warp, instruction, lanes);
  }
}

// A copy, as the destination may be the same register.
Row first_source(const Warp& warp, const Instruction& instruction) {
  Row values;
  std::copy_n(warp.read(instruction.in[0]), kWarpSize, values.begin());
  return values;
}

void shuffle(Warp& warp, const Instruction& instruction, Mask lanes) {
  const Row values = first_source(warp, instruction);
  Mask in_range = 0;
  for_each_lane(lanes, [&](int lane) {
    const auto b = static_cast<int>(warp.read(instruction.in[1])[lane] & 31);
    const Word c = warp.read(instruction.in[2])[lane];
    const auto segment = static_cast<int>(c >> 8 & 31);
    const int bound = (lane & segment) | (static_cast<int>(c & 31) & ~segment);
    int from = std::array{lane - b, lane + b, lane ^ b,
                          (lane & segment) | (b & ~segment)}[instruction.mode];
    const bool valid = instruction.mode == 0 ? from >= bound : from <= bound;
    from = valid ? from : lane;
    in_range |= Mask{valid} << lane;
    const bool defined = has_lane(lanes & members(warp, instruction, lane), from);
    warp.write(instruction.out[0])[lane] = defined ? values[from] : kUndefined;
  });
  warp.write_predicate(instruction.out[1], lanes, in_range);
}

enum Vote : uint8_t { kAll, kAny, kUniform, kBallot };

void vote(Warp& warp, const Instruction& instruction, Mask lanes) {
  const Mask votes = warp.read_predicate(instruction.in[0]);
  Mask result = 0;
  for_each_lane(lanes, [&](int lane) {
    const Mask voters = lanes & members(warp, instruction, lane);
    const Mask yes = votes & voters;
    if (instruction.mode == kBallot) {
      warp.write(instruction.out[0])[lane] = yes;
    } else {
      const std::array answers = {yes == voters, yes != 0, yes == voters || yes == 0};
      result |= Mask{answers.at(instruction.mode)} << lane;
    }
  });
  if (instruction.mode != kBallot) {
    warp.write_predicate(instruction.out[0], lanes, result);
  }
}

void match(Warp& warp, const Instruction& instruction, Mask lanes) {
  const Row values = first_source(warp, instruction);
  Mask unanimous = 0;
  for_each_lane(lanes, [&](int lane) {
    const Mask peers = lanes & members(warp, instruction, lane);
    const Mask same = lanes_where(peers, [&](int peer) {
      return extend(values[peer] ^ values[lane], instruction.type) == 0;
    });
    unanimous |= Mask{same == peers} << lane;
    warp.write(instruction.out[0])[lane] = instruction.mode == kAny || same == peers ? same : 0;
  });
  warp.write_predicate(instruction.out[1], lanes, unanimous);
}

void reduce(Warp& warp, const Instruction& instruction, Mask lanes) {
  const Row values = first_source(warp, instruction);
  const auto value = [&](int lane) {
    return static_cast<int64_t>(extend(values[lane], instruction.type));
  };
  for_each_lane(lanes, [&](int lane) {
    int64_t a = value(lane);
    for_each_lane(lanes & members(warp, instruction, lane) & ~(1U << lane), [&](int peer) {
      const int64_t b = value(peer);
      a = std::array{a + b, std::min(a, b), std::max(a, b), a & b, a | b, a ^ b}[instruction.mode];
    });
    warp.write(instruction.out[0])[lane] = a;
  });
}

void elect(Warp& warp, const Instruction& instruction, Mask lanes) {
  Mask leaders = 0;
  for_each_lane(lanes, [&](int lane) {
    const int leader = std::countr_zero(lanes & members(warp, instruction, lane));
    leaders |= 1U << leader;
    warp.write(instruction.out[0])[lane] = leader;
  });
  warp.write_predicate(instruction.out[1], lanes, leaders);
}

void read_active_mask(Warp& warp, const Instruction& instruction, Mask lanes) {
  write_lanes(warp.write(instruction.out[0]), lanes, [&](int) { return lanes; });
}

enum BarrierMode : uint8_t { kCount, kEvery, kSome, kSync, kArriveOnly };

void arrive_at_barrier(Warp& warp, const Instruction& instruction, Mask lanes) {
  for_each_value(warp, instruction, lanes, kB32, [&](uint64_t id, Mask same) {
    const auto expected =
        static_cast<uint32_t>(warp.read(instruction.in[1])[std::countr_zero(same)]);
    warp.block().arrive(id, std::popcount(same), expected,
                        std::popcount(same & warp.read_predicate(instruction.in[2])));
    if (instruction.mode != kArriveOnly) {
      warp.wait_at_barrier(same, id);
    }
  });
}

Handler decode_barrier(Decoder& decoder, Instruction& instruction) {
  instruction.ends_block = true;
  decoder.ignore({"cta", "aligned"});
  if (decoder.take("warp") && decoder.take("sync")) {
    instruction.in[0] = decoder.source(decoder.argument(0), kB32);
    instruction.count = 0;
    return synchronise_warp;
  }
  instruction.mode = decoder.require_one_of({"popc", "and", "or", "sync", "arrive"});
  instruction.in.fill(decoder.constant(0));
  size_t first = 0;
  size_t end = decoder.argument_count();
  if (decoder.take("red")) {
    decoder.take_type();
    instruction.out[0] = decoder.destination(decoder.argument(first++));
    instruction.in[2] = decoder.source(decoder.argument(--end), kPredicate);
  }
  for (size_t index = first; index < end; ++index) {
    instruction.in.at(index - first) = decoder.source(decoder.argument(index), kB32);
  }
  return arrive_at_barrier;
}

}  // namespace

void synchronise_warp(Warp& warp, const Instruction& instruction, Mask lanes) {
  gather(warp, instruction, lanes);
}

void write_barrier_result(Warp& warp, const Instruction& instruction, Mask lanes,
                          const Block::Barrier& barrier) {
  if (instruction.mode == kCount) {
    write_lanes(warp.write(instruction.out[0]), lanes, [&](int) { return barrier.votes; });
  } else if (instruction.mode == kEvery || instruction.mode == kSome) {
    const bool result = barrier.votes >= (instruction.mode == kEvery ? barrier.arrived : 1);
    warp.write_predicate(instruction.out[0], lanes, result ? kAllLanes : 0);
  }
}

Handler decode_collective(Decoder& decoder, Instruction& instruction) {
  if (decoder.is("bar", "barrier")) {
    return decode_barrier(decoder, instruction);
  }
  if (decoder.is("activemask")) {
    decoder.bind(instruction, decoder.take_type());
    return read_active_mask;
  }
  Handler handler = nullptr;
  if (decoder.is("shfl")) {
    instruction.mode = decoder.require_one_of({"up", "down", "bfly", "idx"});
    handler = shuffle;
  } else if (decoder.is("vote")) {
    instruction.mode = decoder.require_one_of({"all", "any", "uni", "ballot"});
    handler = vote;
  } else if (decoder.is("match")) {
    instruction.mode = decoder.require_one_of({"all", "any"});
    handler = match;
  } else if (decoder.is("redux")) {
    instruction.mode = decoder.require_one_of({"add", "min", "max", "and", "or", "xor"});
    handler = decoder.has_float_type() ? nullptr : reduce;
  } else if (decoder.is("elect")) {
    handler = elect;
  }
  if (handler == nullptr || !decoder.take("sync") || decoder.argument_count() < 2) {
    return nullptr;
  }
  instruction.type = handler == elect ? kB32 : decoder.take_type();
  decoder.bind(instruction, kB32);
  if (handler == vote) {
    instruction.in[0] = decoder.source(decoder.argument(1), kPredicate);
  }
  instruction.count = static_cast<uint8_t>(decoder.argument_count() - 2);
  instruction.ends_block = true;
  instruction.inner = handler;
  return run_when_gathered;
}

}  // namespace gpusim::ptx
