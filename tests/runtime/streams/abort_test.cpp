#include <atomic>
#include <future>
#include <thread>

#include "tests/runtime/streams/stream_test.h"

namespace acl_test {
namespace {

aclmdlRI endless_loop(
    Condition* condition = nullptr, const StreamWork& body = [](aclrtStream) {}) {
  aclrtStream recorder = new_stream();
  const Condition again = new_condition(begin_capture(recorder), 1);
  if (condition != nullptr) {
    *condition = again;
  }
  add_conditional(recorder, again, kWhile, {body});
  return end_capture(recorder);
}

using ModelAbort = StreamTest;

TEST_F(ModelAbort, DropsWhatWaitsBehindAStallAndLeavesTheStreamUsable) {
  const Word never;
  bool called = false;
  Action call = [&] { called = true; };
  aclrtEvent event = new_event();
  digits_.append(1, stream_);
  stall(never, stream_);
  digits_.append(2, stream_);
  ASSERT_OK(aclrtLaunchHostFunc(stream_, perform, &call));
  ASSERT_OK(aclrtRecordEvent(event, stream_));
  ASSERT_OK(aclrtStreamAbort(stream_));
  digits_.append(3, stream_);
  aclrtEvent later = new_event();
  ASSERT_OK(aclrtRecordEvent(later, stream_));
  EXPECT_FAILS(aclrtSynchronizeEvent(event), ACL_ERROR_RT_STREAM_ABORT, "dropped");
  EXPECT_OK(aclrtSynchronizeEvent(later));
  synchronize();
  EXPECT_EQ(digits_.get(), 13);
  EXPECT_FALSE(called);
}

TEST_F(ModelAbort, AStreamThatWaitedForDroppedWorkFails) {
  const Word never;
  for (const bool loops : {false, true}) {
    aclrtStream producer = new_stream();
    aclrtEvent before = new_event();
    ASSERT_OK(aclrtRecordEvent(before, producer));
    if (loops) {
      ASSERT_OK(aclmdlRIExecuteAsync(endless_loop(), producer));
    } else {
      stall(never, producer);
    }
    order(producer, stream_);
    EXPECT_TRUE(stays_busy(stream_));
    ASSERT_OK(loops ? aclrtStreamAbort(producer) : aclrtDestroyStreamForce(producer));
    EXPECT_FAILS(aclrtSynchronizeStream(stream_), ACL_ERROR_RT_STREAM_ABORT, "dropped");
    EXPECT_OK(aclrtSynchronizeEvent(before));
  }
}

TEST_F(ModelAbort, FreesAStreamThatWaitsForAStalledOneAndLeavesThatAlone) {
  const Word word;
  aclrtStream other = new_stream();
  stall(word, other);
  digits_.append(2, other);
  order(other, stream_);
  digits_.append(9, stream_);
  ASSERT_OK(aclrtStreamAbort(stream_));
  digits_.append(1, stream_);
  synchronize();
  word.set(1);
  ASSERT_OK(aclrtSynchronizeStream(other));
  EXPECT_EQ(digits_.get(), 12);
}

TEST_F(ModelAbort, WithdrawsACallbackThatHoldsTheStream) {
  bool called = false;
  Action call = [&] { called = true; };
  ASSERT_OK(aclrtSubscribeReport(this_thread_, stream_));
  ASSERT_OK(aclrtLaunchCallback(perform, &call, ACL_CALLBACK_BLOCK, stream_));
  EXPECT_TRUE(stays_busy(stream_));
  ASSERT_OK(aclrtStreamAbort(stream_));
  synchronize();
  aclrtProcessReport(0);
  EXPECT_FALSE(called);
}

TEST_F(ModelAbort, FailsASynchroniseThatIsUnderWay) {
  // The waiter can be sure to come first only by trying until it has.
  const Word never;
  aclError result = ACL_SUCCESS;
  for (int attempt = 0; attempt < 1000 && result == ACL_SUCCESS; ++attempt) {
    stall(never, stream_);
    auto waiter = std::async(std::launch::async, aclrtSynchronizeStream, stream_);
    waiter.wait_for(std::chrono::milliseconds(10));
    EXPECT_OK(aclrtStreamAbort(stream_));
    result = waiter.get();
  }
  EXPECT_EQ(result, ACL_ERROR_RT_STREAM_ABORT);
  EXPECT_OK(aclrtSynchronizeStream(stream_));
}

TEST_F(ModelAbort, EndsALoopEachTimeAndTheModelThenRunsInFull) {
  Condition again;
  const Word step;
  aclmdlRI model = endless_loop(&again, [&](aclrtStream body) {
    add_words(again.word, again.word, step.address(), -1, body);
    add_words(digits_.address(), digits_.address(), step.address(), 1, body);
  });
  for (int round = 0; round < 2; ++round) {
    ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
    ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
    EXPECT_TRUE(stays_busy(stream_));
    ASSERT_OK(aclrtStreamAbort(stream_));
  }
  synchronize();
  step.set(1);
  EXPECT_EQ(run(model, again, 5), 5);
}

TEST_F(ModelAbort, EndsTheLoopOfABuiltModelWithNoComplaintAboutItsEndTask) {
  aclmdlRI model = begin_build();
  aclrtStream head = bind_stream(model, kHead);
  switch_if(one_.address(), ACL_RT_GREATER, head, head);
  end_build(model, head);
  ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
  ASSERT_OK(aclmdlRIDestroy(model));
  EXPECT_TRUE(stays_busy(stream_));
  ASSERT_OK(aclrtStreamAbort(stream_));
  EXPECT_OK(aclrtSynchronizeStream(stream_));
}

TEST_F(ModelAbort, LeavesAnotherStreamsExecutionOfTheModelAlone) {
  Condition again;
  aclmdlRI model = endless_loop(&again);
  aclrtStream other = new_stream();
  ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
  ASSERT_OK(aclmdlRIExecuteAsync(model, other));
  ASSERT_OK(aclrtStreamAbort(stream_));
  synchronize();
  EXPECT_TRUE(stays_busy(other));
  write_device<uint64_t>(again.word, 0);
  EXPECT_OK(aclrtSynchronizeStream(other));
}

TEST_F(ModelAbort, ADeviceAbortEndsEveryStream) {
  const Word never;
  aclrtStream looping = new_stream();
  aclrtStream follower = new_stream();
  aclrtStream destroyed = new_stream();
  ASSERT_OK(aclmdlRIExecuteAsync(endless_loop(), looping));
  order(looping, follower);
  stall(never, stream_);
  digits_.append(9, stream_);
  stall(never, destroyed);
  ASSERT_OK(aclrtDestroyStream(destroyed));
  ASSERT_OK(aclrtDeviceTaskAbort(0, 0));
  EXPECT_TRUE(is_idle(looping) && is_idle(follower) && is_idle(stream_));
  EXPECT_EQ(digits_.get(), 0);
}

TEST_F(ModelAbort, DestroyingAStalledStreamByForceDropsItsWork) {
  const Word never;
  stall(never, stream_);
  digits_.append(9, stream_);
  ASSERT_OK(aclrtDestroyStreamForce(stream_));
  ASSERT_OK(aclrtSynchronizeDevice());
  EXPECT_EQ(digits_.get(), 0);
}

TEST_F(ModelAbort, RefusesBadArguments) {
  EXPECT_FAILS(aclrtStreamAbort(nullptr), ACL_ERROR_INVALID_PARAM, "stream");
  EXPECT_FAILS(aclrtDeviceTaskAbort(99, 0), ACL_ERROR_RT_INVALID_DEVICEID);
  begin_capture(stream_);
  EXPECT_FAILS(aclrtStreamAbort(stream_), ACL_ERROR_RT_STREAM_CAPTURED);
  end_capture(stream_);
}

// These destroy all memory, so the fixture holds none.
using ModelTeardown = AclTest;

TEST_F(ModelTeardown, AForcedResetRecoversFromAnEndlessLoop) {
  ASSERT_OK(aclmdlRIExecuteAsync(endless_loop(), stream_));
  ASSERT_OK(aclrtResetDeviceForce(0));
  ASSERT_OK(aclrtSetDevice(0));
  EXPECT_OK(aclrtSynchronizeDevice());
}

TEST_F(ModelTeardown, FinalisingGivesUpOnACallbackThatNobodyRunsButNotOnAHostFunction) {
  int calls = 0;
  Action call = [&] { ++calls; };
  ASSERT_OK(aclrtSubscribeReport(pthread_self(), stream_));
  ASSERT_OK(aclrtLaunchCallback(perform, &call, ACL_CALLBACK_BLOCK, stream_));
  ASSERT_OK(aclrtLaunchHostFunc(new_stream(), perform, &call));
  EXPECT_FAILS(aclFinalize(), ACL_ERROR_RT_STREAM_ABORT, "dropped");
  ASSERT_OK(aclInit(nullptr));
  EXPECT_NE(aclrtProcessReport(0), ACL_SUCCESS);
  EXPECT_EQ(calls, 1);
}

TEST_F(ModelTeardown, FinalisingWaitsForCallbacksThatHoldNoStream) {
  std::atomic<int> calls = 0;
  Action call = [&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    ++calls;
  };
  std::jthread server([](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      aclrtProcessReport(1);
      std::this_thread::yield();
    }
  });
  ASSERT_OK(aclrtSubscribeReport(server.native_handle(), stream_));
  for (int count = 0; count < 10; ++count) {
    ASSERT_OK(aclrtLaunchCallback(perform, &call, ACL_CALLBACK_NO_BLOCK, stream_));
  }
  EXPECT_OK(aclFinalize());
  EXPECT_EQ(calls, 10);
  ASSERT_OK(aclInit(nullptr));
}

TEST_F(ModelTeardown, FinalisingSaysThatItDroppedSuchCallbacks) {
  Action call = [] { ADD_FAILURE(); };
  ASSERT_OK(aclrtSubscribeReport(pthread_self(), stream_));
  ASSERT_OK(aclrtLaunchCallback(perform, &call, ACL_CALLBACK_NO_BLOCK, stream_));
  ASSERT_OK(aclrtLaunchCallback(perform, &call, ACL_CALLBACK_NO_BLOCK, stream_));
  EXPECT_FAILS(aclFinalize(), ACL_ERROR_RT_STREAM_ABORT, "2 callbacks", "dropped");
  ASSERT_OK(aclInit(nullptr));
  EXPECT_NE(aclrtProcessReport(0), ACL_SUCCESS);
}

}  // namespace
}  // namespace acl_test
