#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "acl_shim/graph/definition.h"

// The control flow of one definition: its lanes cut into segments, and those put in an order that
// respects every activation and event, with each cycle folded into a loop.
namespace acl_shim::model {

using SegmentId = std::uint32_t;

// A piece of a lane that runs whole or not at all. It may run when it has been given a token: by
// the segment before it, or, if it starts its lane, by an activation or the start of the model.
struct Segment {
  std::uint32_t lane = 0;
  std::span<const Step> waits;  // None in a segment that starts its lane.
  std::span<const Step> work;
  std::span<const Step> signals;  // Records, activations and the end task, then at most one switch.

  // It runs in every pass of the loop that holds it, or in every execution, so it needs no gate.
  bool certain = false;
  bool heads_loop = false;

  bool ends_in_switch() const {
    return !signals.empty() && std::holds_alternative<SwitchStep>(signals.back());
  }
};

// One segment, or a loop of regions that repeats while its first segment has a token.
struct Region {
  SegmentId segment = 0;
  std::vector<Region> body;
  // Nothing enters the loop but through its first segment.
  bool single_entry = false;
  // The joins whose records and waits all lie in this loop. Unless a reset says otherwise, their
  // records count for one pass.
  std::vector<std::uint32_t> local_joins;
  std::vector<std::uint32_t> after;  // Earlier regions of the same list.

  bool is_loop() const { return !body.empty(); }
};

struct Flow {
  std::vector<Segment> segments;
  // Lane i is the segments from lane_starts[i] up to lane_starts[i + 1].
  std::vector<SegmentId> lane_starts;
  std::vector<Region> regions;
  bool may_miss_end = false;

  bool starts_lane(SegmentId id) const { return lane_starts[segments[id].lane] == id; }
  bool ends_lane(SegmentId id) const { return lane_starts[segments[id].lane + 1] == id + 1; }
};

void cut_into_segments(const Definition& definition, Flow& flow);
// For a flow that has its regions.
void mark_certain_segments(const Definition& definition, Flow& flow);

}  // namespace acl_shim::model
