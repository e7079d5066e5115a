#include "tools/recorder/models.h"

#include <span>
#include <utility>

#include "tools/recorder/process.h"
#include "tools/recorder/symbols.h"

namespace aclshim::recorder {

std::optional<aclmdlRI> Models::recording_on(aclrtStream stream) const {
  {
    const std::lock_guard lock(mutex_);
    for (const auto* streams : {&bound_, &updating_}) {
      if (const auto found = streams->find(stream); found != streams->end()) {
        return found->second;
      }
    }
  }
  // A stream also joins a capture by waiting for an event, so ACL is asked.
  aclmdlRICaptureStatus status = ACL_MODEL_RI_CAPTURE_STATUS_NONE;
  aclmdlRI model = nullptr;
  if (has_captured_) {
    ACL_SHIM_REAL(aclmdlRICaptureGetInfo)(stream, &status, &model);
  }
  return status == ACL_MODEL_RI_CAPTURE_STATUS_NONE ? std::nullopt : std::optional(model);
}

void Models::bind(aclrtStream stream, aclmdlRI model) {
  const std::lock_guard lock(mutex_);
  bound_[stream] = model;
  models_[model].is_straight = false;
}

void Models::unbind(aclrtStream stream) {
  const std::lock_guard lock(mutex_);
  bound_.erase(stream);
}

void Models::begin_group(aclrtStream stream, aclmdlRI model) {
  const std::lock_guard lock(mutex_);
  open_groups_[stream] = models_[model].steps.size();
}

// The group's steps move to a model of their own, which an update can replace.
void Models::end_group(aclrtStream stream, aclmdlRI model, aclrtTaskGrp group) {
  const std::lock_guard lock(mutex_);
  Model& parent = models_[model];
  const std::size_t first = std::min(open_groups_[stream], parent.steps.size());
  open_groups_.erase(stream);
  models_[group].steps.assign(parent.steps.begin() + static_cast<std::ptrdiff_t>(first),
                              parent.steps.end());
  parent.steps.resize(first);
  parent.steps.emplace_back(group);
  parent.parts.push_back(group);
}

void Models::begin_update(aclrtStream stream, aclrtTaskGrp group) {
  const std::lock_guard lock(mutex_);
  models_[group].steps.clear();
  updating_[stream] = group;
}

void Models::end_update(aclrtStream stream) {
  const std::lock_guard lock(mutex_);
  updating_.erase(stream);
}

void Models::add(aclmdlRI model, Step step) {
  const std::lock_guard lock(mutex_);
  models_[model].steps.push_back(std::move(step));
}

void Models::add_branch(aclmdlRI model, aclmdlRI branch) {
  const std::lock_guard lock(mutex_);
  Model& parent = models_[model];
  parent.steps.emplace_back(branch);
  parent.parts.push_back(branch);
  parent.is_straight = false;
}

void Models::destroy(aclmdlRI model) {
  const std::lock_guard lock(mutex_);
  erase(model);
}

void Models::erase(aclmdlRI model) {
  std::erase_if(bound_, [&](const auto& entry) { return entry.second == model; });
  if (const auto node = models_.extract(model)) {
    for (aclmdlRI part : node.mapped().parts) {
      erase(part);
    }
  }
}

Models::Execution Models::execution_of(aclmdlRI model) const {
  const std::lock_guard lock(mutex_);
  Execution execution;
  std::set<aclmdlRI> callers;
  collect(model, execution, callers);
  return execution;
}

void Models::collect(aclmdlRI model, Execution& execution, std::set<aclmdlRI>& callers) const {
  const auto found = models_.find(model);
  if (found == models_.end() || !callers.insert(model).second) {
    return;
  }
  execution.is_straight = execution.is_straight && found->second.is_straight;
  for (const Step& step : found->second.steps) {
    if (const auto* effect = std::get_if<Effect>(&step)) {
      execution.effects.push_back(*effect);
    } else if (const auto* readback = std::get_if<Readback>(&step)) {
      execution.readbacks.push_back(*readback);
    } else {
      collect(std::get<aclmdlRI>(step), execution, callers);
    }
  }
  callers.erase(model);
}

namespace {

void note_execution(Process& process, aclmdlRI model, aclrtStream stream) {
  if (const auto caller = process.models.recording_on(stream)) {
    process.models.add(*caller, model);
    return;
  }
  const Models::Execution execution = process.models.execution_of(model);
  // With branches and loops, any effect may follow any other.
  std::uint64_t spread = 0;
  do {
    spread = process.contents.spread();
    for (const Effect& effect : execution.effects) {
      effect(execution.is_straight ? Certainty::kSure : Certainty::kPossible);
    }
  } while (!execution.is_straight && process.contents.spread() != spread);
  for (const Readback& readback : execution.readbacks) {
    record_readback(process, readback, stream);
  }
}

}  // namespace

ACL_SHIM_INTERPOSE aclError aclmdlRICaptureBegin(aclrtStream stream, aclmdlRICaptureMode mode) {
  const Entry entry;
  // Ahead of the call, as the capture binds other threads at once.
  entry.observe([](Process& process) {
    process.models.note_capture();
    process.device.note_capture();
  });
  return ACL_SHIM_REAL(aclmdlRICaptureBegin)(stream, mode);
}

ACL_SHIM_INTERPOSE aclError aclmdlRIBindStream(aclmdlRI modelRI, aclrtStream stream,
                                               uint32_t flag) {
  return forward_then([&] { return ACL_SHIM_REAL(aclmdlRIBindStream)(modelRI, stream, flag); },
                      [&](Process& process) { process.models.bind(stream, modelRI); });
}

ACL_SHIM_INTERPOSE aclError aclmdlRIUnbindStream(aclmdlRI modelRI, aclrtStream stream) {
  return forward_then([&] { return ACL_SHIM_REAL(aclmdlRIUnbindStream)(modelRI, stream); },
                      [&](Process& process) { process.models.unbind(stream); });
}

ACL_SHIM_INTERPOSE aclError aclmdlRICaptureTaskGrpBegin(aclrtStream stream) {
  return forward_then([&] { return ACL_SHIM_REAL(aclmdlRICaptureTaskGrpBegin)(stream); },
                      [&](Process& process) {
                        if (const auto model = process.models.recording_on(stream)) {
                          process.models.begin_group(stream, *model);
                        }
                      });
}

ACL_SHIM_INTERPOSE aclError aclmdlRICaptureTaskGrpEnd(aclrtStream stream, aclrtTaskGrp* handle) {
  return forward_then([&] { return ACL_SHIM_REAL(aclmdlRICaptureTaskGrpEnd)(stream, handle); },
                      [&](Process& process) {
                        if (const auto model = process.models.recording_on(stream)) {
                          process.models.end_group(stream, *model, *handle);
                        }
                      });
}

ACL_SHIM_INTERPOSE aclError aclmdlRICaptureTaskUpdateBegin(aclrtStream stream,
                                                           aclrtTaskGrp handle) {
  return forward_then([&] { return ACL_SHIM_REAL(aclmdlRICaptureTaskUpdateBegin)(stream, handle); },
                      [&](Process& process) { process.models.begin_update(stream, handle); });
}

ACL_SHIM_INTERPOSE aclError aclmdlRICaptureTaskUpdateEnd(aclrtStream stream) {
  const Entry entry;
  const aclError status = ACL_SHIM_REAL(aclmdlRICaptureTaskUpdateEnd)(stream);
  entry.observe([&](Process& process) { process.models.end_update(stream); });
  return status;
}

ACL_SHIM_INTERPOSE aclError aclmdlRIAddCondTask(aclmdlRICondTaskParams params, aclrtStream stream,
                                                uint32_t flags) {
  return forward_then([&] { return ACL_SHIM_REAL(aclmdlRIAddCondTask)(params, stream, flags); },
                      [&](Process& process) {
                        if (const auto model = process.models.recording_on(stream)) {
                          for (aclmdlRI branch : std::span(params.modelRIArray, params.size)) {
                            process.models.add_branch(*model, branch);
                          }
                        }
                      });
}

ACL_SHIM_INTERPOSE aclError aclmdlRIExecuteAsync(aclmdlRI modelRI, aclrtStream stream) {
  return forward_then([&] { return ACL_SHIM_REAL(aclmdlRIExecuteAsync)(modelRI, stream); },
                      [&](Process& process) { note_execution(process, modelRI, stream); });
}

ACL_SHIM_INTERPOSE aclError aclmdlRIDestroy(aclmdlRI modelRI) {
  return forward_then([&] { return ACL_SHIM_REAL(aclmdlRIDestroy)(modelRI); },
                      [&](Process& process) { process.models.destroy(modelRI); });
}

}  // namespace aclshim::recorder
