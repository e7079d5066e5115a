// Calls that wait, or give up waiting, while the host is holding work back.
#include <array>
#include <atomic>
#include <barrier>
#include <chrono>
#include <future>
#include <thread>

#include "tests/runtime/memory/memory_test.h"
#include "tests/runtime/streams/stream_test.h"

namespace acl_test {
namespace {

using ModelStall = StreamTest;

alignas(4096) std::array<std::array<int64_t, 512>, 2> pages;

// A host function that runs until it is let go.
struct LongCall {
  void launch(aclrtStream stream) {
    MUST(aclrtLaunchHostFunc(stream, perform, &action));
    has_begun.wait(false);
  }

  std::atomic<bool> has_begun = false;
  std::promise<void> may_end;
  Action action = [this] {
    has_begun = true;
    has_begun.notify_all();
    may_end.get_future().wait();
  };
};

TEST_F(ModelStall, CallsThatWaitInPassingLeaveAFailureForTheSynchronise) {
  aclmdlRI model = failing_model();
  ASSERT_OK(aclrtHostRegisterV2(&pages[0], sizeof pages[0], ACL_HOST_REG_PINNED));
  ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
  ASSERT_OK(aclrtHostUnregister(&pages[0]));
  std::thread([] {
    EXPECT_OK(aclrtSetDevice(0));
    EXPECT_OK(aclrtResetDevice(0));
  }).join();
  EXPECT_FAILS(aclrtSynchronizeStream(stream_), ACL_ERROR_RT_MODEL_EXECUTE);
}

TEST_F(ModelStall, AnAbortedStreamIsBusyUntilItsRunningCallbackReturns) {
  LongCall call;
  call.launch(stream_);
  ASSERT_OK(aclrtStreamAbort(stream_));
  EXPECT_TRUE(stays_busy(stream_));
  call.may_end.set_value();
  EXPECT_OK(aclrtSynchronizeStream(stream_));
}

TEST_F(ModelStall, AStallThatHasPassedCostsAForcedDestroyNoWork) {
  aclrtStream doomed = new_stream();
  LongCall call;
  stall(one_, doomed);
  call.launch(doomed);
  digits_.append(3, doomed);
  ASSERT_OK(aclrtDestroyStreamForce(doomed));
  call.may_end.set_value();
  ASSERT_OK(aclrtSynchronizeDevice());
  EXPECT_EQ(digits_.get(), 3);
}

TEST_F(ModelStall, AResetGivesUpOnAStreamThatNobodyCanFeed) {
  aclrtStream doomed = new_stream();
  aclrtEvent event = new_external_event();
  ASSERT_OK(aclrtStreamWaitEvent(doomed, event));
  digits_.append(3, doomed);
  ASSERT_OK(aclrtDestroyEvent(event));
  ASSERT_OK(aclrtDestroyStream(doomed));
  EXPECT_FAILS(aclrtResetDevice(0), ACL_ERROR_RT_STREAM_ABORT, "dropped");
  ASSERT_OK(aclrtSetDevice(0));
  EXPECT_EQ(digits_.get(), 0);
}

TEST_F(ModelStall, MappingAgainAndUnregisteringDoNotWaitForAStall) {
  const Word go;
  aclrtStream follower = new_stream();
  uint8_t* base = reserve(kGranule);
  map_new(base, kGranule);
  ASSERT_OK(aclrtHostRegisterV2(&pages[0], sizeof pages[0], ACL_HOST_REG_PINNED));
  stall(go, stream_);
  order(stream_, follower);

  ASSERT_OK(aclrtUnmapMem(base));
  map_new(base, kGranule);
  ASSERT_OK(aclrtHostUnregister(&pages[0]));
  write_device<int64_t>(base, 5);
  digits_.append_word(base, follower);
  go.set(1);
  ASSERT_OK(aclrtSynchronizeDevice());
  EXPECT_EQ(digits_.get(), 5);
}

TEST_F(ModelStall, UnregisteringWaitsForHeldWorkThatUsesTheMemory) {
  const Word go;
  pages[0][0] = 0;
  ASSERT_OK(aclrtHostRegisterV2(&pages[0], sizeof pages[0], ACL_HOST_REG_PINNED));
  stall(go, stream_);
  copy_word(&pages[0], one_.address(), ACL_MEMCPY_DEVICE_TO_HOST, stream_);
  auto unregistered = std::async(std::launch::async, aclrtHostUnregister, &pages[0]);
  EXPECT_EQ(unregistered.wait_for(std::chrono::milliseconds(20)), std::future_status::timeout);
  go.set(1);
  EXPECT_EQ(unregistered.get(), ACL_SUCCESS);
  EXPECT_EQ(pages[0][0], 1);
}

TEST_F(ModelStall, TwoHostFunctionsUnregisterWhatTheirStreamsHaveCopied) {
  std::barrier both_running(2);
  std::array<Action, 2> clean_ups;
  for (size_t i = 0; i < pages.size(); ++i) {
    aclrtStream stream = new_stream();
    clean_ups[i] = [&, i] {
      both_running.arrive_and_wait();
      EXPECT_OK(aclrtHostUnregister(&pages[i]));
      EXPECT_EQ(pages[i][0], 1);
    };
    pages[i][0] = 0;
    ASSERT_OK(aclrtHostRegisterV2(&pages[i], sizeof pages[i], ACL_HOST_REG_PINNED));
    copy_word(&pages[i], one_.address(), ACL_MEMCPY_DEVICE_TO_HOST, stream);
    ASSERT_OK(aclrtLaunchHostFunc(stream, perform, &clean_ups[i]));
  }
  EXPECT_OK(aclrtSynchronizeDevice());
}

TEST_F(ModelStall, ACallbackCannotWaitForALaterEventOfItsStream) {
  const Word go;
  aclrtEvent later = new_event();
  Action wait = [&] { EXPECT_FAILS(aclrtSynchronizeEvent(later), kInvalid, "callback"); };
  stall(go, stream_);
  ASSERT_OK(aclrtLaunchHostFunc(stream_, perform, &wait));
  ASSERT_OK(aclrtRecordEvent(later, stream_));
  go.set(1);
  synchronize();
}

TEST_F(ModelStall, AQueuedResetDoesNotCompleteARecordEarly) {
  const Word go;
  aclrtStream other = new_stream();
  aclrtEvent event = new_event();
  stall(go, stream_);
  ASSERT_OK(aclrtRecordEvent(event, stream_));
  ASSERT_OK(aclrtStreamWaitEvent(other, event));
  ASSERT_OK(aclrtResetEvent(event, other));
  EXPECT_FALSE(is_complete(event));
  go.set(1);
  EXPECT_OK(aclrtSynchronizeEvent(event));
}

}  // namespace
}  // namespace acl_test
