#include "aclnnop/aclnn_add.h"
#include "tests/graph/model_test.h"
#include "tests/support/gate.h"
#include "tests/support/host.h"
#include "tests/support/tensors.h"

namespace acl_test {
namespace {

using ModelCapture = ModelTest;

TEST_F(ModelCapture, RecordsInsteadOfRunningInEveryMode) {
  for (const auto mode : {kGlobal, kThreadLocal, kRelaxed}) {
    EXPECT_EQ(capture_status(stream_), ACL_MODEL_RI_CAPTURE_STATUS_NONE);
    aclmdlRI model = begin_capture(stream_, mode);
    EXPECT_EQ(capture_status(stream_), ACL_MODEL_RI_CAPTURE_STATUS_ACTIVE);
    digits_.append(1, stream_);
    digits_.append(2, stream_);
    EXPECT_EQ(end_capture(stream_), model);
    ASSERT_OK(aclrtSynchronizeDevice());
    EXPECT_EQ(digits_.get(), 0);
    EXPECT_EQ(run(model), 12);
    EXPECT_EQ(run(model), 12);
  }
}

TEST_F(ModelCapture, OfNothingRunsNothing) {
  EXPECT_EQ(run(capture([](aclrtStream) {})), 0);
}

TEST_F(ModelCapture, ReadsDeviceMemoryWhenItRuns) {
  const Word input;
  aclmdlRI model = capture([&](aclrtStream stream) {
    copy_word(digits_.address(), input.address(), ACL_MEMCPY_DEVICE_TO_DEVICE, stream);
    MUST(aclrtMemsetAsync(input.address(), 8, 2, 1, stream));
    digits_.append_word(input.address(), stream);
  });
  input.set(7);
  EXPECT_EQ(run(model), 72);
  EXPECT_EQ(run(model), 22);
}

TEST_F(ModelCapture, TakesAnExecutorMadeBeforeIt) {
  uint64_t workspace = 0;
  aclOpExecutor* executor = nullptr;
  const Tensor one(one_.address(), ACL_INT64, {1});
  ASSERT_OK(aclnnAddGetWorkspaceSize(one, one, Scalar(int64_t{5}, ACL_INT64),
                                     Tensor(digits_.address(), ACL_INT64, {1}), &workspace,
                                     &executor));
  aclmdlRI model = capture([&](aclrtStream s) { MUST(launch(aclnnAdd, workspace, executor, s)); });
  EXPECT_EQ(run(model), 6);
  EXPECT_EQ(run(model), 6);
}

TEST_F(ModelCapture, ForksAndJoinsThroughEvents) {
  const Digits side_digits;
  aclrtStream side = new_stream();
  aclrtStream deeper = new_stream();
  aclmdlRI model = capture([&](aclrtStream stream) {
    digits_.append(1, stream);
    copy_word(side_digits.address(), digits_.address(), ACL_MEMCPY_DEVICE_TO_DEVICE, stream);
    order(stream, side);
    EXPECT_EQ(capture_status(side), ACL_MODEL_RI_CAPTURE_STATUS_ACTIVE);
    digits_.append(2, stream);
    side_digits.append(3, side);
    order(side, deeper);
    side_digits.append(4, deeper);
    order(deeper, stream);  // joins `side` too
    digits_.append(0, stream);
    digits_.append(0, stream);
    digits_.append_word(side_digits.address(), stream);
  });
  EXPECT_EQ(run(model), 12134);
  digits_.append(5, side);
  ASSERT_OK(aclrtSynchronizeStream(side));
  EXPECT_EQ(digits_.get(), 5);
}

TEST_F(ModelCapture, LeavesEarlierWorkAndOtherStreamsLive) {
  aclrtStream recorder = new_stream();
  digits_.append(1, recorder);
  order(recorder, stream_);
  begin_capture(recorder);
  digits_.append(3, recorder);
  digits_.append(2, stream_);
  synchronize();
  EXPECT_EQ(run(end_capture(recorder)), 123);
}

TEST_F(ModelCapture, MayBeContinuedAndEndedByAnotherThread) {
  aclmdlRI model = begin_capture(stream_, kGlobal);
  digits_.append(1, stream_);
  on_new_thread([&] {
    MUST(aclrtSetDevice(0));
    digits_.append(2, stream_);
    end_capture(stream_);
  });
  EXPECT_EQ(run(model), 12);
}

using ModelExecution = ModelTest;

TEST_F(ModelExecution, KeepsItsPlaceInTheStream) {
  aclmdlRI model = capture(append(2));
  for (aclrtStream stream : {stream_, aclrtStream{}}) {
    const Gate gate(stream);
    digits_.append(1, stream);
    ASSERT_OK(aclmdlRIExecuteAsync(model, stream));
    ASSERT_OK(aclmdlRIExecuteAsync(model, stream));
    digits_.append(3, stream);
    gate.open();
    ASSERT_OK(aclrtSynchronizeStream(stream));
    EXPECT_EQ(digits_.take(), 1223);
  }
}

TEST_F(ModelExecution, OnTwoStreamsRunsOneAfterTheOther) {
  aclmdlRI model = capture([&](aclrtStream stream) {
    digits_.append(1, stream);
    digits_.append(2, stream);
  });
  aclrtStream other = new_stream();
  const Gate gate(stream_);
  digits_.append(9, stream_);
  for (aclrtStream stream : {stream_, other, stream_, other}) {
    ASSERT_OK(aclmdlRIExecuteAsync(model, stream));
  }
  EXPECT_FALSE(is_idle(other));
  gate.open();
  ASSERT_OK(aclrtSynchronizeStream(other));
  EXPECT_EQ(digits_.get(), 912121212);
}

TEST_F(ModelExecution, OutlivesItsModel) {
  aclrtStream recorder = new_stream();
  const Condition condition = new_condition(begin_capture(recorder), 1);
  add_conditional(recorder, condition, kIf, {append(4)});
  aclmdlRI model = end_capture(recorder);
  const Gate gate(stream_);
  ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
  ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
  ASSERT_OK(aclmdlRIDestroy(model));
  gate.open();
  synchronize();
  EXPECT_EQ(digits_.get(), 44);
}

TEST_F(ModelExecution, InsideACaptureAddsItsTasksForGood) {
  aclrtStream recorder = new_stream();
  const Condition passes = new_condition(begin_capture(recorder), 2, true);
  add_conditional(recorder, passes, kWhile, {[&](aclrtStream stream) {
                    digits_.append_word(passes.word, stream);
                    decrement(passes.word, stream);
                  }});
  aclmdlRI inner = end_capture(recorder);
  aclmdlRI outer = capture([&](aclrtStream stream) {
    MUST(aclmdlRIExecuteAsync(inner, stream));
    digits_.append(9, stream);
    MUST(aclmdlRIExecuteAsync(inner, stream));
  });
  EXPECT_EQ(run(outer), 21921);
  EXPECT_EQ(run(inner), 21);
  ASSERT_OK(aclmdlRIDestroy(inner));
  EXPECT_EQ(run(outer), 21921);
}

TEST_F(ModelExecution, NeedsTheModelsOwnContext) {
  aclmdlRI model = capture(append(1));
  aclrtContext context = nullptr;
  ASSERT_OK(aclrtCreateContext(&context, 0));
  EXPECT_FAILS(aclmdlRIExecuteAsync(model, new_stream()), ACL_ERROR_RT_MODEL_CONTEXT);
  ASSERT_OK(aclrtSynchronizeDevice());
  EXPECT_EQ(digits_.get(), 0);
}

}  // namespace
}  // namespace acl_test
