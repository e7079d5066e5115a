#include "acl_shim/model/executable.h"

#include <algorithm>
#include <utility>

#include "acl_shim/base/process.h"
#include "acl_shim/device/host_access.h"
#include "acl_shim/device/tasks/faults.h"
#include "acl_shim/model/lent_memory.h"
#include "acl_shim/model/planner.h"
#include "acl_shim/model/scheduler.h"
#include "acl_shim/runtime/reclaim.h"

namespace acl_shim::model {
namespace {

FailureWord make_missed_end_word(std::uint32_t model_id, const Context& context) {
  return make_failure_word(
      context, Error(ACL_ERROR_RT_MODEL_EXECUTE,
                     concat("an execution of model ", model_id,
                            " ran out of work before its end task: no switch, activation or event "
                            "led to the stream of aclmdlRIEndTask")));
}

// An update may put any task into a group.
bool has_task_that_may_fault(const Plan::Node& node) {
  const auto* run = std::get_if<Plan::Run>(&node.work);
  return run != nullptr &&
         (run->group != nullptr || std::any_of(run->tasks.begin(), run->tasks.end(),
                                               [](const Task* task) { return may_fault(*task); }));
}

Hazards hazards_of(const Plan& plan) {
  Hazards hazards = kRunsModel;
  for (const Plan::Node& node : plan.nodes) {
    if (plan.blocks[node.block].in_loop) {
      hazards |= kLoops;
    }
    if (const auto* host = std::get_if<Plan::Host>(&node.work)) {
      hazards |= host->task->hazards();
    }
    const auto* run = std::get_if<Plan::Run>(&node.work);
    if (run != nullptr && std::any_of(run->tasks.begin(), run->tasks.end(),
                                      [](const Task* task) { return writes_pageable(*task); })) {
      hazards |= kWritesPageable;
    }
  }
  return hazards;
}

GroupContents latest_contents(const Plan& plan) {
  GroupContents contents;
  for (const Plan::Node& node : plan.nodes) {
    if (const auto* run = std::get_if<Plan::Run>(&node.work); run && run->group != nullptr) {
      contents.emplace(run->group, run->group->latest());
    }
  }
  return contents;
}

Plan with_contents(Plan plan, const GroupContents& contents) {
  for (Plan::Node& node : plan.nodes) {
    if (auto* run = std::get_if<Plan::Run>(&node.work); run && run->group != nullptr) {
      for (const Task& task : contents.at(run->group)->tasks) {
        run->tasks.push_back(&task);
      }
    }
  }
  return plan;
}

}  // namespace

std::string wanted_way() {
  std::string wanted = environment("ACL_SHIM_MODELS", "auto");
  if (wanted != "auto" && wanted != "graph" && wanted != "scheduler") {
    fail(ACL_ERROR_RT_PARAM_INVALID, "ACL_SHIM_MODELS is \"", wanted,
         "\"; expected auto, graph or scheduler");
  }
  return wanted;
}

Executable::Executable(std::shared_ptr<const Recording> recording, std::uint32_t model_id,
                       const Context& context)
    : recording_(std::move(recording)), device_(context.device), wanted_way_(wanted_way()) {
  lent_memory_ = find_lent_memory(*recording_);
  plan_ = make_plan(*recording_, [&] {
    if (!missed_end_) {
      missed_end_ = make_missed_end_word(model_id, context);
    }
    return missed_end_->word.get();
  });
  if (std::any_of(plan_.blocks.begin(), plan_.blocks.end(),
                  [](const Plan::Block& block) { return block.in_loop; })) {
    brake_ = std::make_shared<Brake>(context);
    plan_.brake = brake_->words();
  }
  if (std::any_of(plan_.nodes.begin(), plan_.nodes.end(), has_task_that_may_fault)) {
    task_fault_ = make_task_fault_word(context, true);
    plan_.task_fault = task_fault_->word.get();
  }
  edition_ = make_edition(nullptr);
}

std::shared_ptr<const Executable::Edition> Executable::make_edition(Graph* outdated) const {
  auto edition = std::make_shared<Edition>();
  edition->groups = latest_contents(plan_);
  edition->lent_memory = find_lent_memory(edition->groups);
  edition->lent_memory.insert(edition->lent_memory.end(), lent_memory_.begin(), lent_memory_.end());
  require_still_lent(edition->lent_memory);
  const Plan filled = edition->groups.empty() ? Plan{} : with_contents(plan_, edition->groups);
  const Plan& plan = edition->groups.empty() ? plan_ : filled;
  edition->hazards = hazards_of(plan);
  lower(plan, outdated, *edition);
  return edition;
}

void Executable::lower(const Plan& plan, Graph* outdated, Edition& edition) const {
  if (wanted_way_ == "scheduler") {
    edition.why_not_a_graph = "ACL_SHIM_MODELS is scheduler";
    return;
  }
  try {
    edition.graph = outdated != nullptr ? outdated->update(plan) : device_.lower(plan);
  } catch (const Error& error) {
    edition.why_not_a_graph = error.what();
    // Unlike a limit that is documented, this would be a slowdown that nobody could foresee.
    if (error.code() != ACL_ERROR_RT_FEATURE_NOT_SUPPORT && wanted_way_ == "auto") {
      notice("a model will run by the scheduler, because ", edition.why_not_a_graph);
    }
  }
  if (!edition.graph && wanted_way_ == "graph") {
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
  const bool all_launched =
      std::all_of(ends_.begin(), ends_.end(), [](const auto& end) { return end->issued.fired(); });
  retire(std::exchange(edition_, make_edition(all_launched ? edition_->graph.get() : nullptr)), 0);
}

void Executable::follow_earlier_executions(Stream& stream) {
  std::erase_if(ends_,
                [&](const auto& end) { return end->stream_id != stream.id() && end->settled(); });
  for (const auto& end : ends_) {
    if (end->stream_id != stream.id()) {
      stream.wait(end);
    }
  }
}

void Executable::execute(Stream& stream) {
  const std::lock_guard lock(mutex_);
  follow_updates();
  require_still_lent(edition_->lent_memory);
  follow_earlier_executions(stream);
  if (edition_->graph) {
    stream.issue([self = shared_from_this(), edition = edition_,
                  pulls = brake_ ? brake_->pulls() : 0](Queue& queue) {
      if (self->brake_) {
        self->brake_->release(pulls, queue);
      }
      edition->graph->launch(queue);
    });
  } else {
    const auto scheduler = std::make_shared<Scheduler>(
        std::shared_ptr<const Plan>(shared_from_this(), &plan_),
        std::shared_ptr<const GroupContents>(edition_, &edition_->groups), stream.id());
    stream.drive([scheduler](Queue& queue) { return scheduler->advance(queue); });
  }
  if (missed_end_) {
    stream.watch(*missed_end_);
  }
  if (task_fault_) {
    stream.watch(*task_fault_);
  }
  stream.expect(edition_->hazards);
  auto end = stream.mark();
  if (edition_->graph && brake_) {
    stream.expect_loop(brake_, end);
  }
  for (const auto& memory : edition_->lent_memory) {
    memory->loan()->note_use(end);
  }
  std::erase_if(ends_, [&](const auto& earlier) { return earlier->stream_id == stream.id(); });
  ends_.push_back(std::move(end));
}

std::optional<std::string> Executable::why_not_a_graph() {
  const std::lock_guard lock(mutex_);
  return edition_->graph ? std::nullopt : std::optional(edition_->why_not_a_graph);
}

}  // namespace acl_shim::model
