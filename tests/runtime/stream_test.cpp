#include <set>

#include "tests/support/fixture.h"
#include "tests/support/gate.h"
#include "tests/support/integers.h"

namespace acl_test {
namespace {

using Stream = AclTest;

TEST_F(Stream, RunsItsWorkInOrder) {
  const Digits digits;
  for (aclrtStream stream : {stream_, aclrtStream{}, new_persistent_stream()}) {
    for (int digit = 1; digit <= 9; ++digit) {
      digits.append(digit, stream);
    }
    ASSERT_OK(aclrtSynchronizeStream(stream));
    EXPECT_EQ(digits.take(), 123456789);
  }
}

TEST_F(Stream, DoesNotHoldBackOtherStreams) {
  const Digits digits;
  aclrtStream other = new_stream();
  const Gate gate(stream_);
  digits.append(3, stream_);
  digits.append(1, other);
  ASSERT_OK(aclrtSynchronizeStream(other));
  digits.append(2, nullptr);
  ASSERT_OK(aclrtSynchronizeStream(nullptr));
  gate.open();
  synchronize();
  EXPECT_EQ(digits.get(), 123);
}

TEST_F(Stream, ReportsWorkInFlight) {
  EXPECT_TRUE(is_idle(stream_));
  EXPECT_OK(aclrtSynchronizeStreamWithTimeout(stream_, 0));
  const Gate gate(stream_);
  EXPECT_FALSE(is_idle(stream_));
  EXPECT_FAILS(aclrtSynchronizeStreamWithTimeout(stream_, 0), ACL_ERROR_RT_STREAM_SYNC_TIMEOUT);
  EXPECT_FAILS(aclrtSynchronizeStreamWithTimeout(stream_, 2), ACL_ERROR_RT_STREAM_SYNC_TIMEOUT);
  gate.open();
  EXPECT_OK(aclrtSynchronizeStreamWithTimeout(stream_, INT32_MAX));
  EXPECT_OK(aclrtSynchronizeStreamWithTimeout(stream_, -1));
  EXPECT_TRUE(is_idle(stream_));
}

TEST_F(Stream, IsCompleteOnceItsLastEventIs) {
  const Digits digits;
  aclrtEvent event = new_event();
  for (int round = 0; round < 100; ++round) {
    digits.append(0, stream_);
    MUST(aclrtRecordEvent(event, stream_));
    MUST(aclrtSynchronizeEvent(event));
    ASSERT_TRUE(is_idle(stream_));
  }
}

TEST_F(Stream, FinishesWhenOnlyPolled) {
  const Digits digits;
  digits.append(5, stream_);
  while (!is_idle(stream_)) {
  }
  EXPECT_EQ(digits.get(), 5);
}

TEST_F(Stream, StillRunsItsWorkOnceDestroyed) {
  const Digits digits;
  for (const auto destroy : {aclrtDestroyStream, aclrtDestroyStreamForce}) {
    aclrtStream stream = new_stream();
    const Gate gate(stream);
    digits.append(6, stream);
    ASSERT_OK(destroy(stream));
    EXPECT_EQ(digits.get(), 0);
    gate.open();
    ASSERT_OK(aclrtSynchronizeDevice());
    EXPECT_EQ(digits.take(), 6);
  }
}

TEST_F(Stream, TakesEveryPriorityAndHasAnIdOfItsOwn) {
  const Digits digits;
  std::set<int32_t> ids;
  for (uint32_t priority = 0; priority <= 7; ++priority) {
    aclrtStream stream = nullptr;
    ASSERT_OK(aclrtCreateStreamWithConfig(&stream, priority,
                                          ACL_STREAM_FAST_LAUNCH | ACL_STREAM_FAST_SYNC));
    int32_t id = -1;
    ASSERT_OK(aclrtStreamGetId(stream, &id));
    ids.insert(id);
    digits.append(1, stream);
    ASSERT_OK(aclrtSynchronizeStream(stream));
  }
  EXPECT_EQ(ids.size(), 8);
  EXPECT_EQ(digits.get(), 11111111);
}

TEST_F(Stream, RefusesBadValues) {
  aclrtStream stream = nullptr;
  EXPECT_FAILS(aclrtCreateStreamWithConfig(&stream, 8, 0), kInvalid, "priority", "8");
  EXPECT_FAILS(aclrtCreateStreamWithConfig(&stream, 0, 0x80000000), kInvalid, "flag");
  EXPECT_EQ(stream, nullptr);
  EXPECT_FAILS(aclrtSynchronizeStreamWithTimeout(stream_, -2), kInvalid, "timeout", "-2");
}

}  // namespace
}  // namespace acl_test
