#include "tests/runtime/streams/stream_test.h"

namespace acl_test {
namespace {

using ModelValue = StreamTest;

TEST_F(ModelValue, AWriteStoresAllItsBitsInStreamOrder) {
  ASSERT_OK(aclrtValueWrite(digits_.address(), 0x100000002, 0, stream_));
  digits_.append(3, stream_);
  synchronize();
  EXPECT_EQ(digits_.get(), 42949672983);
}

TEST_F(ModelValue, EachTestHoldsTheStreamUntilItIsMet) {
  struct Case {
    uint32_t test;
    uint64_t value;
    uint64_t unmet;
    uint64_t met;
  };
  constexpr uint64_t kHigh = uint64_t{1} << 40;
  aclrtStream writer = new_stream();
  for (const Case each : {Case{ACL_STREAM_WAIT_VALUE_GEQ, kHigh, kHigh - 1, kHigh},
                          Case{ACL_STREAM_WAIT_VALUE_GEQ, 5, 4, UINT64_MAX},
                          Case{ACL_STREAM_WAIT_VALUE_EQ, 5, kHigh + 5, 5},
                          Case{ACL_STREAM_WAIT_VALUE_AND, kHigh + 1, 6, kHigh},
                          Case{ACL_STREAM_WAIT_VALUE_NOR, ~kHigh, kHigh, 1}}) {
    SCOPED_TRACE(each.test);
    const Word word(static_cast<int64_t>(each.unmet));
    ASSERT_OK(aclrtValueWait(word.address(), each.value, each.test, stream_));
    digits_.append(2, stream_);
    EXPECT_TRUE(stays_busy(stream_));
    digits_.append(1, writer);
    ASSERT_OK(aclrtValueWrite(word.address(), each.met, 0, writer));
    ASSERT_OK(aclrtSynchronizeDevice());
    EXPECT_EQ(digits_.take(), 12);
  }
}

TEST_F(ModelValue, RefusesWhatIsNotAnAlignedDeviceWord) {
  const DeviceBuffer memory(16);
  uint64_t on_host = 0;
  for (const auto call : {aclrtValueWait, aclrtValueWrite}) {
    EXPECT_FAILS(call(nullptr, 1, 0, stream_), ACL_ERROR_INVALID_PARAM, "devAddr");
    EXPECT_FAILS(call(&on_host, 1, 0, stream_), kInvalid, "devAddr");
    EXPECT_FAILS(call(memory.data<char>() + 4, 1, 0, stream_), kInvalid, "aligned");
    EXPECT_FAILS(call(memory.data(), 1, 4, stream_), kInvalid, "flag is 4");
  }
  synchronize();
  EXPECT_TRUE(memory.untouched());
}

TEST_F(ModelValue, OneBranchOfAModelCanWaitForAnother) {
  const Word word;
  aclrtStream side = new_stream();
  aclmdlRI model = capture([&](aclrtStream stream) {
    order(stream, side);
    stall(word, stream);
    digits_.append(2, stream);
    MUST(aclrtValueWrite(word.address(), 0, 0, stream));
    digits_.append(1, side);
    MUST(aclrtValueWrite(word.address(), 1, 0, side));
    order(side, stream);
  });
  EXPECT_EQ(run(model), 12);
  EXPECT_EQ(run(model), 12);
}

TEST_F(ModelValue, AnExternalEventLetsAModelWaitForLiveWork) {
  aclrtEvent event = new_external_event();
  aclrtStream other = new_stream();
  aclmdlRI model = capture([&](aclrtStream stream) {
    MUST(aclrtStreamWaitEvent(stream, event));
    MUST(aclrtResetEvent(event, stream));
    digits_.append(2, stream);
  });
  for (int round = 0; round < 2; ++round) {
    ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
    EXPECT_TRUE(stays_busy(stream_));
    digits_.append(1, other);
    ASSERT_OK(aclrtRecordEvent(event, other));
    ASSERT_OK(aclrtSynchronizeEvent(event));
    synchronize();
    EXPECT_EQ(digits_.take(), 12);
  }
}

TEST_F(ModelValue, AnExternalEventLetsLiveWorkWaitForAModelAndMayBeDestroyedMeanwhile) {
  aclrtEvent event = new_external_event();
  aclmdlRI model = capture([&](aclrtStream stream) {
    digits_.append(1, stream);
    MUST(aclrtRecordEvent(event, stream));
  });
  aclrtStream other = new_stream();
  ASSERT_OK(aclrtStreamWaitEvent(other, event));
  digits_.append(2, other);
  ASSERT_OK(aclrtDestroyEvent(event));
  EXPECT_TRUE(stays_busy(other));
  ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
  ASSERT_OK(aclrtSynchronizeDevice());
  EXPECT_EQ(digits_.get(), 12);
}

TEST_F(ModelValue, AnAllocationThatFailsDoesNotWaitForAStalledStream) {
  const Word word;
  stall(word, stream_);
  void* memory = nullptr;
  ASSERT_OK(aclrtMalloc(&memory, 64, ACL_MEM_MALLOC_HUGE_FIRST));
  ASSERT_OK(aclrtFree(memory));
  EXPECT_FAILS(aclrtMalloc(&memory, size_t{1} << 46, ACL_MEM_MALLOC_HUGE_FIRST),
               ACL_ERROR_RT_MEMORY_ALLOCATION);
  word.set(1);
  synchronize();
}

}  // namespace
}  // namespace acl_test
