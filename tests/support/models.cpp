#include "tests/support/models.h"

#include "tests/support/fixture.h"

namespace acl_test {

aclmdlRI begin_capture(aclrtStream stream, aclmdlRICaptureMode mode) {
  MUST(aclmdlRICaptureBegin(stream, mode));
  aclmdlRICaptureStatus status{};
  aclmdlRI model = nullptr;
  MUST(aclmdlRICaptureGetInfo(stream, &status, &model));
  return model;
}

aclmdlRI end_capture(aclrtStream stream) {
  aclmdlRI model = nullptr;
  MUST(aclmdlRICaptureEnd(stream, &model));
  return model;
}

aclmdlRICaptureStatus capture_status(aclrtStream stream) {
  aclmdlRICaptureStatus status{};
  aclmdlRI model = nullptr;
  MUST(aclmdlRICaptureGetInfo(stream, &status, &model));
  return status;
}

aclmdlRI capture(const StreamWork& body) {
  aclrtStream stream = new_stream();
  begin_capture(stream);
  body(stream);
  aclmdlRI model = end_capture(stream);
  MUST(aclrtDestroyStream(stream));
  return model;
}

void capture_branch(aclmdlRI branch, const StreamWork& body) {
  aclrtStream stream = new_stream();
  MUST(aclmdlRICaptureToModelRIBegin(stream, branch, kThreadLocal));
  body(stream);
  end_capture(stream);
  MUST(aclrtDestroyStream(stream));
}

void order(aclrtStream earlier, aclrtStream later) {
  aclrtEvent event = new_event();
  MUST(aclrtRecordEvent(event, earlier));
  MUST(aclrtStreamWaitEvent(later, event));
  MUST(aclrtDestroyEvent(event));
}

Condition new_condition(aclmdlRI model, uint32_t initial, bool assign_default) {
  const auto flag =
      assign_default ? ACL_MODEL_RI_COND_HANDLE_ASSIGN_DEFAULT : aclmdlRICondHandleFlag{};
  Condition condition;
  MUST(aclmdlRICondHandleCreate(model, initial, flag, &condition.handle));
  MUST(aclmdlRICondHandleGetCondPtr(condition.handle, &condition.word));
  return condition;
}

std::vector<aclmdlRI> add_branches(aclrtStream stream, const Condition& condition,
                                   aclmdlRICondTaskType type, uint32_t count) {
  std::vector<aclmdlRI> branches(count);
  MUST(aclmdlRIAddCondTask({condition.handle, type, count, branches.data()}, stream, 0));
  return branches;
}

void add_conditional(aclrtStream stream, const Condition& condition, aclmdlRICondTaskType type,
                     const std::vector<StreamWork>& bodies) {
  const auto branches = add_branches(stream, condition, type, bodies.size());
  for (size_t i = 0; i < bodies.size(); ++i) {
    capture_branch(branches[i], bodies[i]);
  }
}

aclmdlRI begin_build() {
  aclmdlRI model = nullptr;
  MUST(aclmdlRIBuildBegin(&model, 0));
  return model;
}

aclrtStream new_persistent_stream() {
  aclrtStream stream = nullptr;
  MUST(aclrtCreateStreamWithConfig(&stream, 0, ACL_STREAM_PERSISTENT));
  return stream;
}

aclrtStream bind_stream(aclmdlRI model, uint32_t flag) {
  aclrtStream stream = new_persistent_stream();
  MUST(aclmdlRIBindStream(model, stream, flag));
  return stream;
}

}  // namespace acl_test
