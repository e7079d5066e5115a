#include "acl_shim/graph/flow.h"

#include <algorithm>
#include <utility>

namespace acl_shim::model {
namespace {

bool is_wait(const Step& step) { return std::holds_alternative<WaitStep>(step); }

// Removes the longest prefix that `belongs` accepts from `steps`, and gives it.
template <typename Predicate>
std::span<const Step> take_while(std::span<const Step>& steps, Predicate belongs) {
  const auto taken =
      steps.first(std::find_if_not(steps.begin(), steps.end(), belongs) - steps.begin());
  steps = steps.subspan(taken.size());
  return taken;
}

// Finds the segments that need no gate. A scope is the whole execution, or one pass of one loop.
class CertaintyFinder {
 public:
  CertaintyFinder(const Definition& definition, Flow& flow)
      : flow_(flow),
        token_scope_(flow.segments.size(), kNoScope),
        recorded_(definition.join_count) {
    for (std::size_t lane = 0; lane < definition.lanes.size(); ++lane) {
      if (definition.lanes[lane].is_head) {
        token_scope_[flow.lane_starts[lane]] = kExecution;
      }
    }
  }

  void mark_all() { mark(flow_.regions, kExecution); }

 private:
  static constexpr int kNoScope = -1;
  static constexpr int kExecution = 0;

  void mark(const std::vector<Region>& regions, int scope) {
    std::vector<std::uint32_t> recorded_in_scope;
    for (const Region& region : regions) {
      if (!region.is_loop()) {
        mark_segment(region.segment, scope, recorded_in_scope);
        continue;
      }
      const int pass = ++last_scope_;
      token_scope_[region.segment] = region.single_entry ? pass : kNoScope;
      mark(region.body, pass);
    }
    for (const std::uint32_t join : recorded_in_scope) {
      recorded_[join] = false;
    }
  }

  void mark_segment(SegmentId id, int scope, std::vector<std::uint32_t>& recorded_in_scope) {
    Segment& segment = flow_.segments[id];
    segment.certain =
        token_scope_[id] == scope &&
        std::all_of(segment.waits.begin(), segment.waits.end(), [&](const Step& step) {
          const auto& wait = std::get<WaitStep>(step);
          return recorded_[wait.join] && (!wait.consumes || scope == kExecution);
        });
    for (const Step& step : segment.signals) {
      const auto* record = std::get_if<RecordStep>(&step);
      const auto* activate = std::get_if<ActivateStep>(&step);
      if (std::holds_alternative<EndStep>(step)) {
        flow_.may_miss_end = !segment.certain || scope != kExecution;
      } else if (segment.certain && record != nullptr && !recorded_[record->join]) {
        recorded_[record->join] = true;
        recorded_in_scope.push_back(record->join);
      } else if (segment.certain && activate != nullptr) {
        token_scope_[flow_.lane_starts[activate->target_lane]] = scope;
      }
    }
    if (segment.certain && !segment.ends_in_switch() && !flow_.ends_lane(id)) {
      token_scope_[id + 1] = scope;
    }
  }

  Flow& flow_;
  std::vector<int> token_scope_;  // The scope in which each segment is sure to get a token.
  std::vector<bool> recorded_;    // The joins that are sure to have been recorded by now.
  int last_scope_ = kExecution;
};

}  // namespace

void cut_into_segments(const Definition& definition, Flow& flow) {
  for (std::uint32_t lane = 0; lane < definition.lanes.size(); ++lane) {
    flow.lane_starts.push_back(flow.segments.size());
    std::span<const Step> rest = definition.lanes[lane].steps;
    bool first = true;
    do {
      Segment& segment = flow.segments.emplace_back();
      segment.lane = lane;
      if (!std::exchange(first, false)) {
        segment.waits = take_while(rest, is_wait);
      }
      segment.work = take_while(rest, is_work);
      bool switched = false;
      segment.signals = take_while(rest, [&switched](const Step& step) {
        return !std::exchange(switched, std::holds_alternative<SwitchStep>(step)) &&
               !is_wait(step) && !is_work(step);
      });
    } while (!rest.empty());
  }
  flow.lane_starts.push_back(flow.segments.size());
}

void mark_certain_segments(const Definition& definition, Flow& flow) {
  CertaintyFinder(definition, flow).mark_all();
}

}  // namespace acl_shim::model
