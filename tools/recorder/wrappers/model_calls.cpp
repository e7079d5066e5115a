// The calls that make a model, other than those that do work.

#include "tools/recorder/state/process.h"
#include "tools/recorder/state/symbols.h"

namespace aclshim::recorder {
namespace {

// Makes the call. If that went into a model, so does the step that `describe` gives, if any.
template <typename Forward, typename Describe>
aclError forward_step(aclrtStream stream, Forward forward, Describe describe) {
  return forward_then(forward, [&](Process& process) {
    if (const auto model = process.models.recording_on(stream)) {
      if (std::optional<Step> step = describe(process)) {
        process.models.add(*model, stream, std::move(*step));
      }
    }
  });
}

template <typename Forward>
aclError forward_unrecordable(const char* what, aclrtStream stream, Forward forward) {
  return forward_step(stream, forward, [&](Process&) { return Step::unrecordable(what); });
}

Step control_step(const char* name) {
  return {.kind = StepKind::kControl, .fields = {{"step", name}}};
}

// An external event that a model only sets changes nothing in its results.
template <typename Forward>
aclError forward_event(const char* name, aclrtEvent event, aclrtStream stream, Forward forward) {
  return forward_step(stream, forward, [&](Process& process) -> std::optional<Step> {
    if (!process.models.is_external(event)) {
      Step step = control_step(name);
      step.event = event;
      return step;
    }
    if (std::string_view(name) == "wait") {
      return Step::unrecordable("a wait for an external event");
    }
    return std::nullopt;
  });
}

aclError forward_event_creation(Real<aclError(aclrtEvent*, uint32_t)> real, aclrtEvent* event,
                                uint32_t flag) {
  return forward_then([&] { return real(event, flag); },
                      [&](Process& process) {
                        process.models.create_event(*event, (flag & ACL_EVENT_EXTERNAL) != 0);
                      });
}

}  // namespace

ACL_SHIM_INTERPOSE aclError aclmdlRICaptureBegin(aclrtStream stream, aclmdlRICaptureMode mode) {
  const Entry entry;
  // Ahead of the call, as the capture binds other threads at once.
  entry.observe([](Process& process) {
    process.models.note_capture();
    process.device.note_capture();
  });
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
  entry.observe([](Process& process) {
    process.models.note_capture();
    process.device.note_capture();
  });
  return ACL_SHIM_REAL(aclmdlRICaptureToModelRIBegin)(stream, modelRI, mode);
}

ACL_SHIM_INTERPOSE aclError aclmdlRIBuildBegin(aclmdlRI* modelRI, uint32_t flag) {
  return forward_then([&] { return ACL_SHIM_REAL(aclmdlRIBuildBegin)(modelRI, flag); },
                      [&](Process& process) { process.models.begin(*modelRI); });
}

ACL_SHIM_INTERPOSE aclError aclmdlRIBindStream(aclmdlRI modelRI, aclrtStream stream,
                                               uint32_t flag) {
  return forward_then([&] { return ACL_SHIM_REAL(aclmdlRIBindStream)(modelRI, stream, flag); },
                      [&](Process& process) { process.models.bind(stream, modelRI, flag); });
}

ACL_SHIM_INTERPOSE aclError aclmdlRIUnbindStream(aclmdlRI modelRI, aclrtStream stream) {
  return forward_then([&] { return ACL_SHIM_REAL(aclmdlRIUnbindStream)(modelRI, stream); },
                      [&](Process& process) { process.models.unbind(stream); });
}

ACL_SHIM_INTERPOSE aclError aclmdlRIDestroy(aclmdlRI modelRI) {
  return forward_then([&] { return ACL_SHIM_REAL(aclmdlRIDestroy)(modelRI); },
                      [&](Process& process) { process.models.destroy(modelRI); });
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
  return forward_and_observe([&] { return ACL_SHIM_REAL(aclmdlRICaptureTaskUpdateEnd)(stream); },
                             [&](Process& process, aclError status) {
                               process.models.end_update(stream, status == ACL_SUCCESS);
                             });
}

ACL_SHIM_INTERPOSE aclError aclmdlRICondHandleCreate(aclmdlRI modelRI, uint32_t defaultLaunchValue,
                                                     aclmdlRICondHandleFlag flag,
                                                     aclmdlRICondHandle* handle) {
  return forward_then(
      [&] {
        return ACL_SHIM_REAL(aclmdlRICondHandleCreate)(modelRI, defaultLaunchValue, flag, handle);
      },
      [&](Process& process) {
        std::uint64_t* word = nullptr;
        if (ACL_SHIM_REAL(aclmdlRICondHandleGetCondPtr)(*handle, &word) == ACL_SUCCESS) {
          const Address address = format::address_of(word);
          process.tags.allocated({address, address + Address{sizeof *word}});
          process.models.create_condition(modelRI, *handle, word,
                                          flag == ACL_MODEL_RI_COND_HANDLE_ASSIGN_DEFAULT
                                              ? std::optional(defaultLaunchValue)
                                              : std::nullopt);
        }
      });
}

ACL_SHIM_INTERPOSE aclError aclmdlRIAddCondTask(aclmdlRICondTaskParams params, aclrtStream stream,
                                                uint32_t flags) {
  return forward_then([&] { return ACL_SHIM_REAL(aclmdlRIAddCondTask)(params, stream, flags); },
                      [&](Process& process) {
                        if (const auto model = process.models.recording_on(stream)) {
                          process.models.add_condition(*model, stream, params);
                        }
                      });
}

ACL_SHIM_INTERPOSE aclError aclrtSwitchStream(void* leftValue, aclrtCondition cond,
                                              void* rightValue, aclrtCompareDataType dataType,
                                              aclrtStream trueStream, aclrtStream falseStream,
                                              aclrtStream stream) {
  const auto forward = [&] {
    return ACL_SHIM_REAL(aclrtSwitchStream)(leftValue, cond, rightValue, dataType, trueStream,
                                            falseStream, stream);
  };
  return forward_step(stream, forward, [&](Process&) {
    if (falseStream != nullptr) {
      return Step::unrecordable("a switch with a falseStream");
    }
    const aclDataType type = dataType == ACL_RT_SWITCH_INT64 ? ACL_INT64 : ACL_INT32;
    Step step = control_step("switch");
    step.fields["condition"] = cond;
    step.target = trueStream;
    step.operation.operands = {word_operand("left", format::Use::kRead, type, leftValue),
                               word_operand("right", format::Use::kRead, type, rightValue)};
    return step;
  });
}

ACL_SHIM_INTERPOSE aclError aclrtActiveStream(aclrtStream activeStream, aclrtStream stream) {
  return forward_step(
      stream, [&] { return ACL_SHIM_REAL(aclrtActiveStream)(activeStream, stream); },
      [&](Process&) {
        Step step = control_step("activate");
        step.target = activeStream;
        return step;
      });
}

ACL_SHIM_INTERPOSE aclError aclmdlRIEndTask(aclmdlRI modelRI, aclrtStream stream) {
  return forward_step(
      stream, [&] { return ACL_SHIM_REAL(aclmdlRIEndTask)(modelRI, stream); },
      [](Process&) { return control_step("end"); });
}

ACL_SHIM_INTERPOSE aclError aclrtCreateEventWithFlag(aclrtEvent* event, uint32_t flag) {
  return forward_event_creation(ACL_SHIM_REAL(aclrtCreateEventWithFlag), event, flag);
}

ACL_SHIM_INTERPOSE aclError aclrtCreateEventExWithFlag(aclrtEvent* event, uint32_t flag) {
  return forward_event_creation(ACL_SHIM_REAL(aclrtCreateEventExWithFlag), event, flag);
}

ACL_SHIM_INTERPOSE aclError aclrtCreateEvent(aclrtEvent* event) {
  return forward_then([&] { return ACL_SHIM_REAL(aclrtCreateEvent)(event); },
                      [&](Process& process) { process.models.create_event(*event, false); });
}

ACL_SHIM_INTERPOSE aclError aclrtRecordEvent(aclrtEvent event, aclrtStream stream) {
  return forward_event("record", event, stream,
                       [&] { return ACL_SHIM_REAL(aclrtRecordEvent)(event, stream); });
}

ACL_SHIM_INTERPOSE aclError aclrtResetEvent(aclrtEvent event, aclrtStream stream) {
  return forward_event("reset", event, stream,
                       [&] { return ACL_SHIM_REAL(aclrtResetEvent)(event, stream); });
}

ACL_SHIM_INTERPOSE aclError aclrtStreamWaitEvent(aclrtStream stream, aclrtEvent event) {
  return forward_event("wait", event, stream,
                       [&] { return ACL_SHIM_REAL(aclrtStreamWaitEvent)(stream, event); });
}

ACL_SHIM_INTERPOSE aclError aclrtValueWait(void* devAddr, uint64_t value, uint32_t flag,
                                           aclrtStream stream) {
  return forward_unrecordable("a wait for a value", stream, [&] {
    return ACL_SHIM_REAL(aclrtValueWait)(devAddr, value, flag, stream);
  });
}

ACL_SHIM_INTERPOSE aclError aclrtLaunchCallback(aclrtCallback fn, void* userData,
                                                aclrtCallbackBlockType blockType,
                                                aclrtStream stream) {
  return forward_unrecordable("a callback", stream, [&] {
    return ACL_SHIM_REAL(aclrtLaunchCallback)(fn, userData, blockType, stream);
  });
}

ACL_SHIM_INTERPOSE aclError aclrtLaunchHostFunc(aclrtStream stream, aclrtHostFunc func,
                                                void* args) {
  return forward_unrecordable(
      "a callback", stream, [&] { return ACL_SHIM_REAL(aclrtLaunchHostFunc)(stream, func, args); });
}

}  // namespace aclshim::recorder
