#include "acl_shim/graph/compile.h"

#include <map>
#include <optional>

#include "acl_shim/graph/ordering.h"

namespace acl_shim::model {
namespace {

using Ops = std::vector<GateOp>;
// Empty where no gate ever reads the flag.
using Flag = std::optional<std::uint32_t>;

std::uint64_t address_of(const void* pointer) { return reinterpret_cast<std::uintptr_t>(pointer); }

GateOp gate_op(GateOp::Code code, std::uint32_t index, std::uint64_t operand = 0,
               const void* address = nullptr) {
  return {code, 0, 0, index, address_of(address), operand};
}

void append_if_read(Ops& ops, GateOp::Code code, Flag flag, std::uint64_t operand = 0) {
  if (flag) {
    ops.push_back(gate_op(code, *flag, operand));
  }
}

// Says that an event has been recorded. Each waiting lane has its own, so that one lane's reset
// cannot race with another's wait.
struct RecordFlag {
  std::uint32_t flag = 0;
  bool is_consumed = false;
};

// Compiles one use of one definition. Its branches and inner models each get a compiler of their
// own.
class Compiler {
 public:
  Compiler(TaskGraphBuilder& builder, const Definition& definition)
      : builder_(builder),
        definition_(definition),
        flow_(analyse_flow(definition)),
        tokens_(flow_.segments.size()),
        records_(definition.join_count) {}

  void add_to(Cursor& at) {
    builder_.add_gate(at, opening_ops());
    add_regions(flow_.regions, at);
    if (reached_end_) {
      builder_.add_gate(at, {gate_op(GateOp::kFailUnless, *reached_end_)});
    }
  }

 private:
  void assign_flags() {
    for (SegmentId id = 0; id < flow_.segments.size(); ++id) {
      const Segment& segment = flow_.segments[id];
      if (!segment.certain || segment.heads_loop) {
        tokens_[id] = builder_.new_flag();
      }
      for (const Step& step : segment.waits) {
        const auto& wait = std::get<WaitStep>(step);
        if (!segment.certain) {
          const auto [record, is_new] = records_[wait.join].try_emplace(segment.lane);
          if (is_new) {
            record->second.flag = builder_.new_flag();
          }
          record->second.is_consumed |= wait.consumes;
        }
      }
    }
    if (flow_.may_miss_end) {
      reached_end_ = builder_.new_flag();
    }
  }

  Ops opening_ops() {
    Ops ops;
    for (const WordDefault& each : definition_.defaults) {
      ops.push_back(gate_op(GateOp::kStore, 0, each.value, each.word));
    }
    const std::uint32_t first_flag = builder_.flag_count();
    assign_flags();
    if (builder_.flag_count() > first_flag) {
      ops.push_back(gate_op(GateOp::kLowerMany, first_flag, builder_.flag_count() - first_flag));
    }
    for (std::uint32_t lane = 0; lane < definition_.lanes.size(); ++lane) {
      if (definition_.lanes[lane].is_head) {
        append_if_read(ops, GateOp::kRaise, start_token(lane));
      }
    }
    return ops;
  }

  Flag start_token(std::uint32_t lane) const { return tokens_[flow_.lane_starts[lane]]; }

  void add_regions(const std::vector<Region>& regions, Cursor& at) {
    if (regions.empty()) {
      return;
    }
    if (regions.size() > 1) {
      builder_.narrow(at);
    }
    std::vector<Cursor> ends;
    std::vector<bool> is_last(regions.size(), true);
    for (const Region& region : regions) {
      Cursor cursor = region.after.empty() ? at : Cursor{at.block, {}};
      for (const std::uint32_t earlier : region.after) {
        is_last[earlier] = false;
        builder_.narrow(ends[earlier]);
        cursor.follow(ends[earlier]);
      }
      if (region.is_loop()) {
        add_loop(region, cursor);
      } else {
        add_segment(region.segment, cursor);
      }
      ends.push_back(std::move(cursor));
    }
    at.tail.clear();
    for (std::size_t index = 0; index < ends.size(); ++index) {
      if (is_last[index]) {
        at.follow(ends[index]);
      }
    }
  }

  // With a single entry, the head's token decides each pass, and the head needs no gate of its
  // own. Otherwise the first pass always runs, and each segment tests its own token.
  void add_loop(const Region& loop, Cursor& at) {
    Cursor body = builder_.new_body(at, true);
    const std::uint32_t token = tokens_[loop.segment].value();
    const GateOp decide = gate_op(GateOp::kDecide, body.block);
    Ops repeat = {gate_op(GateOp::kRequire, token), decide};
    if (loop.single_entry) {
      repeat.push_back(gate_op(GateOp::kLower, token));
    }
    builder_.add_gate(at, loop.single_entry ? repeat : Ops{decide});
    add_regions(loop.body, body);
    Ops end_of_pass;
    for (const std::uint32_t join : loop.local_joins) {
      for (const auto& [lane, record] : records_[join]) {
        if (!record.is_consumed) {
          end_of_pass.push_back(gate_op(GateOp::kLower, record.flag));
        }
      }
    }
    end_of_pass.insert(end_of_pass.end(), repeat.begin(), repeat.end());
    builder_.add_gate(body, std::move(end_of_pass));
    builder_.add(at, TaskGraph::Branch{body.block, true});
  }

  void add_segment(SegmentId id, Cursor& at) {
    const Segment& segment = flow_.segments[id];
    const Ops signals = signal_ops(id);
    if (segment.certain) {
      add_work(segment.work, at);
      builder_.add_gate(at, signals);
      return;
    }
    Ops entry = entry_ops(id);
    Cursor body = builder_.new_body(at, false);
    add_work(segment.work, body);
    if (builder_.is_empty(body)) {
      entry.insert(entry.end(), signals.begin(), signals.end());
      builder_.add_gate(at, std::move(entry));
      return;
    }
    builder_.add_gate(body, signals);
    entry.push_back(gate_op(GateOp::kDecide, body.block));
    builder_.add_gate(at, std::move(entry));
    builder_.add(at, TaskGraph::Branch{body.block, false});
  }

  // Takes the token, and the records that it consumes, only if all of them are there.
  Ops entry_ops(SegmentId id) const {
    const Segment& segment = flow_.segments[id];
    Ops tests = {gate_op(GateOp::kRequire, tokens_[id].value())};
    Ops takes = {gate_op(GateOp::kLower, tokens_[id].value())};
    for (const Step& step : segment.waits) {
      const auto& wait = std::get<WaitStep>(step);
      const std::uint32_t flag = records_[wait.join].at(segment.lane).flag;
      tests.push_back(gate_op(GateOp::kRequire, flag));
      if (wait.consumes) {
        takes.push_back(gate_op(GateOp::kLower, flag));
      }
    }
    tests.insert(tests.end(), takes.begin(), takes.end());
    return tests;
  }

  Ops signal_ops(SegmentId id) const {
    Ops ops;
    const Flag next = flow_.ends_lane(id) ? Flag{} : tokens_[id + 1];
    for (const Step& step : flow_.segments[id].signals) {
      if (const auto* record = std::get_if<RecordStep>(&step)) {
        for (const auto& [lane, seen] : records_[record->join]) {
          ops.push_back(gate_op(GateOp::kRaise, seen.flag));
        }
      } else if (const auto* activate = std::get_if<ActivateStep>(&step)) {
        append_if_read(ops, GateOp::kRaise, start_token(activate->target_lane));
      } else if (const auto* jump = std::get_if<SwitchStep>(&step)) {
        ops.push_back({GateOp::kCompare, static_cast<std::uint8_t>(jump->comparison), jump->width,
                       0, address_of(jump->left), address_of(jump->right)});
        append_if_read(ops, GateOp::kRaiseIfEqual, start_token(jump->target_lane), 1);
        append_if_read(ops, GateOp::kRaiseIfEqual, next, 0);
        return ops;
      } else {
        append_if_read(ops, GateOp::kRaise, reached_end_);
      }
    }
    append_if_read(ops, GateOp::kRaise, next);
    return ops;
  }

  void add_work(std::span<const Step> steps, Cursor& at) {
    TaskGraph::Run run;
    const auto finish_run = [&] {
      if (!run.tasks.empty()) {
        builder_.add(at, std::exchange(run, {}));
      }
    };
    for (const Step& step : steps) {
      if (const auto* task = std::get_if<Task>(&step)) {
        run.tasks.push_back(task);
        continue;
      }
      finish_run();
      if (const auto* call = std::get_if<CallStep>(&step)) {
        add_inner(*call->callee, at);
      } else if (const auto* host = std::get_if<HostTask>(&step)) {
        builder_.add(at, *host);
      } else if (const auto* replaceable = std::get_if<GroupStep>(&step)) {
        builder_.add(at, *replaceable->group);
      } else {
        add_conditional(std::get<ConditionalStep>(step), at);
      }
    }
    finish_run();
  }

  // Every branch is an IF of its own, since two-body IFs and SWITCH nodes need driver 12.8, and
  // are faulty before 13.0. One gate reads the word once, and decides for all of them.
  void add_conditional(const ConditionalStep& step, Cursor& at) {
    const bool repeats = step.type == ACL_MODEL_RI_COND_TYPE_WHILE;
    Ops ops = {gate_op(GateOp::kLoad, 0, 0, step.word)};
    std::vector<TaskGraph::BlockId> bodies;
    for (std::size_t index = 0; index < step.branches.size(); ++index) {
      Cursor body = builder_.new_body(at, repeats);
      add_inner(*step.branches[index], body);
      if (builder_.is_empty(body) && !repeats) {
        continue;
      }
      if (step.type == ACL_MODEL_RI_COND_TYPE_SWITCH) {
        ops.push_back(gate_op(GateOp::kDecideIfEqual, body.block, index));
      } else {
        ops.push_back(
            gate_op(index == 0 ? GateOp::kDecideIfUnequal : GateOp::kDecideIfEqual, body.block, 0));
      }
      if (repeats) {
        builder_.add_gate(body, ops);
      }
      bodies.push_back(body.block);
    }
    if (bodies.empty()) {
      return;
    }
    builder_.add_gate(at, std::move(ops));
    const Cursor decided = std::exchange(at, {at.block, {}});
    for (const TaskGraph::BlockId body : bodies) {
      Cursor branch = decided;
      builder_.add(branch, TaskGraph::Branch{body, repeats});
      at.follow(branch);
    }
  }

  void add_inner(const Definition& inner, Cursor& at) { Compiler(builder_, inner).add_to(at); }

  TaskGraphBuilder& builder_;
  const Definition& definition_;
  const Flow flow_;
  std::vector<Flag> tokens_;                                  // By segment.
  std::vector<std::map<std::uint32_t, RecordFlag>> records_;  // By join, then by waiting lane.
  Flag reached_end_;
};

}  // namespace

CompiledModel compile(const Definition& definition) {
  TaskGraphBuilder builder;
  Cursor at;
  Compiler(builder, definition).add_to(at);
  return builder.finish();
}

}  // namespace acl_shim::model
