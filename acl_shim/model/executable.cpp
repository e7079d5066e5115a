#include "acl_shim/model/executable.h"

#include <algorithm>
#include <utility>

#include "acl_shim/base/process.h"
#include "acl_shim/device/host_access.h"
#include "acl_shim/model/planner.h"
#include "acl_shim/model/scheduler.h"
#include "acl_shim/runtime/memory.h"
#include "acl_shim/runtime/reclaim.h"

namespace acl_shim::model {
namespace {

FailureWord make_missed_end_word(std::uint32_t model_id, const Context& context) {
  auto memory = std::make_shared<Allocation>(context, sizeof(std::uint64_t), MemoryKind::kPinned);
  auto* word = new (memory->begin()) std::uint64_t(0);
  // Streams and events hold the word too, and letting go of it must not make them wait.
  auto release = [memory = std::move(memory)](std::uint64_t*) mutable {
    retire(std::move(memory), sizeof(std::uint64_t));
  };
  return {std::shared_ptr<std::uint64_t>(word, std::move(release)),
          std::make_shared<Error>(
              ACL_ERROR_RT_MODEL_EXECUTE,
              concat("an execution of model ", model_id,
                     " ran out of work before its end task: no switch, activation or event led to "
                     "the stream of aclmdlRIEndTask"))};
}

Hazards hazards_of(const Plan& plan) {
  Hazards hazards = 0;
  for (const Plan::Node& node : plan.nodes) {
    if (plan.blocks[node.block].in_loop) {
      hazards |= kLoops;
    }
    const auto* run = std::get_if<Plan::Run>(&node.work);
    if (run != nullptr && std::any_of(run->tasks.begin(), run->tasks.end(),
                                      [](const Task* task) { return writes_pageable(*task); })) {
      hazards |= kWritesPageable;
    }
  }
  return hazards;
}

}  // namespace

Executable::Executable(std::shared_ptr<const Recording> recording, std::uint32_t model_id,
                       const Context& context)
    : recording_(std::move(recording)) {
  plan_ = make_plan(*recording_, [&] {
    if (!missed_end_) {
      missed_end_ = make_missed_end_word(model_id, context);
    }
    return missed_end_->word.get();
  });
  hazards_ = hazards_of(plan_);
  lower(context.device);
}

void Executable::lower(Device& device) {
  const std::string wanted = environment("ACL_SHIM_MODELS", "auto");
  if (wanted == "scheduler") {
    why_not_a_graph_ = "ACL_SHIM_MODELS is scheduler";
    return;
  }
  if (wanted != "auto" && wanted != "graph") {
    fail(ACL_ERROR_RT_PARAM_INVALID, "ACL_SHIM_MODELS is \"", wanted,
         "\"; expected auto, graph or scheduler");
  }
  try {
    graph_ = device.lower(plan_);
  } catch (const Error& error) {
    why_not_a_graph_ = error.what();
    // Unlike a limit that is documented, this would be a slowdown that nobody could foresee.
    if (error.code() != ACL_ERROR_RT_FEATURE_NOT_SUPPORT && wanted == "auto") {
      notice("a model will run by the scheduler, because ", why_not_a_graph_);
    }
  }
  if (!graph_ && wanted == "graph") {
    const std::string text =
        concat("ACL_SHIM_MODELS is graph, but the model needs the scheduler: ", why_not_a_graph_);
    notice(text);
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, text);
  }
}

void Executable::execute(Stream& stream) {
  const std::lock_guard lock(mutex_);
  if (previous_end_ && previous_stream_id_ != stream.id()) {
    stream.wait(previous_end_);
  }
  if (graph_) {
    stream.launch({shared_from_this(), graph_.get()});
  } else {
    const auto scheduler =
        std::make_shared<Scheduler>(std::shared_ptr<const Plan>(shared_from_this(), &plan_));
    stream.drive([scheduler](Queue& queue) { return scheduler->advance(queue); });
  }
  if (missed_end_) {
    stream.watch(*missed_end_);
  }
  stream.expect(hazards_);
  previous_end_ = stream.mark();
  previous_stream_id_ = stream.id();
}

}  // namespace acl_shim::model
