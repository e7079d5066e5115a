#include <chrono>
#include <thread>

#include "tests/runtime/streams/stream_test.h"

namespace acl_test {
namespace {

using EventStatus = StreamTest;

bool holds_back_a_stream(aclrtEvent event) {
  aclrtEventWaitStatus status = ACL_EVENT_WAIT_STATUS_RESERVED;
  MUST(aclrtQueryEventWaitStatus(event, &status));
  EXPECT_NE(status, ACL_EVENT_WAIT_STATUS_RESERVED);
  return status == ACL_EVENT_WAIT_STATUS_NOT_READY;
}

uint64_t timestamp_of(aclrtEvent event) {
  uint64_t timestamp = 0;
  MUST(aclrtEventGetTimestamp(event, &timestamp));
  return timestamp;
}

TEST_F(EventStatus, TheWaitStatusFollowsTheWaitsAndNotTheLatestRecord) {
  const Word word;
  aclrtEvent event = new_event();
  aclrtStream waiter = new_stream();
  stall(word, stream_);
  ASSERT_OK(aclrtRecordEvent(event, stream_));
  EXPECT_FALSE(holds_back_a_stream(event));
  ASSERT_OK(aclrtStreamWaitEvent(waiter, event));
  ASSERT_OK(aclrtRecordEvent(event, new_stream()));
  ASSERT_OK(aclrtSynchronizeEvent(event));
  EXPECT_TRUE(holds_back_a_stream(event));
  word.set(1);
  ASSERT_OK(aclrtSynchronizeStream(waiter));
  EXPECT_FALSE(holds_back_a_stream(event));
}

TEST_F(EventStatus, TimestampsAreMicrosecondsThatAgreeWithTheElapsedTime) {
  aclrtEvent start = new_event();
  aclrtEvent end = new_event();
  ASSERT_OK(aclrtRecordEvent(start, stream_));
  synchronize();
  const uint64_t first = timestamp_of(start);
  std::this_thread::sleep_for(std::chrono::milliseconds(2));
  digits_.append(1, stream_);
  ASSERT_OK(aclrtRecordEvent(end, stream_));
  synchronize();
  float ms = 0;
  ASSERT_OK(aclrtEventElapsedTime(&ms, start, end));
  // Three distances, each good to half a microsecond on a GPU, and two roundings.
  EXPECT_NEAR(static_cast<double>(timestamp_of(end) - first), 1000.0 * ms, 3);
  EXPECT_GT(timestamp_of(end), first);
  EXPECT_EQ(timestamp_of(start), first);
}

TEST_F(EventStatus, ATimestampNeedsATimedRecordThatHasBeenReached) {
  uint64_t timestamp = 0;
  aclrtEvent event = new_event();
  EXPECT_FAILS(aclrtEventGetTimestamp(event, &timestamp), ACL_ERROR_RT_EVENT_TIMESTAMP_INVALID);
  const Gate gate(stream_);
  ASSERT_OK(aclrtRecordEvent(event, stream_));
  EXPECT_FAILS(aclrtEventGetTimestamp(event, &timestamp), ACL_ERROR_RT_EVENT_NOT_COMPLETE);
}

}  // namespace
}  // namespace acl_test
