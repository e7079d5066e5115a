#include "acl_shim/graph/executable.h"

#include <algorithm>
#include <utility>

#include "acl_shim/base/process.h"
#include "acl_shim/base/scope_exit.h"
#include "acl_shim/device/host_access.h"
#include "acl_shim/graph/scheduler.h"
#include "core/tasks/faults.h"

namespace acl_shim::model {
namespace {

bool may_fail(const TaskGraph::Node& node) {
  if (const auto* gate = std::get_if<TaskGraph::Gate>(&node.work)) {
    return std::any_of(gate->ops.begin(), gate->ops.end(),
                       [](const GateOp& op) { return op.code == GateOp::kFailUnless; });
  }
  const auto* run = std::get_if<TaskGraph::Run>(&node.work);
  return run != nullptr && std::any_of(run->tasks.begin(), run->tasks.end(),
                                       [](const Task* task) { return may_fault(*task); });
}

bool may_fail(const TaskGraph& task_graph) {
  return std::any_of(task_graph.nodes.begin(), task_graph.nodes.end(),
                     [](const TaskGraph::Node& node) { return may_fail(node); });
}

JobTraits traits_of(const TaskGraph& task_graph, const CompiledModel& model) {
  JobTraits traits{.hazards = kRunsModel};
  for (const TaskGraph::Node& node : task_graph.nodes) {
    if (const auto* run = std::get_if<TaskGraph::Run>(&node.work)) {
      traits.task_count += run->tasks.size();
      for (const Task* task : run->tasks) {
        traits.hazards |= writes_pageable(*task) ? kWritesPageable : 0;
        traits.hazards |= std::holds_alternative<CustomTask>(*task) ? kMaySpin : 0;
      }
    }
  }
  for (const auto& [node, task] : model.host_tasks) {
    traits.calls_back |= std::holds_alternative<Callback>(task->work);
  }
  return traits;
}

TaskGraph with_contents(const CompiledModel& model, const GroupContents& contents) {
  TaskGraph filled = model.task_graph;
  for (const auto& [node, group] : model.groups) {
    for (const Task& task : contents.at(group)->tasks) {
      std::get<TaskGraph::Run>(filled.nodes[node].work).tasks.push_back(&task);
    }
  }
  return filled;
}

}  // namespace

std::string wanted_model_runner() {
  return auto_or_one_of("ACL_SHIM_MODELS", "graph", "scheduler");
}

// One execution, as a job of its stream.
class Executable::Execution {
 public:
  Execution(std::shared_ptr<const Executable> model, std::shared_ptr<const Edition> edition)
      : model_(std::move(model)), edition_(std::move(edition)) {}

  // With a graph, the first call is quick.
  Progress advance(const StreamJob& job) {
    if (scheduler_) {
      return scheduler_->advance();
    }
    if (loop_) {
      job.stream.backlog().await(*loop_);
      return Progress::kFinished;
    }
    DeviceGraph* graph = edition_->graph.get();
    if (graph != nullptr && !model_->loops_) {
      graph->launch(job.queue, job.fault);
      return Progress::kFinished;
    }
    if (graph != nullptr) {
      loop_ = graph->start_loop(job.queue, job.fault);
    }
    if (!loop_) {
      scheduler_.emplace(model_->compiled_, edition_->groups, job);
    }
    return graph != nullptr ? Progress::kWorking : scheduler_->advance();
  }

 private:
  const std::shared_ptr<const Executable> model_;
  const std::shared_ptr<const Edition> edition_;
  std::unique_ptr<RunningLoop> loop_;
  std::optional<Scheduler> scheduler_;
};

Executable::Executable(std::shared_ptr<const Definition> definition, std::uint32_t model_id,
                       const Context& context, Executable* spare)
    : definition_(std::move(definition)),
      model_id_(model_id),
      device_id_(context.device_id),
      device_(context.device),
      wanted_runner_(wanted_model_runner()),
      compiled_(compile(*definition_)),
      loops_(compiled_.task_graph.has_loop()) {
  for (const Definition* each : with_inner_definitions(*definition_)) {
    revocable_.add(each->memory);
    external_records_.insert(external_records_.end(), each->external_records.begin(),
                             each->external_records.end());
  }
  // An update may put any task into a group.
  if (may_fail(compiled_.task_graph) || !external_records_.empty() || !compiled_.groups.empty()) {
    fault_word_ = std::make_shared<MemoryPool::Block>(allocate_pinned_word(device_id_));
    compiled_.task_graph.fault = reinterpret_cast<std::uint64_t*>(fault_word_->begin());
    *compiled_.task_graph.fault = 0;
  }
  edition_ = make_edition(spare != nullptr ? spare->reusable_graph() : nullptr);
}

std::shared_ptr<Executable::Edition> Executable::make_edition(DeviceGraph* outdated) const {
  auto edition = std::make_shared<Edition>();
  for (const auto& [node, group] : compiled_.groups) {
    edition->groups.emplace(group, group->latest());
  }
  edition->revocable = revocable_;
  for (const auto& [group, tasks] : edition->groups) {
    edition->revocable.add(tasks->memory);
  }
  // CUDA checks the addresses of a copy when it is captured.
  edition->revocable.require(device_id_, uses_);
  const TaskGraph filled =
      edition->groups.empty() ? TaskGraph{} : with_contents(compiled_, edition->groups);
  const TaskGraph& task_graph = edition->groups.empty() ? compiled_.task_graph : filled;
  lower(task_graph, outdated, *edition);
  JobTraits& traits = edition->traits = traits_of(task_graph, compiled_);
  if (edition->graph) {
    traits.may_block = loops_;
    traits.starts_at_once = true;
    traits.task_count = 1;
  }
  // The scheduler may take an update while it runs.
  if (fault_word_ && (!edition->graph || may_fail(task_graph))) {
    traits.failing_model = model_id_;
  }
  return edition;
}

void Executable::lower(const TaskGraph& task_graph, DeviceGraph* outdated, Edition& edition) const {
  if (wanted_runner_ == "scheduler") {
    edition.why_not_a_graph = "ACL_SHIM_MODELS is scheduler";
    return;
  }
  try {
    edition.graph = outdated != nullptr ? outdated->update(task_graph) : device_.lower(task_graph);
  } catch (const Error& error) {
    edition.why_not_a_graph = error.what();
    // Unlike a limit that is documented, this would be a slowdown that nobody could foresee.
    if (error.code() != ACL_ERROR_RT_FEATURE_NOT_SUPPORT && wanted_runner_ == "auto") {
      notice("a model will run by the scheduler, because ", edition.why_not_a_graph);
    }
  }
  if (!edition.graph && wanted_runner_ == "graph") {
    const std::string text = concat("ACL_SHIM_MODELS is graph, but the model needs the scheduler: ",
                                    edition.why_not_a_graph);
    notice(text);
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, text);
  }
}

// Done at the next execution, so that updating many groups lowers the model once.
void Executable::follow_updates() {
  if (std::all_of(edition_->groups.begin(), edition_->groups.end(),
                  [](const auto& entry) { return entry.first->latest() == entry.second; })) {
    return;
  }
  retire(std::exchange(edition_, make_edition(reusable_graph())), 0, *uses_);
}

DeviceGraph* Executable::reusable_graph() const {
  return order_.all_launched() ? edition_->graph.get() : nullptr;
}

// A stream that waits for one of them goes on before the execution has ended.
void Executable::expect_external_records(Stream& stream) {
  const auto before = stream.record(false);
  const auto so_far = [word = fault_word_, id = model_id_, before](bool has_faulted) {
    // A graph's own word first, as its value moves to the execution's word at the end.
    const std::uint64_t value =
        std::atomic_ref(*reinterpret_cast<std::uint64_t*>(word->begin())).load();
    FailureLog& log = before->timeline->failures;
    if (value == 0 || !has_faulted || before->timeline->finished > before->position) {
      return log.peek(before->position + 1, has_faulted);
    }
    const Error error = describe_fault_word(value, id);
    return Failures{std::make_shared<Failure>(error, log.describe(error))};
  };
  for (const auto& event : external_records_) {
    event->expect_record(before, so_far);
  }
}

void Executable::execute(Stream& stream, std::span<const MemoryAccess> memory) {
  const std::lock_guard lock(mutex_);
  stream.failures().require_running();
  follow_updates();
  edition_->revocable.require(device_id_, uses_);
  order_.follow_earlier(stream);
  if (!external_records_.empty()) {
    expect_external_records(stream);
  }
  const auto execution = std::make_shared<Execution>(shared_from_this(), edition_);
  // Part of an execution that is refused may have been queued.
  const ScopeExit note_use(
      [&] { uses_->by(stream.sequencer())->store(stream.sequencer().submitted()); });
  JobTraits traits = edition_->traits;
  traits.memory = memory;
  stream.run([execution](const StreamJob& job) { return execution->advance(job); }, traits);
  order_.note_end(stream);
}

std::optional<std::string> Executable::why_not_a_graph() {
  const std::lock_guard lock(mutex_);
  return edition_->graph ? std::nullopt : std::optional(edition_->why_not_a_graph);
}

}  // namespace acl_shim::model
