// The calls that make a model, other than those that do work.

#include "tools/recorder/wrappers/wrapper.h"

namespace aclshim::recorder {
namespace {

// If the stream's work goes into a model, so does the step.
void add_step(Process& process, aclrtStream stream, Step step) {
  if (const auto model = process.models.recording_on(stream)) {
    process.models.add(*model, stream, std::move(step));
  }
}

Step control_step(const char* name) {
  return {.kind = StepKind::kControl, .fields = {{"step", name}}};
}

// An external event that a model only sets changes nothing in its results.
void add_event_step(Process& process, const char* name, aclrtEvent event, aclrtStream stream) {
  if (!process.models.is_external(event)) {
    Step step = control_step(name);
    step.event = event;
    add_step(process, stream, std::move(step));
  } else if (std::string_view(name) == "wait") {
    add_step(process, stream, Step::unrecordable("a wait for an external event"));
  }
}

void note_event(Process& process, aclrtEvent* event, uint32_t flag) {
  process.models.create_event(*event, (flag & ACL_EVENT_EXTERNAL) != 0);
}

// Ahead of the call, as the capture binds other threads at once.
void note_capture(Process& process) {
  process.models.note_capture();
  process.device.note_capture();
}

}  // namespace

ACL_SHIM_INTERPOSE aclError aclmdlRICaptureBegin(aclrtStream stream, aclmdlRICaptureMode mode) {
  const Entry entry;
  entry.observe(note_capture);
  const aclError status = ACL_SHIM_REAL(aclmdlRICaptureBegin)(stream, mode);
  entry.observe([&](Process& process) {
    if (const auto model =
            status == ACL_SUCCESS ? process.models.recording_on(stream) : std::nullopt) {
      process.models.begin(*model);
    }
  });
  return status;
}

ACL_SHIM_INTERPOSE aclError aclmdlRICaptureToModelRIBegin(aclrtStream stream, aclmdlRI modelRI,
                                                          aclmdlRICaptureMode mode) {
  const Entry entry;
  entry.observe(note_capture);
  return ACL_SHIM_REAL(aclmdlRICaptureToModelRIBegin)(stream, modelRI, mode);
}

ACL_SHIM_AFTER(aclmdlRIBuildBegin, aclmdlRI* model, uint32_t) { process.models.begin(*model); }

ACL_SHIM_AFTER(aclmdlRIBindStream, aclmdlRI model, aclrtStream stream, uint32_t flag) {
  process.models.bind(stream, model, flag);
}

ACL_SHIM_AFTER(aclmdlRIUnbindStream, aclmdlRI, aclrtStream stream) {
  process.models.unbind(stream);
}

ACL_SHIM_AFTER(aclmdlRIDestroy, aclmdlRI model) { process.models.destroy(model); }

ACL_SHIM_AFTER(aclmdlRICaptureTaskGrpBegin, aclrtStream stream) {
  if (const auto model = process.models.recording_on(stream)) {
    process.models.begin_group(stream, *model);
  }
}

ACL_SHIM_AFTER(aclmdlRICaptureTaskGrpEnd, aclrtStream stream, aclrtTaskGrp* group) {
  if (const auto model = process.models.recording_on(stream)) {
    process.models.end_group(stream, *model, *group);
  }
}

ACL_SHIM_AFTER(aclmdlRICaptureTaskUpdateBegin, aclrtStream stream, aclrtTaskGrp group) {
  process.models.begin_update(stream, group);
}

ACL_SHIM_INTERPOSE aclError aclmdlRICaptureTaskUpdateEnd(aclrtStream stream) {
  return forward_and_observe([&] { return ACL_SHIM_REAL(aclmdlRICaptureTaskUpdateEnd)(stream); },
                             [&](Process& process, aclError status) {
                               process.models.end_update(stream, status == ACL_SUCCESS);
                             });
}

ACL_SHIM_AFTER(aclmdlRICondHandleCreate, aclmdlRI model, uint32_t value,
               aclmdlRICondHandleFlag flag, aclmdlRICondHandle* handle) {
  std::uint64_t* word = nullptr;
  if (ACL_SHIM_REAL(aclmdlRICondHandleGetCondPtr)(*handle, &word) == ACL_SUCCESS) {
    const bool assigns = flag == ACL_MODEL_RI_COND_HANDLE_ASSIGN_DEFAULT;
    process.tags.allocated(range_at(word, sizeof *word));
    process.models.create_condition(model, *handle, word,
                                    assigns ? std::optional(value) : std::nullopt);
  }
}

ACL_SHIM_AFTER(aclmdlRIAddCondTask, aclmdlRICondTaskParams task, aclrtStream stream, uint32_t) {
  if (const auto model = process.models.recording_on(stream)) {
    process.models.add_condition(*model, stream, task);
  }
}

ACL_SHIM_AFTER(aclrtSwitchStream, void* left, aclrtCondition condition, void* right,
               aclrtCompareDataType data_type, aclrtStream if_true, aclrtStream if_false,
               aclrtStream stream) {
  const aclDataType type = data_type == ACL_RT_SWITCH_INT64 ? ACL_INT64 : ACL_INT32;
  Step step = control_step("switch");
  step.fields["condition"] = condition;
  step.target = if_true;
  step.operation.operands = {word_operand("left", format::Use::kRead, type, left),
                             word_operand("right", format::Use::kRead, type, right)};
  add_step(process, stream,
           if_false == nullptr ? step : Step::unrecordable("a switch with a falseStream"));
}

ACL_SHIM_AFTER(aclrtActiveStream, aclrtStream target, aclrtStream stream) {
  Step step = control_step("activate");
  step.target = target;
  add_step(process, stream, std::move(step));
}

ACL_SHIM_AFTER(aclmdlRIEndTask, aclmdlRI, aclrtStream stream) {
  add_step(process, stream, control_step("end"));
}

ACL_SHIM_WRAP(aclrtCreateEventWithFlag, forward_to<note_event>)
ACL_SHIM_WRAP(aclrtCreateEventExWithFlag, forward_to<note_event>)

ACL_SHIM_AFTER(aclrtCreateEvent, aclrtEvent* event) { note_event(process, event, 0); }

ACL_SHIM_AFTER(aclrtRecordEvent, aclrtEvent event, aclrtStream stream) {
  add_event_step(process, "record", event, stream);
}

ACL_SHIM_AFTER(aclrtResetEvent, aclrtEvent event, aclrtStream stream) {
  add_event_step(process, "reset", event, stream);
}

ACL_SHIM_AFTER(aclrtStreamWaitEvent, aclrtStream stream, aclrtEvent event) {
  add_event_step(process, "wait", event, stream);
}

ACL_SHIM_AFTER(aclrtValueWait, void*, uint64_t, uint32_t, aclrtStream stream) {
  add_step(process, stream, Step::unrecordable("a wait for a value"));
}

ACL_SHIM_AFTER(aclrtLaunchCallback, aclrtCallback, void*, aclrtCallbackBlockType,
               aclrtStream stream) {
  add_step(process, stream, Step::unrecordable("a callback"));
}

ACL_SHIM_AFTER(aclrtLaunchHostFunc, aclrtStream stream, aclrtHostFunc, void*) {
  add_step(process, stream, Step::unrecordable("a callback"));
}

}  // namespace aclshim::recorder
