// Which calls report a failure: those that cover the failed work, and no others.
#include <chrono>
#include <functional>
#include <string>
#include <thread>

#include "aclshim/aclshim.h"
#include "tests/runtime/streams/lookup.h"
#include "tests/runtime/streams/stream_test.h"
#include "tests/support/host.h"

namespace acl_test {
namespace {

aclrtEvent record_on(aclrtStream stream) {
  aclrtEvent event = new_event();
  MUST(aclrtRecordEvent(event, stream));
  return event;
}

// Returns once the stream's work has ended, without any wait having reported on it.
void let_finish(aclrtStream stream, const Word& word) {
  int64_t ignored = 0;
  copy_word(&ignored, word.address(), ACL_MEMCPY_DEVICE_TO_HOST, stream);
}

std::string stderr_of(const std::function<void()>& body) {
  testing::internal::CaptureStderr();
  body();
  return testing::internal::GetCapturedStderr();
}

class ModelFailureScope : public StreamTest {
 protected:
  Lookups lookups_;
  aclrtStream other_ = new_stream();
};

TEST_F(ModelFailureScope, EveryWaitThatCoversTheWorkReportsIt) {
  lookups_.good(stream_);
  aclrtEvent before = record_on(stream_);
  lookups_.bad(stream_);
  aclrtEvent after = record_on(stream_);
  aclrtStream third = new_stream();
  aclrtStream unrelated = new_stream();
  ASSERT_OK(aclrtStreamWaitEvent(other_, after));
  order(other_, third);
  ASSERT_OK(aclrtStreamWaitEvent(unrelated, before));

  EXPECT_FAILS(aclrtSynchronizeStream(third), kBadIndex, "out of range");
  EXPECT_FAILS(aclrtSynchronizeEvent(after), kBadIndex);
  EXPECT_OK(aclrtSynchronizeEvent(before));
  EXPECT_OK(aclrtSynchronizeStream(unrelated));
  EXPECT_FAILS(aclrtSynchronizeDevice(), kBadIndex);
  EXPECT_FAILS(aclrtSynchronizeStream(other_), kBadIndex);
  aclrtStreamStatus status = ACL_STREAM_STATUS_RESERVED;
  EXPECT_FAILS(aclrtStreamQuery(stream_, &status), kBadIndex);
  EXPECT_EQ(status, ACL_STREAM_STATUS_COMPLETE);
  EXPECT_FAILS(aclrtSynchronizeStream(stream_), kBadIndex);

  EXPECT_OK(aclrtSynchronizeStream(stream_));
  EXPECT_OK(aclrtSynchronizeDevice());
  EXPECT_OK(aclrtSynchronizeEvent(record_on(stream_)));
  EXPECT_FAILS(aclrtSynchronizeEvent(after), kBadIndex);
}

TEST_F(ModelFailureScope, AnotherThreadDoesNotUseItUp) {
  lookups_.bad(stream_);
  on_new_thread([&] {
    MUST(aclrtSetDevice(0));
    EXPECT_FAILS(aclrtSynchronizeDevice(), kBadIndex);
    EXPECT_FAILS(aclrtSynchronizeStream(stream_), kBadIndex);
    lookups_.good(stream_);
    EXPECT_OK(aclrtSynchronizeStream(stream_));
  });
  EXPECT_FAILS(aclrtSynchronizeStream(stream_), kBadIndex);
  EXPECT_FAILS(aclrtSynchronizeDevice(), kBadIndex);
  on_new_thread([&] { EXPECT_OK(aclrtSynchronizeStream(stream_)); });
}

TEST_F(ModelFailureScope, NorDoesAnotherThreadsEventOrDestroy) {
  lookups_.bad(other_);
  aclrtEvent later = nullptr;
  on_new_thread([&] {
    MUST(aclrtSetDevice(0));
    EXPECT_FAILS(aclrtSynchronizeStream(other_), kBadIndex);
    lookups_.good(other_);
    later = record_on(other_);
    EXPECT_OK(aclrtSynchronizeEvent(later));
    EXPECT_OK(aclrtDestroyStream(other_));
    EXPECT_OK(aclrtSynchronizeDevice());
  });
  EXPECT_FAILS(aclrtSynchronizeEvent(later), kBadIndex);
  EXPECT_FAILS(aclrtSynchronizeDevice(), kBadIndex);
  EXPECT_OK(aclrtSynchronizeDevice());
}

TEST_F(ModelFailureScope, AStreamThatHasStoppedFailsEveryKindOfWait) {
  ASSERT_OK(aclrtSetStreamFailureMode(other_, ACL_STOP_ON_FAILURE));
  lookups_.bad(other_);
  EXPECT_FAILS(aclrtSynchronizeStream(other_), kBadIndex);
  aclrtStreamStatus status = ACL_STREAM_STATUS_RESERVED;
  EXPECT_FAILS(aclrtStreamQuery(other_, &status), kBadIndex);
  EXPECT_FAILS(aclrtSynchronizeEvent(record_on(other_)), kBadIndex);
}

TEST_F(ModelFailureScope, APeekReportsNothing) {
  lookups_.bad(other_);
  let_finish(other_, one_);
  int32_t has_ended = 0;
  int32_t failure = 0;
  ASSERT_OK(aclshimPeekAtStream(other_, &has_ended, &failure));
  EXPECT_EQ(has_ended, 1);
  EXPECT_EQ(failure, kBadIndex);
  EXPECT_FAILS(aclrtDestroyStream(other_), kBadIndex, "no wait");
}

TEST_F(ModelFailureScope, EachExecutionHasItsOwnOutcome) {
  const Word index(1);
  aclmdlRI model = capture([&](aclrtStream stream) { lookups_.at(index, stream); });
  aclrtStream third = new_stream();
  const auto execute = [&](int64_t value, aclrtStream stream) {
    MUST(aclrtValueWrite(index.address(), value, 0, stream));
    MUST(aclmdlRIExecuteAsync(model, stream));
    let_finish(stream, index);
  };
  execute(1, stream_);
  execute(99, other_);
  execute(1, third);
  EXPECT_OK(aclrtSynchronizeStream(stream_));
  EXPECT_OK(aclrtSynchronizeStream(third));
  EXPECT_FAILS(aclrtSynchronizeStream(other_), kBadModel, "in a model");
}

TEST_F(ModelFailureScope, AFailureOnTheHostFollowsTheSameRule) {
  const Word go;
  Action nothing = [] {};
  ASSERT_OK(aclrtSubscribeReport(this_thread_, stream_));
  stall(go, stream_);
  aclrtEvent before = record_on(stream_);
  ASSERT_OK(aclrtLaunchCallback(perform, &nothing, ACL_CALLBACK_BLOCK, stream_));
  aclrtEvent after = record_on(stream_);
  ASSERT_OK(aclrtStreamWaitEvent(other_, after));
  ASSERT_OK(aclrtUnSubscribeReport(this_thread_, stream_));
  go.set(1);
  EXPECT_FAILS(aclrtSynchronizeStream(other_), ACL_ERROR_RT_STREAM_NO_CB_REG);
  EXPECT_FAILS(aclrtSynchronizeEvent(after), ACL_ERROR_RT_STREAM_NO_CB_REG);
  EXPECT_OK(aclrtSynchronizeEvent(before));
}

TEST_F(ModelFailureScope, AnExternalEventCarriesOnlyWhatFailedBeforeItsRecord) {
  aclrtEvent event = new_external_event();
  const Word index(99);
  aclmdlRI producer = capture([&](aclrtStream stream) {
    lookups_.at(index, stream);
    MUST(aclrtRecordEvent(event, stream));
  });
  const StreamWork consume = [&](aclrtStream stream) {
    MUST(aclrtStreamWaitEvent(stream, event));
    MUST(aclrtResetEvent(event, stream));
  };

  consume(other_);
  ASSERT_OK(aclmdlRIExecuteAsync(producer, stream_));
  EXPECT_FAILS(aclrtSynchronizeStream(other_), kBadModel);
  EXPECT_FAILS(aclrtSynchronizeStream(stream_), kBadModel);

  ASSERT_OK(aclmdlRIExecuteAsync(capture(consume), other_));
  lookups_.bad(stream_);
  ASSERT_OK(aclrtRecordEvent(event, stream_));
  EXPECT_FAILS(aclrtSynchronizeStream(other_), kBadIndex);
  EXPECT_FAILS(aclrtSynchronizeStream(stream_), kBadIndex);

  consume(other_);
  ASSERT_OK(aclrtRecordEvent(event, stream_));
  lookups_.bad(stream_);
  EXPECT_OK(aclrtSynchronizeStream(other_));
  EXPECT_FAILS(aclrtSynchronizeStream(stream_), kBadIndex);
}

TEST_F(ModelFailureScope, AModelsExternalRecordIsNotBlamedForItsLaterWork) {
  aclrtEvent event = new_external_event();
  aclmdlRI producer = capture([&](aclrtStream stream) {
    lookups_.good(stream);
    MUST(aclrtRecordEvent(event, stream));
    lookups_.bad(stream);
  });
  ASSERT_OK(aclmdlRIExecuteAsync(producer, stream_));
  EXPECT_FAILS(aclrtSynchronizeStream(stream_), kBadModel);
  ASSERT_OK(aclrtStreamWaitEvent(other_, event));
  EXPECT_OK(aclrtSynchronizeStream(other_));
}

TEST_F(ModelFailureScope, ALateExternalWaitStillCoversTheRecordBeforeIt) {
  aclrtEvent event = new_external_event();
  const Word go;
  stall(go, other_);
  lookups_.bad(stream_);
  ASSERT_OK(aclrtRecordEvent(event, stream_));
  ASSERT_OK(aclrtStreamWaitEvent(other_, event));
  EXPECT_FAILS(aclrtSynchronizeStream(stream_), kBadIndex);
  lookups_.good(stream_);
  ASSERT_OK(aclrtRecordEvent(event, stream_));
  synchronize();
  go.set(1);
  EXPECT_FAILS(aclrtSynchronizeStream(other_), kBadIndex);
  ASSERT_OK(aclrtStreamWaitEvent(other_, event));
  EXPECT_OK(aclrtSynchronizeStream(other_));
}

TEST_F(ModelFailureScope, ALongRunOfFailuresBlamesNoGoodRequest) {
  for (int request = 0; request < 600; ++request) {
    const bool is_bad = request % 2 == 0;
    is_bad ? lookups_.bad(stream_) : lookups_.good(stream_);
    ASSERT_EQ(aclrtSynchronizeStream(stream_), is_bad ? kBadIndex : ACL_SUCCESS) << request;
  }
}

TEST_F(ModelFailureScope, DestroyingAStreamReportsWhatNoWaitHas) {
  lookups_.bad(other_);
  let_finish(other_, one_);
  const std::string said =
      stderr_of([&] { EXPECT_FAILS(aclrtDestroyStream(other_), kBadIndex, "no wait"); });
  EXPECT_TRUE(contains(said, {"acl-shim: work of stream", "out of range"}));
  EXPECT_FAILS(aclrtSynchronizeStream(other_), ACL_ERROR_RT_INVALID_HANDLE);
  EXPECT_OK(aclrtSynchronizeDevice());

  lookups_.bad(stream_);
  EXPECT_FAILS(aclrtSynchronizeEvent(record_on(stream_)), kBadIndex);
  EXPECT_EQ(stderr_of([&] { EXPECT_OK(aclrtDestroyStream(stream_)); }), "");
}

TEST_F(ModelFailureScope, WorkThatFailsAfterItsStreamHasGoneIsLeftToTheDevice) {
  const Word go;
  stall(go, other_);
  lookups_.bad(other_);
  ASSERT_OK(aclrtDestroyStream(other_));
  go.set(1);
  on_new_thread([] {
    MUST(aclrtSetDevice(0));
    EXPECT_FAILS(aclrtSynchronizeDevice(), kBadIndex);
  });
  EXPECT_FAILS(aclrtSynchronizeDevice(), kBadIndex);
  EXPECT_OK(aclrtSynchronizeDevice());
}

TEST_F(ModelFailureScope, AnAbortKeepsAFailureThatNobodyHasHeardOf) {
  lookups_.bad(stream_);
  let_finish(stream_, one_);
  ASSERT_OK(aclrtStreamAbort(stream_));
  EXPECT_FAILS(aclrtSynchronizeStream(stream_), kBadIndex);
}

// These calls may destroy all memory, so the fixture holds none.
class ModelDiscard : public AclTest {
 protected:
  static void queue_bad_index(aclrtStream stream) {
    void* words = nullptr;
    MUST(aclrtMalloc(&words, 16, ACL_MEM_MALLOC_HUGE_FIRST));
    write_device<int64_t>(words, 99);
    const Tensor first(words, ACL_INT64, {1});
    MUST(run_operator(aclnnIndexSelectGetWorkspaceSize, aclnnIndexSelect, stream, first, int64_t{0},
                      first, Tensor(words, ACL_INT64, {1}, {1}, 1)));
  }

  static void expect_reported_by(const std::function<aclError()>& call) {
    EXPECT_TRUE(contains(stderr_of([&] { EXPECT_EQ(call(), kBadIndex); }), {"out of range"}));
  }
};

TEST_F(ModelDiscard, ByAReset) {
  for (aclrtStream stream : {stream_, aclrtStream{}}) {
    queue_bad_index(stream);
    expect_reported_by([] { return aclrtResetDevice(0); });
    ASSERT_OK(aclrtSetDevice(0));
    EXPECT_OK(aclrtSynchronizeDevice());
  }
}

TEST_F(ModelDiscard, ByAForcedReset) {
  queue_bad_index(stream_);
  expect_reported_by([] { return aclrtResetDeviceForce(0); });
}

TEST_F(ModelDiscard, ByFinalising) {
  queue_bad_index(stream_);
  expect_reported_by(aclFinalize);
  EXPECT_FAILS(aclFinalize(), ACL_ERROR_REPEAT_FINALIZE);
  ASSERT_OK(aclInit(nullptr));
}

TEST_F(ModelDiscard, FinalisingWaitsForAStallThatRunningWorkWillEnd) {
  aclrtEvent ready = nullptr;
  ASSERT_OK(aclrtCreateEventWithFlag(&ready, ACL_EVENT_EXTERNAL));
  aclrtStream consumer = new_stream();
  int saved = 0;
  Action work = [] { std::this_thread::sleep_for(std::chrono::milliseconds(1300)); };
  Action save = [&] { ++saved; };
  Action save_later = [&] {
    MUST(aclrtSetDevice(0));
    EXPECT_OK(aclrtLaunchHostFunc(stream_, perform, &save));
  };
  ASSERT_OK(aclrtLaunchHostFunc(stream_, perform, &work));
  ASSERT_OK(aclrtRecordEvent(ready, stream_));
  ASSERT_OK(aclrtStreamWaitEvent(consumer, ready));
  ASSERT_OK(aclrtLaunchHostFunc(consumer, perform, &save));
  ASSERT_OK(aclrtLaunchHostFunc(consumer, perform, &save_later));
  EXPECT_OK(aclFinalize());
  EXPECT_EQ(saved, 2);
  ASSERT_OK(aclInit(nullptr));
}

TEST_F(ModelDiscard, FinalisingSaysThatItDroppedWorkAndRunsNothingThatDependsOnIt) {
  aclrtEvent never = nullptr;
  ASSERT_OK(aclrtCreateEventWithFlag(&never, ACL_EVENT_EXTERNAL));
  aclrtStream follower = new_stream();
  bool saved = false;
  Action save = [&] { saved = true; };
  ASSERT_OK(aclrtStreamWaitEvent(stream_, never));
  order(stream_, follower);
  ASSERT_OK(aclrtLaunchHostFunc(follower, perform, &save));
  const std::string said =
      stderr_of([] { EXPECT_FAILS(aclFinalize(), ACL_ERROR_RT_STREAM_ABORT, "dropped"); });
  EXPECT_TRUE(contains(said, {"dropped"}));
  EXPECT_FALSE(saved);
  ASSERT_OK(aclInit(nullptr));
}

}  // namespace
}  // namespace acl_test
