#include "tests/support/fixture.h"
#include "tests/support/gate.h"
#include "tests/support/integers.h"

namespace acl_test {
namespace {

class Event : public AclTest {
 protected:
  static aclrtEvent with_flag(uint32_t flag) {
    aclrtEvent event = nullptr;
    MUST(aclrtCreateEventWithFlag(&event, flag));
    return event;
  }

  aclrtEvent event_ = new_event();
  aclrtStream other_ = new_stream();
  Digits digits_;
};

TEST_F(Event, OrdersAChainOfStreams) {
  const Gate gate(stream_);
  aclrtStream previous = stream_;
  for (int digit = 1; digit <= 9; ++digit) {
    aclrtStream next = digit == 5 ? nullptr : new_stream();
    ASSERT_OK(aclrtRecordEvent(event_, previous));
    ASSERT_OK(aclrtStreamWaitEvent(next, event_));
    digits_.append(digit, next);
    previous = next;
  }
  EXPECT_FALSE(is_idle(previous));
  EXPECT_EQ(digits_.get(), 0);
  gate.open();
  ASSERT_OK(aclrtSynchronizeStream(previous));
  EXPECT_EQ(digits_.get(), 123456789);
}

TEST_F(Event, HoldsBackEveryStreamThatWaits) {
  const std::vector<Digits> results(3);
  const Gate gate(stream_);
  ASSERT_OK(aclrtRecordEvent(event_, stream_));
  for (const Digits& result : results) {
    aclrtStream waiter = new_stream();
    ASSERT_OK(aclrtStreamWaitEvent(waiter, event_));
    result.append(1, waiter);
    EXPECT_FALSE(is_idle(waiter));
  }
}

TEST_F(Event, WaitIgnoresALaterRecord) {
  digits_.append(1, stream_);
  ASSERT_OK(aclrtRecordEvent(event_, stream_));
  ASSERT_OK(aclrtStreamWaitEvent(other_, event_));
  const Gate gate(stream_);
  ASSERT_OK(aclrtRecordEvent(event_, stream_));
  digits_.append(2, other_);
  ASSERT_OK(aclrtSynchronizeStream(other_));
  EXPECT_EQ(digits_.get(), 12);
  EXPECT_FALSE(is_complete(event_));
}

TEST_F(Event, WaitOutlastsALaterRecordAndTheEventItself) {
  const Gate gate(stream_);
  digits_.append(1, stream_);
  ASSERT_OK(aclrtRecordEvent(event_, stream_));
  ASSERT_OK(aclrtStreamWaitEvent(other_, event_));
  digits_.append(2, other_);
  ASSERT_OK(aclrtRecordEvent(event_, new_stream()));
  ASSERT_OK(aclrtSynchronizeEvent(event_));
  ASSERT_OK(aclrtDestroyEvent(event_));
  EXPECT_FALSE(is_idle(other_));
  gate.open();
  ASSERT_OK(aclrtSynchronizeStream(other_));
  EXPECT_EQ(digits_.get(), 12);
}

TEST_F(Event, WithNoRecordOrAfterAResetIsComplete) {
  const auto expect_complete = [&] {
    EXPECT_TRUE(is_complete(event_));
    EXPECT_OK(aclrtSynchronizeEvent(event_));
    EXPECT_OK(aclrtStreamWaitEvent(other_, event_));
    EXPECT_OK(aclrtSynchronizeStream(other_));
  };
  expect_complete();
  ASSERT_OK(aclrtRecordEvent(event_, stream_));
  ASSERT_OK(aclrtResetEvent(event_, stream_));
  synchronize();
  expect_complete();
}

TEST_F(Event, AnswersBothQueriesInTheirOwnTerms) {
  const Gate gate(stream_);
  digits_.append(8, stream_);
  ASSERT_OK(aclrtRecordEvent(event_, stream_));
  aclrtEventStatus status = ACL_EVENT_STATUS_RESERVED;
  ASSERT_OK(aclrtQueryEvent(event_, &status));
  EXPECT_EQ(status, ACL_EVENT_STATUS_NOT_READY);
  EXPECT_FALSE(is_complete(event_));
  gate.open();
  ASSERT_OK(aclrtSynchronizeEvent(event_));
  EXPECT_EQ(digits_.get(), 8);
  ASSERT_OK(aclrtQueryEvent(event_, &status));
  EXPECT_EQ(status, ACL_EVENT_STATUS_COMPLETE);
  EXPECT_TRUE(is_complete(event_));
}

TEST_F(Event, IsTimedOnlyOnceItIsReached) {
  aclrtEvent end = with_flag(ACL_EVENT_TIME_LINE);
  float ms = -1;
  ASSERT_OK(aclrtRecordEvent(event_, stream_));
  synchronize();
  EXPECT_FAILS(aclrtEventElapsedTime(&ms, event_, end), ACL_ERROR_RT_EVENT_TIMESTAMP_INVALID);
  const Gate gate(stream_);
  ASSERT_OK(aclrtRecordEvent(end, stream_));
  EXPECT_FAILS(aclrtEventElapsedTime(&ms, event_, end), ACL_ERROR_RT_EVENT_NOT_COMPLETE);
  EXPECT_EQ(ms, -1);
  gate.open();
  synchronize();
  ASSERT_OK(aclrtEventElapsedTime(&ms, event_, end));
  EXPECT_GE(ms, 0);
  ASSERT_OK(aclrtEventElapsedTime(&ms, end, end));
  EXPECT_EQ(ms, 0);
}

TEST_F(Event, WithoutTheTimeLineFlagHoldsNoTime) {
  aclrtEvent untimed = with_flag(ACL_EVENT_SYNC);
  ASSERT_OK(aclrtRecordEvent(event_, stream_));
  ASSERT_OK(aclrtRecordEvent(untimed, stream_));
  synchronize();
  float ms = 0;
  EXPECT_FAILS(aclrtEventElapsedTime(&ms, event_, untimed), ACL_ERROR_RT_EVENT_TIMESTAMP_INVALID);
}

TEST_F(Event, TakesTheFlagsThatFrameworksPass) {
  for (const auto create : {aclrtCreateEventWithFlag, aclrtCreateEventExWithFlag}) {
    aclrtEvent event = nullptr;
    EXPECT_FAILS(create(&event, ACL_EVENT_IPC), ACL_ERROR_RT_FEATURE_NOT_SUPPORT);
    EXPECT_FAILS(create(&event, 0x80000000), ACL_ERROR_RT_PARAM_INVALID, "flag");
    EXPECT_EQ(event, nullptr);
    for (const uint32_t flag : {ACL_EVENT_SYNC, ACL_EVENT_CAPTURE_STREAM_PROGRESS, 0xeU}) {
      ASSERT_OK(create(&event, flag));
      digits_.append(3, stream_);
      ASSERT_OK(aclrtRecordEvent(event, stream_));
      ASSERT_OK(aclrtSynchronizeEvent(event));
      EXPECT_EQ(digits_.take(), 3);
    }
  }
}

}  // namespace
}  // namespace acl_test
