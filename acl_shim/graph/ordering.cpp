#include "acl_shim/graph/ordering.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <numeric>
#include <optional>
#include <unordered_map>
#include <utility>

#include "acl_shim/base/error.h"
#include "acl_shim/graph/components.h"

namespace acl_shim::model {
namespace {

// The segments that each one comes after, by the order of its lane, by events and by activations.
std::vector<Vertices> find_predecessors(const Definition& definition, const Flow& flow) {
  using Edge = std::pair<SegmentId, SegmentId>;
  const std::size_t count = flow.segments.size();
  std::vector<Vertices> waiters(definition.join_count);
  for (SegmentId id = 0; id < count; ++id) {
    for (const Step& step : flow.segments[id].waits) {
      waiters[std::get<WaitStep>(step).join].push_back(id);
    }
  }

  std::vector<Vertices> predecessors(count);
  std::vector<Edge> activations;
  std::vector<Edge> late_records;
  for (SegmentId id = 0; id < count; ++id) {
    if (!flow.starts_lane(id)) {
      predecessors[id].push_back(id - 1);
    }
    for (const Step& step : flow.segments[id].signals) {
      if (const auto target = target_lane(step)) {
        activations.emplace_back(id, flow.lane_starts[*target]);
      } else if (const auto* record = std::get_if<RecordStep>(&step)) {
        for (const SegmentId waiter : waiters[record->join]) {
          predecessors[waiter].push_back(id);
          if (record->is_late) {
            late_records.emplace_back(id, waiter);
          }
        }
      }
    }
  }

  // A late record that its own wait leads to, with no activation between, is for a later pass.
  if (!late_records.empty()) {
    std::vector<std::size_t> component_of(count);
    const std::vector<Vertices> components = strong_components(predecessors);
    for (std::size_t index = 0; index < components.size(); ++index) {
      for (const SegmentId id : components[index]) {
        component_of[id] = index;
      }
    }
    for (const auto& [record, waiter] : late_records) {
      if (Vertices& sources = predecessors[waiter]; component_of[record] == component_of[waiter]) {
        sources.erase(std::find(sources.begin(), sources.end(), record));
      }
    }
  }
  for (const auto& [source, target] : activations) {
    predecessors[target].push_back(source);
  }
  return predecessors;
}

// Orders segments by recursive decomposition into strongly connected components: each cyclic one
// becomes a loop, whose body is its first segment and then the rest, ordered in the same way.
class LoopFinder {
 public:
  LoopFinder(const Definition& definition, Flow& flow)
      : definition_(definition), flow_(flow), predecessors_(find_predecessors(definition, flow)) {}

  std::vector<Region> order_all() {
    Vertices all(flow_.segments.size());
    std::iota(all.begin(), all.end(), 0);
    join_uses_ = count_join_uses(all);
    return order(all, std::nullopt, 0);
  }

 private:
  // Lists of segments are sorted.
  static std::optional<std::uint32_t> position(const Vertices& list, SegmentId id) {
    const auto found = std::lower_bound(list.begin(), list.end(), id);
    return found != list.end() && *found == id ? std::optional<std::uint32_t>(found - list.begin())
                                               : std::nullopt;
  }

  bool is_cyclic(const Vertices& component) const {
    const Vertices& sources = predecessors_[component.front()];
    return component.size() > 1 ||
           std::find(sources.begin(), sources.end(), component.front()) != sources.end();
  }

  bool is_entered_from_outside(SegmentId id, const Vertices& component) const {
    return (flow_.starts_lane(id) && definition_.lanes[flow_.segments[id].lane].is_head) ||
           std::any_of(predecessors_[id].begin(), predecessors_[id].end(),
                       [&](SegmentId source) { return !position(component, source); });
  }

  // The segment that decides each pass: a lane's start, if possible one where the loop is entered.
  std::optional<SegmentId> head_of(const Vertices& component) const {
    std::optional<SegmentId> any_start;
    for (const SegmentId id : component) {
      if (flow_.starts_lane(id)) {
        if (is_entered_from_outside(id, component)) {
          return id;
        }
        any_start = any_start.value_or(id);
      }
    }
    return any_start;
  }

  // The last segment in `list` of the lane that begins at `start`.
  SegmentId last_of_lane(SegmentId start, const Vertices& list) const {
    const SegmentId end = flow_.lane_starts[flow_.segments[start].lane + 1];
    return *std::prev(std::lower_bound(list.begin(), list.end(), end));
  }

  // Whether the loop's only way back to its head is the switch that ends this segment.
  bool falls_out_of_loop(SegmentId id, const Vertices& component) const {
    if (!flow_.segments[id].ends_in_switch()) {
      return false;
    }
    const auto& jump = std::get<SwitchStep>(flow_.segments[id].signals.back());
    const SegmentId target = flow_.lane_starts[jump.target_lane];
    const Vertices& sources = predecessors_[target];
    return head_of(component) == target &&
           std::count_if(sources.begin(), sources.end(), [&](SegmentId source) {
             return position(component, source).has_value();
           }) == 1;
  }

  // A lane that starts in each pass must also finish in each pass, unless its rest runs only once
  // the loop has ended. An edge from its end to its start pulls the rest of it into the loop, and
  // that may pull in further lanes.
  std::vector<Vertices> components_of(const Vertices& members) const {
    std::vector<Vertices> successors(members.size());
    for (std::uint32_t index = 0; index < members.size(); ++index) {
      for (const SegmentId source : predecessors_[members[index]]) {
        if (const auto from = position(members, source)) {
          successors[*from].push_back(index);
        }
      }
    }
    while (true) {
      std::vector<Vertices> components = strong_components(successors);
      bool grew = false;
      for (Vertices& component : components) {
        for (std::uint32_t& vertex : component) {
          vertex = members[vertex];
        }
        if (!is_cyclic(component)) {
          continue;
        }
        for (const SegmentId id : component) {
          if (!flow_.starts_lane(id)) {
            continue;
          }
          const SegmentId last = last_of_lane(id, members);
          const SegmentId last_inside = last_of_lane(id, component);
          if (last_inside != last && !falls_out_of_loop(last_inside, component)) {
            successors[position(members, last).value()].push_back(position(members, id).value());
            grew = true;
          }
        }
      }
      if (!grew) {
        return components;
      }
    }
  }

  std::map<std::uint32_t, std::size_t> count_join_uses(const Vertices& segments) const {
    std::map<std::uint32_t, std::size_t> uses;
    for (const SegmentId id : segments) {
      for (const Step& step : flow_.segments[id].waits) {
        ++uses[std::get<WaitStep>(step).join];
      }
      for (const Step& step : flow_.segments[id].signals) {
        if (const auto* record = std::get_if<RecordStep>(&step)) {
          ++uses[record->join];
        }
      }
    }
    return uses;
  }

  Region make_loop(const Vertices& component, int depth) {
    if (depth == kMaxNesting) {
      fail(ACL_ERROR_RT_OVER_LIMIT, "loops of streams nest deeper than the limit, ", kMaxNesting);
    }
    const std::optional<SegmentId> head = head_of(component);
    if (!head) {
      fail(ACL_ERROR_RT_CAPTURE_DEPENDENCY, "stream ",
           definition_.lanes[flow_.segments[component.front()].lane].stream_id,
           " waits for an event that is recorded only after that wait: the waits form a cycle");
    }
    Region loop;
    loop.segment = *head;
    loop.single_entry = std::none_of(component.begin(), component.end(), [&](SegmentId id) {
      return id != *head && is_entered_from_outside(id, component);
    });
    flow_.segments[loop.segment].heads_loop = true;
    Vertices rest = component;
    std::erase(rest, loop.segment);
    loop.body = order(rest, loop.segment, depth + 1);
    for (const auto& [join, uses] : count_join_uses(component)) {
      if (uses == join_uses_[join]) {
        loop.local_joins.push_back(join);
        join_uses_[join] = 0;  // Outer loops need not forget it again.
      }
    }
    return loop;
  }

  // Gives the regions of `members`, behind one for the loop's `head` if there is one.
  std::vector<Region> order(const Vertices& members, std::optional<SegmentId> head, int depth) {
    std::vector<Region> regions;
    std::unordered_map<SegmentId, std::uint32_t> region_of;
    if (head) {
      region_of[*head] = 0;
      regions.emplace_back().segment = *head;
    }
    for (const Vertices& component : components_of(members)) {
      Region region;
      region.segment = component.front();
      if (is_cyclic(component)) {
        region = make_loop(component, depth);
      }
      for (const SegmentId id : component) {
        for (const SegmentId source : predecessors_[id]) {
          if (const auto earlier = region_of.find(source); earlier != region_of.end()) {
            region.after.push_back(earlier->second);
          }
        }
      }
      // The head takes its token before anything in the pass can give it the next one.
      if (head && region.after.empty()) {
        region.after.push_back(0);
      }
      for (const SegmentId id : component) {
        region_of[id] = regions.size();
      }
      regions.push_back(std::move(region));
    }
    return regions;
  }

  const Definition& definition_;
  Flow& flow_;
  std::vector<Vertices> predecessors_;
  std::map<std::uint32_t, std::size_t> join_uses_;
};

}  // namespace

Flow analyse_flow(const Definition& definition) {
  Flow flow;
  cut_into_segments(definition, flow);
  flow.regions = LoopFinder(definition, flow).order_all();
  mark_certain_segments(definition, flow);
  return flow;
}

}  // namespace acl_shim::model
