#include "tests/graph/model_test.h"
#include "tests/support/host.h"

namespace acl_test {
namespace {

// Each test breaks a rule in the middle of a capture that has recorded the digit 1.
class ModelCaptureRules : public ModelTest {
 protected:
  void begin(aclmdlRICaptureMode mode = kThreadLocal) {
    model_ = begin_capture(stream_, mode);
    digits_.append(1, stream_);
  }

  void expect_still_usable() {
    digits_.append(2, stream_);
    EXPECT_EQ(run(end_capture(stream_)), 12);
  }

  void expect_discarded() {
    EXPECT_EQ(capture_status(stream_), ACL_MODEL_RI_CAPTURE_STATUS_NONE);
    EXPECT_FAILS(aclmdlRIExecuteAsync(model_, stream_), ACL_ERROR_RT_INVALID_HANDLE);
    digits_.append(3, stream_);
    synchronize();
    EXPECT_EQ(digits_.get(), 3);
  }

  void expect_spoiled() {
    constexpr int kSpoiled = ACL_ERROR_RT_STREAM_CAPTURE_INVALIDATED;
    EXPECT_EQ(capture_status(stream_), ACL_MODEL_RI_CAPTURE_STATUS_INVALIDATED);
    EXPECT_FAILS(aclrtMemsetAsync(scratch_.address(), 8, 0, 8, stream_), kSpoiled);
    EXPECT_FAILS(aclmdlRICaptureEnd(stream_, &out_), kSpoiled);
    expect_discarded();
  }

  // Whether this thread may block. The three calls must agree, and a refusal must write nothing.
  bool may_block() const {
    int64_t host = -1;
    const aclError copy = aclrtMemcpy(&host, 8, one_.address(), 8, ACL_MEMCPY_DEVICE_TO_HOST);
    const bool allowed = copy == ACL_SUCCESS;
    EXPECT_EQ(host, allowed ? 1 : -1);
    EXPECT_EQ(copy, allowed ? 0 : ACL_ERROR_RT_CAPTURE_MODE_NOT_SUPPORT);
    EXPECT_EQ(aclrtMemset(scratch_.address(), 8, 0, 8), copy);
    EXPECT_EQ(aclrtSynchronizeDevice(), allowed ? 0 : ACL_ERROR_RT_STREAM_CAPTURED);
    return allowed;
  }

  bool may_block_in(aclmdlRICaptureMode thread_mode) const {
    aclmdlRICaptureMode mode = thread_mode;
    MUST(aclmdlRICaptureThreadExchangeMode(&mode));
    EXPECT_EQ(mode, kGlobal);
    const bool allowed = may_block();
    MUST(aclmdlRICaptureThreadExchangeMode(&mode));
    EXPECT_EQ(mode, thread_mode);
    return allowed;
  }

  Word scratch_;
  aclmdlRI model_ = nullptr;
  aclmdlRI out_ = nullptr;
  aclrtStream other_ = new_stream();
  aclrtEvent event_ = new_event();
};

TEST_F(ModelCaptureRules, BlockingCallsDependOnBothModesAndTheThread) {
  for (const auto mode : {kGlobal, kThreadLocal, kRelaxed}) {
    begin(mode);
    for (const auto thread_mode : {kGlobal, kThreadLocal, kRelaxed}) {
      SCOPED_TRACE(testing::Message() << "capture " << mode << ", thread " << thread_mode);
      EXPECT_EQ(may_block_in(thread_mode), mode == kRelaxed || thread_mode == kRelaxed);
      on_new_thread([&] {
        MUST(aclrtSetDevice(0));
        EXPECT_EQ(may_block_in(thread_mode), mode != kGlobal || thread_mode != kGlobal);
      });
    }
    expect_still_usable();
    EXPECT_TRUE(may_block());
  }
}

TEST_F(ModelCaptureRules, ACapturingStreamCannotBeWaitedForOrDestroyed) {
  constexpr int kCaptured = ACL_ERROR_RT_STREAM_CAPTURED;
  begin(kRelaxed);
  order(stream_, other_);
  for (aclrtStream stream : {stream_, other_}) {
    aclrtStreamStatus status{};
    EXPECT_FAILS(aclrtSynchronizeStream(stream), kCaptured);
    EXPECT_FAILS(aclrtSynchronizeStreamWithTimeout(stream, 0), kCaptured);
    EXPECT_FAILS(aclrtStreamQuery(stream, &status), kCaptured);
    EXPECT_FAILS(aclrtDestroyStream(stream), kCaptured);
    EXPECT_FAILS(aclmdlRICaptureBegin(stream, kRelaxed), kCaptured);
  }
  EXPECT_FAILS(aclmdlRICaptureEnd(other_, &out_), ACL_ERROR_RT_STREAM_CAPTURE_UNMATCHED);
  order(other_, stream_);
  expect_still_usable();
}

TEST_F(ModelCaptureRules, WaitsStayInsideTheCapture) {
  ASSERT_OK(aclrtRecordEvent(event_, other_));
  begin();
  EXPECT_FAILS(aclrtStreamWaitEvent(stream_, event_), ACL_ERROR_RT_CAPTURE_DEPENDENCY);
  begin_capture(other_);
  ASSERT_OK(aclrtRecordEvent(event_, other_));
  EXPECT_FAILS(aclrtStreamWaitEvent(stream_, event_), ACL_ERROR_RT_CAPTURE_DEPENDENCY);
  end_capture(other_);
  EXPECT_OK(aclrtStreamWaitEvent(stream_, new_event()));
  expect_still_usable();
}

TEST_F(ModelCaptureRules, ACapturedEventMeansNothingToTheHostUntilRecordedLive) {
  constexpr int kCaptured = ACL_ERROR_RT_EVENT_CAPTURED;
  const auto expect_refusals = [&] {
    aclrtEventStatus status{};
    aclrtEventRecordedStatus recorded{};
    float ms = 0;
    EXPECT_FAILS(aclrtSynchronizeEvent(event_), kCaptured);
    EXPECT_FAILS(aclrtQueryEvent(event_, &status), kCaptured);
    EXPECT_FAILS(aclrtQueryEventStatus(event_, &recorded), kCaptured);
    EXPECT_FAILS(aclrtEventElapsedTime(&ms, event_, event_), kCaptured);
  };
  begin();
  ASSERT_OK(aclrtRecordEvent(event_, stream_));
  expect_refusals();
  expect_still_usable();
  expect_refusals();
  EXPECT_FAILS(aclrtStreamWaitEvent(other_, event_), kCaptured);
  ASSERT_OK(aclrtRecordEvent(event_, other_));
  EXPECT_OK(aclrtSynchronizeEvent(event_));
}

TEST_F(ModelCaptureRules, NeedAStreamThatIsCapturingAndAKnownMode) {
  auto bad_mode = static_cast<aclmdlRICaptureMode>(3);
  EXPECT_FAILS(aclmdlRICaptureBegin(other_, bad_mode), kInvalid, "mode", "3");
  EXPECT_FAILS(aclmdlRICaptureThreadExchangeMode(&bad_mode), kInvalid, "mode", "3");
  EXPECT_FAILS(aclmdlRICaptureBegin(nullptr, kGlobal), ACL_ERROR_RT_STREAM_CAPTURE_IMPLICIT);
  begin();
  EXPECT_FAILS(aclmdlRICaptureEnd(other_, &out_), ACL_ERROR_RT_STREAM_NOT_CAPTURED);
  EXPECT_FAILS(aclmdlRIAddCondTask({new_condition(model_).handle, kIf, 1, &out_}, other_, 0),
               ACL_ERROR_RT_STREAM_NOT_CAPTURED);
  EXPECT_EQ(out_, nullptr);
  expect_still_usable();
}

TEST_F(ModelCaptureRules, BadWorkIsRefusedWhenItIsRecorded) {
  begin();
  EXPECT_FAILS(aclrtMemsetAsync(digits_.address(), 4096, 0, 4096, stream_), kInvalid);
  EXPECT_FAILS(aclrtActiveStream(other_, stream_), ACL_ERROR_RT_STREAM_MODEL);
  expect_still_usable();
}

TEST_F(ModelCaptureRules, AnOpenModelCannotBeExecutedOrDestroyed) {
  begin();
  EXPECT_FAILS(aclmdlRIExecuteAsync(model_, other_), ACL_ERROR_RT_MODEL_CAPTURED);
  EXPECT_FAILS(aclmdlRIExecuteAsync(model_, stream_), ACL_ERROR_RT_MODEL_CAPTURED);
  EXPECT_FAILS(aclmdlRIDestroy(model_), ACL_ERROR_RT_MODEL_CAPTURED);
  expect_still_usable();
}

TEST_F(ModelCaptureRules, AnUnjoinedStreamDiscardsTheCapture) {
  begin();
  order(stream_, other_);
  order(other_, stream_);
  digits_.append(2, other_);  // after the join, so not covered by it
  EXPECT_FAILS(aclmdlRICaptureEnd(stream_, &out_), ACL_ERROR_RT_STREAM_UNJOINED);
  EXPECT_EQ(out_, nullptr);
  EXPECT_EQ(capture_status(other_), ACL_MODEL_RI_CAPTURE_STATUS_NONE);
  expect_discarded();
}

TEST_F(ModelCaptureRules, ForceDestroyingAStreamSpoilsTheCapture) {
  begin();
  order(stream_, other_);
  ASSERT_OK(aclrtDestroyStreamForce(other_));
  expect_spoiled();
}

TEST_F(ModelCaptureRules, ForceDestroyingItsFirstStreamLiftsTheRules) {
  begin_capture(other_, kGlobal);
  ASSERT_OK(aclrtDestroyStreamForce(other_));
  EXPECT_TRUE(may_block());
}

TEST_F(ModelCaptureRules, ADiscardedBranchSpoilsItsParent) {
  begin();
  aclmdlRI branch = add_branches(stream_, new_condition(model_), kIf, 1).front();
  ASSERT_OK(aclmdlRICaptureToModelRIBegin(other_, branch, kThreadLocal));
  aclrtStream unjoined = new_stream();
  order(other_, unjoined);
  digits_.append(2, unjoined);
  EXPECT_FAILS(aclmdlRICaptureEnd(other_, &out_), ACL_ERROR_RT_STREAM_UNJOINED);
  expect_spoiled();
}

TEST_F(ModelCaptureRules, ABranchIsCapturedOnceWhileItsParentIsOpen) {
  constexpr int kCaptured = ACL_ERROR_RT_MODEL_CAPTURED;
  begin();
  const auto branches = add_branches(stream_, new_condition(model_), kSwitch, 2);
  EXPECT_FAILS(aclmdlRICaptureToModelRIBegin(stream_, branches[0], kRelaxed),
               ACL_ERROR_RT_STREAM_CAPTURED);
  ASSERT_OK(aclmdlRICaptureToModelRIBegin(other_, branches[0], kRelaxed));
  EXPECT_FAILS(aclmdlRICaptureToModelRIBegin(new_stream(), branches[0], kRelaxed), kCaptured);
  EXPECT_FAILS(aclmdlRICaptureEnd(stream_, &out_), ACL_ERROR_RT_STREAM_UNJOINED, "branch");
  EXPECT_EQ(end_capture(other_), branches[0]);
  EXPECT_FAILS(aclmdlRICaptureToModelRIBegin(other_, branches[0], kRelaxed), kCaptured);
  expect_still_usable();
  EXPECT_FAILS(aclmdlRICaptureToModelRIBegin(other_, branches[1], kRelaxed), kCaptured);
  EXPECT_FAILS(aclmdlRIExecuteAsync(branches[0], stream_), kCaptured);
  EXPECT_FAILS(aclmdlRIDestroy(branches[0]), kCaptured);
}

TEST_F(ModelCaptureRules, ConditionalTasksAreChecked) {
  const Condition foreign = new_condition(begin_capture(other_));
  aclmdlRI ended = end_capture(other_);
  begin();
  aclmdlRICondHandle handle = new_condition(model_).handle;
  aclmdlRI branches[3] = {};
  const auto add = [&](aclmdlRICondHandle condition, int type, uint32_t size, uint32_t flags = 0) {
    return aclmdlRIAddCondTask({condition, static_cast<aclmdlRICondTaskType>(type), size, branches},
                               stream_, flags);
  };
  EXPECT_FAILS(add(handle, kIf, 0), kInvalid, "size");
  EXPECT_FAILS(add(handle, kIf, 3), kInvalid, "size", "3");
  EXPECT_FAILS(add(handle, kWhile, 2), kInvalid, "size", "2");
  EXPECT_FAILS(add(handle, kSwitch, 0), kInvalid, "size");
  EXPECT_FAILS(add(handle, kSwitch, 65537), ACL_ERROR_RT_OVER_LIMIT, "65537", "65536");
  EXPECT_FAILS(add(handle, 3, 1), kInvalid, "type", "3");
  EXPECT_FAILS(add(handle, kIf, 1, 1), kInvalid, "flags");
  EXPECT_FAILS(add(foreign.handle, kIf, 1), kInvalid, "handle");
  EXPECT_EQ(branches[0], nullptr);
  EXPECT_FAILS(aclmdlRICondHandleCreate(ended, 0, {}, &out_), kInvalid);
  EXPECT_EQ(out_, nullptr);
  expect_still_usable();
}

}  // namespace
}  // namespace acl_test
