#include "tests/support/gate.h"

#include "tests/support/buffers.h"
#include "tests/support/fixture.h"

namespace acl_test {

Gate::Gate(aclrtStream stream) {
  aclrtStream recorder = new_stream();
  closed_ = new_condition(begin_capture(recorder), 1);
  add_branches(recorder, closed_, kWhile, 1);
  model_ = end_capture(recorder);
  MUST(aclrtDestroyStream(recorder));
  MUST(aclmdlRIExecuteAsync(model_, stream));
}

Gate::~Gate() {
  EXPECT_OK(aclrtMemset(closed_.word, sizeof(uint64_t), 0, sizeof(uint64_t)));
  EXPECT_OK(aclrtSynchronizeDevice());
  EXPECT_OK(aclmdlRIDestroy(model_));
}

void Gate::open() const { write_device<uint64_t>(closed_.word, 0); }

bool is_idle(aclrtStream stream) {
  aclrtStreamStatus status = ACL_STREAM_STATUS_RESERVED;
  MUST(aclrtStreamQuery(stream, &status));
  EXPECT_NE(status, ACL_STREAM_STATUS_RESERVED);
  return status == ACL_STREAM_STATUS_COMPLETE;
}

bool is_complete(aclrtEvent event) {
  aclrtEventRecordedStatus status{};
  MUST(aclrtQueryEventStatus(event, &status));
  return status == ACL_EVENT_RECORDED_STATUS_COMPLETE;
}

}  // namespace acl_test
