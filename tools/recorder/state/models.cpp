#include "tools/recorder/state/models.h"

#include <algorithm>
#include <span>
#include <utility>

#include "tools/recorder/format/constants.h"
#include "tools/recorder/state/symbols.h"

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

// A capture that failed is never destroyed, and its handle may come again.
void Models::begin(aclmdlRI model) {
  const std::lock_guard lock(mutex_);
  erase(model);
  models_[model].number = ++begun_;
}

Models::Model& Models::find_or_begin(aclmdlRI model) {
  const auto [found, is_new] = models_.try_emplace(model);
  if (is_new) {
    found->second.number = ++begun_;
    found->second.steps = {Step::unrecordable("tasks from before the recorder saw it")};
  }
  return found->second;
}

Models::Model& Models::root_of(aclmdlRI model) {
  Model& found = find_or_begin(model);
  return found.root != nullptr ? find_or_begin(found.root) : found;
}

Models::Model& Models::add_part(aclmdlRI parent, aclmdlRI part) {
  Model& owner = find_or_begin(parent);
  owner.parts.push_back(part);
  Model& made = models_[part] = {};
  made.number = owner.number;
  made.root = owner.root != nullptr ? owner.root : parent;
  return made;
}

void Models::bind(aclrtStream stream, aclmdlRI model, std::uint32_t flag) {
  const std::lock_guard lock(mutex_);
  bound_[stream] = model;
  find_or_begin(model).streams.emplace_back(stream, flag);
}

void Models::unbind(aclrtStream stream) {
  const std::lock_guard lock(mutex_);
  bound_.erase(stream);
}

void Models::begin_group(aclrtStream stream, aclmdlRI model) {
  const std::lock_guard lock(mutex_);
  find_or_begin(model).open_groups[stream].clear();
}

// The group's steps are a model of their own, which an update can replace.
void Models::end_group(aclrtStream stream, aclmdlRI model, aclrtTaskGrp group) {
  const std::lock_guard lock(mutex_);
  Model& parent = find_or_begin(model);
  add_part(model, group).steps = std::move(parent.open_groups[stream]);
  parent.open_groups.erase(stream);
  parent.steps.push_back({.kind = StepKind::kGroup, .models = {group}});
}

void Models::begin_update(aclrtStream stream, aclrtTaskGrp group) {
  const std::lock_guard lock(mutex_);
  find_or_begin(group).open_groups[stream].clear();
  updating_[stream] = group;
}

void Models::end_update(aclrtStream stream, bool succeeded) {
  const std::lock_guard lock(mutex_);
  if (const auto update = updating_.extract(stream)) {
    if (const auto group = models_.find(update.mapped()); group != models_.end()) {
      if (const auto steps = group->second.open_groups.extract(stream); steps && succeeded) {
        group->second.steps = std::move(steps.mapped());
      }
    }
  }
}

int Models::add(aclmdlRI model, aclrtStream stream, Step step) {
  const std::lock_guard lock(mutex_);
  Model& found = find_or_begin(model);
  const auto group = found.open_groups.find(stream);
  step.stream = stream;
  (group != found.open_groups.end() ? group->second : found.steps).push_back(std::move(step));
  return found.number;
}

void Models::create_condition(aclmdlRI model, aclmdlRICondHandle condition, const void* word,
                              std::optional<std::uint64_t> assigned) {
  const std::lock_guard lock(mutex_);
  Model& root = root_of(model);
  root.words[condition] = word;
  if (assigned) {
    root.defaults.push_back(Step::write(word, *assigned));
  }
}

void Models::add_condition(aclmdlRI model, aclrtStream stream, const aclmdlRICondTaskParams& task) {
  const std::lock_guard lock(mutex_);
  Step step{.kind = StepKind::kCondition,
            .fields = {{"step", "condition"}, {"type", task.type}, {"branches", Json::array()}},
            .stream = stream};
  if (const void* word = root_of(model).words[task.handle]) {
    step.operation.operands = {word_operand("word", format::Use::kRead, ACL_UINT64, word)};
  } else {
    step.operation.missing = "the word of one of its conditions is not known";
  }
  for (aclmdlRI branch : std::span(task.modelRIArray, task.size)) {
    add_part(model, branch);
    step.models.push_back(branch);
  }
  models_[model].steps.push_back(std::move(step));
}

void Models::destroy(aclmdlRI model) {
  const std::lock_guard lock(mutex_);
  erase(model);
}

void Models::erase(aclmdlRI model) {
  std::erase_if(bound_, [&](const auto& entry) { return entry.second == model; });
  if (const auto node = models_.extract(model)) {
    for (aclmdlRI part : node.mapped().parts) {
      // The handle of a failed capture's part may be another model's by now.
      if (const auto found = models_.find(part);
          found != models_.end() && found->second.number == node.mapped().number) {
        erase(part);
      }
    }
  }
}

void Models::create_event(aclrtEvent event, bool is_external) {
  const std::lock_guard lock(mutex_);
  if (is_external) {
    external_events_.insert(event);
  } else {
    external_events_.erase(event);
  }
}

bool Models::is_external(aclrtEvent event) const {
  const std::lock_guard lock(mutex_);
  return external_events_.contains(event);
}

// Lays a model out as one list of tasks, beside its description.
class Models::Collector {
 public:
  Collector(const Models& models, Execution& execution) : models_(models), execution_(execution) {}

  void collect(aclmdlRI handle, const Json::json_pointer& place, int path, int depth) {
    execution_.description[place] = {{"steps", Json::array()}};
    const auto found = models_.models_.find(handle);
    if (found == models_.models_.end() || depth > format::kDeepestModel) {
      lacks(found == models_.models_.end()
                ? "the recorder did not see it or a part of it being made"
                : "its branches and inner models nest too deeply");
      return;
    }
    const Model& model = found->second;
    if (model.number != execution_.number) {
      execution_.inner_numbers.insert(model.number);
    }
    Scope scope{model, place, depth,
                std::vector(std::max<std::size_t>(model.streams.size(), 1), path)};
    for (const auto& [stream, flag] : model.streams) {
      execution_.description[place / "streams"].push_back(flag);
    }
    // Which streams run, and in what order, is decided only as they run.
    if (model.streams.size() > 1) {
      std::ranges::generate(scope.paths, [&] { return execution_.paths++; });
    }
    if (!model.streams.empty() && !model.defaults.empty()) {
      lacks("it is a built model whose conditions have defaults");
    }
    for (const std::vector<Step>* steps : {&model.defaults, &model.steps}) {
      for (const Step& step : *steps) {
        add(step, scope);
      }
    }
  }

 private:
  struct Scope {
    const Model& model;
    Json::json_pointer place;
    int depth;
    std::vector<int> paths;  // Of each stream.
    std::map<aclrtEvent, std::size_t> events{};
  };

  void lacks(const std::string& why) {
    if (execution_.missing.empty()) {
      execution_.missing = why;
    }
  }

  std::size_t index_of(aclrtStream stream, const Model& model) {
    const auto found =
        std::ranges::find(model.streams, stream, [](auto each) { return each.first; });
    if (found == model.streams.end()) {
      lacks("it names a stream that is not bound to it");
      return 0;
    }
    return found - model.streams.begin();
  }

  void add(const Step& step, Scope& scope) {
    // A model may execute another many times, and that one a third.
    constexpr std::size_t kMostTasks = std::size_t{1} << 18;
    const bool is_built = !scope.model.streams.empty();
    lacks(execution_.tasks.size() < kMostTasks ? step.operation.missing : "it has too many tasks");
    // The order of the calls already honours the events of a capture.
    if (execution_.tasks.size() >= kMostTasks || step.kind == StepKind::kUnrecordable ||
        (step.kind == StepKind::kControl && !is_built)) {
      return;
    }
    if (step.kind == StepKind::kGroup) {
      const auto group = models_.models_.find(step.models.front());
      if (group == models_.models_.end()) {
        lacks("one of its task groups is not known");
        return;
      }
      for (const Step& member : group->second.steps) {
        add(member, scope);
      }
      return;
    }
    Json fields = step.fields;
    const std::size_t stream = is_built ? index_of(step.stream, scope.model) : 0;
    if (is_built) {
      fields["stream"] = stream;
    }
    if (step.target) {
      fields["target"] = index_of(*step.target, scope.model);
    }
    if (step.event != nullptr) {
      fields["event"] = scope.events.try_emplace(step.event, scope.events.size()).first->second;
    }
    Json& steps = execution_.description[scope.place / "steps"];
    const Json::json_pointer place = scope.place / "steps" / steps.size();
    steps.push_back(std::move(fields));
    int& path = scope.paths[stream];
    execution_.tasks.push_back({step, place, path});
    for (std::size_t i = 0; i < step.models.size(); ++i) {
      if (step.kind == StepKind::kExecute) {
        collect(step.models[i], place / "model", path, scope.depth + 1);
      } else {
        collect(step.models[i], place / "branches" / i, execution_.paths++, scope.depth + 1);
      }
    }
    // The stream may stop here, or start again.
    if (step.target || step.fields["step"] == "end") {
      path = execution_.paths++;
    }
  }

  const Models& models_;
  Execution& execution_;
};

Execution Models::execution_of(aclmdlRI model) const {
  const std::lock_guard lock(mutex_);
  Execution execution;
  if (const auto found = models_.find(model); found != models_.end()) {
    execution.number = found->second.number;
  }
  Collector(*this, execution).collect(model, Json::json_pointer(), 0, 1);
  return execution;
}

}  // namespace aclshim::recorder
