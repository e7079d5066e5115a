// Records each execution of a model.

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "tools/recorder/state/model_memory.h"
#include "tools/recorder/state/padding.h"
#include "tools/recorder/wrappers/copies.h"
#include "tools/recorder/wrappers/snapshot.h"
#include "tools/recorder/wrappers/wrapper.h"

namespace aclshim::recorder {
namespace {

// With branches and loops, any step may follow any other.
void apply_execution(const Execution& execution, MemoryTags& tags, bool follow_host) {
  const bool is_straight = std::ranges::all_of(
      execution.tasks, [](const Execution::Task& task) { return task.path == 0; });
  std::uint64_t spread = 0;
  do {
    spread = tags.spread();
    for (const Execution::Task& task : execution.tasks) {
      apply_step(task.step, tags, is_straight ? Certainty::kSure : Certainty::kPossible,
                 follow_host);
    }
  } while (!is_straight && tags.spread() != spread);
}

template <typename Visit>
void for_each_operand(const Execution::Task& task, Visit visit) {
  std::ranges::for_each(task.step.operation.operands, visit);
  std::ranges::for_each(task.step.operation.late_operands, visit);
  std::ranges::for_each(task.step.operation.memory, visit);
}

Buffers buffers_of(const Execution& execution) {
  std::vector<Range> ranges;
  for (const Execution::Task& task : execution.tasks) {
    for_each_operand(task, [&](const Operand& each) { ranges.push_back(each.view->range()); });
  }
  return Buffers(ranges);
}

void summarise_operators(const Execution& execution, Json& line) {
  std::string_view widest = "plain";
  std::set<std::string> names;
  for (const Execution::Task& task : execution.tasks) {
    const Operation& operation = task.step.operation;
    if (task.step.fields["step"] != "operator" && task.step.fields["step"] != "media") {
      continue;
    }
    names.insert(task.step.fields["name"].get<std::string>());
    if (operation.numeric_class == "matmul" ||
        (operation.numeric_class == "reduction" && widest == "plain")) {
      widest = operation.numeric_class;
    }
    if (operation.arguments.contains("cubeMathType") &&
        line["arguments"].value("cubeMathType", 0) == 0) {
      line["arguments"]["cubeMathType"] = operation.arguments["cubeMathType"];
    }
  }
  line["class"] = widest;
  line["operators"] = names;
}

// Made just before the execution is queued, and finished just after.
class ExecutionRecord {
 public:
  ExecutionRecord(Process& process, const char* function, aclmdlRI model, aclrtStream stream)
      : process_(process),
        call_(process.session, "model", function),
        execution_(process.models.execution_of(model)),
        buffers_(buffers_of(execution_)),
        stream_(stream) {
    if (!call_.is_selected()) {
      return;
    }
    Json& line = call_.line();
    line["model"] = execution_.number;
    summarise_operators(execution_, line);
    if (!execution_.inner_numbers.empty()) {
      line["inner_models"] = execution_.inner_numbers;
    }
    if (execution_.missing.empty()) {
      describe(line);
    }
    snapshots_.emplace(process, stream, execution_.missing);
    snapshots_->wait_before();
    for (const Operand& input : memory_.inputs) {
      line["inputs"].push_back(take(input, process.tags));
    }
  }

  void finish(int status) {
    if (status != ACL_SUCCESS) {
      call_.line()["inputs"].clear();
      call_.finish(status);
      return;
    }
    process_.shadow.unseen_work(stream_);
    if (call_.is_selected()) {
      take_outputs(call_.line());
    }
    apply_execution(execution_, process_.tags, false);
    call_.finish(status);
    for (const Execution::Task& task : execution_.tasks) {
      if (task.step.readback) {
        record_readback(process_, *task.step.readback, stream_);
      }
    }
  }

 private:
  Json placed(Json tensor, const Operand& operand) const {
    buffers_.place(tensor, *operand.view);
    return tensor;
  }

  void describe(Json& line) {
    ModelMemory memory = memory_of(execution_, process_.tags);
    std::size_t line_size = 0;
    for (const std::vector<Operand>* operands : {&memory.inputs, &memory.outputs}) {
      for (const Operand& each : *operands) {
        constexpr std::size_t kFileAndFlags = 96;
        line_size += placed(format::tensor_to_json(each.name, *each.view), each).dump().size() +
                     kFileAndFlags;
      }
    }
    for (const Execution::Task& task : execution_.tasks) {
      Json& tensors = execution_.description[task.place / "tensors"] = Json::array();
      for_each_operand(task, [&](const Operand& each) {
        tensors.push_back(placed(format::tensor_to_json(each.name, *each.view), each));
      });
    }
    if (memory.retypes) {
      execution_.description["retypes"] = true;
    }
    const std::string text =
        execution_.description.dump(-1, ' ', false, Json::error_handler_t::replace);
    constexpr std::size_t kRestOfLine = std::size_t{64} << 10;
    if (text.size() > format::kLargestDescription ||
        line_size > format::kLongestLine - kRestOfLine) {
      execution_.missing = "it has more tasks or tensors than the format has room for";
    } else if (!memory.missing.empty()) {
      execution_.missing = memory.missing;
    } else {
      line["description"] = process_.session.store_description(text);
      memory_ = std::move(memory);
    }
  }

  Json take(const Operand& operand, const MemoryTags& tags) {
    Json tensor = snapshots_->take(operand);
    if (tags.is_random(operand.view->range())) {
      tensor["random"] = true;
    }
    describe_padding(tensor, tags, *operand.view);
    return placed(std::move(tensor), operand);
  }

  void take_outputs(Json& line) {
    MemoryTags drawn;
    MemoryTags random;
    for (const Operand& input : memory_.inputs) {
      const Range range = input.view->range();
      for (const Region& region : process_.tags.regions_of(range)) {
        random.written(shifted(region.range, range.begin), region.random, Certainty::kPossible);
      }
    }
    for (const Operand& input : memory_.inputs) {
      for (const Range gap : process_.tags.padding_in(input.view->range())) {
        random.pad(gap);
      }
    }
    apply_execution(execution_, drawn, true);
    apply_execution(execution_, random, true);
    snapshots_->wait_after();
    for (const Operand& output : memory_.outputs) {
      Json tensor = take(output, random);
      if (drawn.is_random(output.view->range())) {
        tensor["drawn"] = true;
      }
      line["outputs"].push_back(std::move(tensor));
    }
    snapshots_->conclude(line);
  }

  Process& process_;
  Call call_;
  Execution execution_;
  Buffers buffers_;
  aclrtStream stream_;
  ModelMemory memory_;
  std::optional<Snapshots> snapshots_;
};

}  // namespace

ACL_SHIM_INTERPOSE aclError aclmdlRIExecuteAsync(aclmdlRI modelRI, aclrtStream stream) {
  const Entry entry;
  const auto real = ACL_SHIM_REAL(aclmdlRIExecuteAsync);
  std::optional<aclmdlRI> outer;
  std::optional<ExecutionRecord> record;
  entry.observe([&](Process& process) {
    outer = process.models.recording_on(stream);
    if (!outer) {
      record.emplace(process, real.name, modelRI, stream);
    }
  });
  const aclError status = real(modelRI, stream);
  entry.observe([&](Process& process) {
    if (record) {
      record->finish(status);
    } else if (status == ACL_SUCCESS) {
      process.models.add(
          *outer, stream,
          {.kind = StepKind::kExecute, .fields = {{"step", "execute"}}, .models = {modelRI}});
    }
  });
  return status;
}

// acl-shim lacks the blocking form. It names no stream that could be looked at.
ACL_SHIM_INTERPOSE aclError aclmdlRIExecute(aclmdlRI modelRI, int32_t timeout) {
  const auto execute = [&] { return ACL_SHIM_REAL(aclmdlRIExecute)(modelRI, timeout); };
  return forward_and_observe(execute, [&](Process& process, aclError status) {
    const Execution execution = process.models.execution_of(modelRI);
    Call call(process.session, "model", "aclmdlRIExecute");
    call.line()["model"] = execution.number;
    call.line()["missing"] = "only aclmdlRIExecuteAsync is followed";
    process.shadow.abandon_all();
    apply_execution(execution, process.tags, false);
    call.finish(status);
  });
}

}  // namespace aclshim::recorder
