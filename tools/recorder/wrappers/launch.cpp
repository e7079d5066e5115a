#include "tools/recorder/wrappers/launch.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "tools/recorder/state/padding.h"
#include "tools/recorder/state/symbols.h"

namespace aclshim::recorder {
namespace {

using format::Use;

// A replay allocates memory that fits, so it could not be refused in the same way.
std::string fault_in_memory(const MemoryTags& tags, const Operation& operation) {
  for (const Operand& operand : operation.operands) {
    const Range range = operand.view->range();
    if (!operand.on_host && operand.view->address != 0 &&
        tags.bytes_from(range.begin) < range.size()) {
      return operand.name + " does not lie within an allocation on the device";
    }
  }
  return {};
}

Step step_of(const Json& line, Operation operation) {
  if (line["kind"] == "kernel") {
    return Step::unrecordable("the kernel " + line["name"].get<std::string>());
  }
  // The results of a codec and of a histogram do not lie where the call says.
  if (line["kind"] == "offline" || line["kind"] == "aclop" ||
      (line["kind"] == "media" && !operation.has_known_outputs())) {
    return Step::unrecordable("a call of " + line["name"].get<std::string>());
  }
  Step step{.kind = StepKind::kOperation};
  if (line["kind"] == "operator" || line["kind"] == "media") {
    step.fields = {
        {"step", line["kind"]}, {"name", line["name"]}, {"arguments", operation.arguments}};
  } else {
    step.fields = {{"step", "random"},
                   {"arguments", operation.arguments},
                   {"seed", line["generator"].is_object() ? line["generator"]["seed"] : Json()}};
  }
  step.operation = std::move(operation);
  return step;
}

// An operator whose result's size depends on the data cuts its output's descriptor down to that.
void take_result_shape(Descriptors& descriptors, Operand& output) {
  format::View& view = *output.view;
  const auto current = descriptors.find<format::View>(output.handle);
  const auto get_shape = ACL_SHIM_REAL(aclGetViewShape);
  std::int64_t* extents = nullptr;
  std::uint64_t rank = 0;
  // A handle that was destroyed may now be another tensor's. An earlier launch may have cut it.
  if (!current || current->address != view.address || current->shape.size() != view.shape.size() ||
      current->strides != view.resized(current->shape).strides ||
      current->storage_shape != view.storage_shape || !get_shape.exists() ||
      get_shape(output.handle, &extents, &rank) != ACL_SUCCESS) {
    return;
  }
  const std::unique_ptr<std::int64_t[]> owned(extents);
  const auto fits = [](std::int64_t extent, std::int64_t room) {
    return extent >= 0 && extent <= room;
  };
  if (std::equal(extents, extents + rank, view.shape.begin(), view.shape.end(), fits)) {
    if (!std::equal(extents, extents + rank, view.shape.begin())) {
      output.given_shape = view.shape;
    }
    view = view.resized({extents, extents + rank});
    descriptors.update<format::View>(
        output.handle, [&](format::View& known) { known = known.resized(view.shape); });
  }
}

}  // namespace

Buffers buffers_of(const Operation& operation) {
  std::vector<Range> ranges;
  for (const std::vector<Operand>* operands : {&operation.operands, &operation.memory}) {
    for (const Operand& operand : *operands) {
      if (operand.view) {
        ranges.push_back(operand.view->range());
      }
    }
  }
  return Buffers(ranges);
}

void describe_memory(const Operation& operation, const Buffers& buffers, Json& line) {
  for (const Operand& whole : operation.memory) {
    Json tensor = format::tensor_to_json(whole.name, *whole.view);
    buffers.place(tensor, *whole.view);
    line["memory"].push_back(std::move(tensor));
  }
}

Launch::Launch(Process& process, const char* kind, const char* name, Operation operation,
               aclrtStream stream)
    : process_(process),
      call_(process.session, kind, name),
      operation_(std::move(operation)),
      stream_(stream),
      model_(process.models.recording_on(stream)),
      snapshots_(process, stream, model_ ? "it is captured" : operation_.missing) {
  std::erase_if(operation_.operands, [](const Operand& operand) { return !operand.view; });
  if (call_.is_selected()) {
    snapshots_.wait_before();
    line()["arguments"] = operation_.arguments;
    line()["inputs"] = list_tensors(Use::kWritten);
    for (const Operand& operand : operation_.operands) {
      if (operand.has_stale_type) {
        hashes_before_[operand.name] = snapshots_.hash(operand);
      }
    }
  }
}

void Launch::redescribe(Operation operation) {
  operation_ = std::move(operation);
  line()["arguments"] = operation_.arguments;
  // A buffer has the number of its first operand, which may now be another.
  const Buffers buffers = buffers_of(operation_);
  for (Json& input : line()["inputs"]) {
    buffers.place(input, *std::ranges::find(operation_.operands, input["name"].get<std::string>(),
                                            &Operand::name)
                              ->view);
  }
}

void Launch::reshape(const std::string& output, format::View view) {
  std::ranges::find(operation_.operands, output, &Operand::name)->view = std::move(view);
}

void Launch::finish(int status) {
  if (status != ACL_SUCCESS) {
    operation_.missing = model_ ? "its stream was recording a model" : snapshots_.missing();
    if (operation_.missing.empty()) {
      operation_.missing = fault_in_memory(process_.tags, operation_);
    }
    describe_refused(operation_, line());
    call_.finish(status);
    return;
  }
  if (model_) {
    line()["captured"] = true;
    line()["model"] = process_.models.add(*model_, stream_, step_of(line(), operation_));
    // An execution may read all of a picture's memory, before its first write.
    for (const Operand& whole : operation_.memory) {
      if (whole.use == Use::kWritten && operation_.has_known_outputs()) {
        process_.tags.pad_where_blank(whole.view->range());
      } else if (whole.use == Use::kWritten) {
        process_.tags.unpad(whole.view->range());
      }
    }
  } else {
    forget_written_memory();
    // Which of its pointers a kernel writes through is not known.
    if (line()["kind"] != "kernel") {
      apply_operation(operation_, process_.tags, Certainty::kSure);
    }
    for (Operand& operand : operation_.operands) {
      if (line()["kind"] == "kernel") {
        process_.tags.unpad(operand.view->range());
      }
      if (operand.use == Use::kWritten && operand.handle != nullptr) {
        take_result_shape(process_.descriptors, operand);
      }
    }
  }
  if (call_.is_selected()) {
    snapshots_.wait_after();
  }
  if (!model_) {
    drop_stale_types();
  }
  if (call_.is_selected()) {
    for (const Operand& operand : operation_.operands) {
      if (operand.use == Use::kRead) {
        snapshots_.check_unchanged(operand);
      }
    }
    line()["outputs"] = list_tensors(Use::kRead);
    snapshots_.look_around_outputs(operation_);
    describe_memory(operation_, buffers_of(operation_), line());
    if (!model_) {
      snapshots_.conclude(line());
    }
  }
  if (!model_ && !snapshots_.missing().empty()) {
    process_.shadow.unseen_work(stream_);
  }
  call_.finish(status);
}

// A random task also writes its counter, and a kernel may follow pointers that it finds in memory.
void Launch::forget_written_memory() {
  if (line()["kind"] == "random" || line()["kind"] == "kernel" || !call_.is_selected()) {
    process_.shadow.unseen_work(stream_);
  }
  process_.shadow.forget(operation_.given_workspace);
  for (const Range gap : operation_.padding) {
    process_.shadow.forget(gap);
  }
  for (const Operand& whole : operation_.memory) {
    if (whole.use == Use::kWritten && !operation_.keeps_surroundings) {
      process_.shadow.forget(whole.view->range());
    }
  }
  for (const Operand& operand : operation_.operands) {
    if (operand.use != Use::kRead) {
      for (const Range range : operation_.keeps_surroundings ? operand.view->rows()
                                                             : std::vector{operand.view->range()}) {
        process_.shadow.forget(range);
      }
    }
  }
}

// A pool may have handed out the memory anew, so what a kernel writes there may be of any type.
void Launch::drop_stale_types() {
  for (Operand& operand : operation_.operands) {
    if (!operand.has_stale_type) {
      continue;
    }
    const std::string& before = hashes_before_[operand.name];
    if (before.empty() || before != snapshots_.hash(operand)) {
      const Range range = operand.view->range();
      process_.tags.forget_type(range);
      operand.view = format::View::filling(range, format::byte_type());
    }
  }
}

Json Launch::list_tensors(Use left_out) {
  const Buffers buffers = buffers_of(operation_);
  Json tensors = Json::array();
  for (const Operand& operand : operation_.operands) {
    if (operand.use != left_out) {
      Json tensor = snapshots_.take(operand);
      if (!model_ && process_.tags.is_random(operand.view->range())) {
        tensor["random"] = true;
      }
      if (!model_) {
        describe_padding(tensor, process_.tags, *operand.view);
      }
      if (!operand.label.empty()) {
        tensor["label"] = operand.label;
      }
      if (!operand.given_shape.empty()) {
        tensor["given_shape"] = operand.given_shape;
      }
      buffers.place(tensor, *operand.view);
      tensors.push_back(std::move(tensor));
    }
  }
  return tensors;
}

void describe_refused(const Operation& operation, Json& line) {
  const Buffers buffers = buffers_of(operation);
  line["arguments"] = operation.arguments;
  line["inputs"] = Json::array();
  line["outputs"] = Json::array();
  for (const Operand& operand : operation.operands) {
    if (!operand.view) {
      continue;
    }
    Json tensor = format::tensor_to_json(operand.name, *operand.view);
    buffers.place(tensor, *operand.view);
    if (operand.view->address == 0) {
      tensor["null"] = true;
    }
    if (operand.use != Use::kWritten) {
      line["inputs"].push_back(tensor);
    }
    if (operand.use != Use::kRead) {
      line["outputs"].push_back(tensor);
    }
  }
  describe_memory(operation, buffers, line);
  if (!operation.missing.empty()) {
    line["unrepeatable"] = operation.missing;
  }
}

}  // namespace aclshim::recorder
