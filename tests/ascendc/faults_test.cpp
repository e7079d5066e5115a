#include <cstdint>
#include <utility>

#include "tests/ascendc/kernels.h"
#include "tests/support/buffers.h"
#include "tests/support/fixture.h"
#include "tests/support/models.h"

namespace acl_test {
namespace {

constexpr const char* kCulprit = "misbehave<int> failed in block 2: ";

class KernelFaults : public AclTest {
 protected:
  // With its padding, that is 72 words.
  KernelFaults() {
    MUST(aclrtMalloc(&memory_, 256, ACL_MEM_MALLOC_HUGE_FIRST));
    write_device(memory_, 0);
  }

  void* memory_ = nullptr;
};

TEST_F(KernelFaults, EndTheBlockAndNameTheKernelAtTheNextSynchronise) {
  const std::pair<Misdeed, const char*> cases[] = {
      {Misdeed::kLongVectorCall, "a vector call ran 4 bytes past the end of a local buffer"},
      {Misdeed::kLongCopyIn, "a copy ran 32 bytes past"},
      {Misdeed::kLongCopyOut, "a copy ran 64 bytes past"},
      {Misdeed::kFarElement, "an access to an element ran 8 bytes past"},
      {Misdeed::kNegativeCount, "a count is negative"},
      {Misdeed::kMisaligned, "starts 4 bytes into a block"},
      {Misdeed::kTooMuchMemory, "InitBuffer asked for 128 bytes more"},
      {Misdeed::kNoBuffers, "expected 1 to 64 buffers"},
      {Misdeed::kNeverInitialised, "none of the queue's 0 buffers"},
      {Misdeed::kAllocatesThird, "none of the queue's 2 buffers"},
      {Misdeed::kQueuesTooMany, "full, at its depth of 1"},
      {Misdeed::kTakesFromEmpty, "DeQue found the queue empty"},
      {Misdeed::kFreesTwice, "FreeTensor was given"},
      {Misdeed::kFreesQueued, "FreeTensor was given"},
      {Misdeed::kQueuesForeign, "FreeTensor was given"},
      {Misdeed::kFarGlobalElement, "4 bytes past the end of its allocation"},
      {Misdeed::kFarGlobalCopy, "32 bytes past the end of its allocation"},
      {Misdeed::kFarOffset, "an offset of Gather"},
      {Misdeed::kBadPattern, "GatherMask's pattern"},
      {Misdeed::kTooManyRepeats, "a vector call ran"},
      {Misdeed::kShortPrintf, "printf has too few arguments"},
      {Misdeed::kTraps, "it called Trap"}};
  for (const auto& [misdeed, text] : cases) {
    launch_misbehave(misdeed, memory_, stream_);
    EXPECT_FAILS(aclrtSynchronizeStream(stream_), ACL_ERROR_RT_VECTOR_CORE_EXCEPTION, kCulprit,
                 text);
    EXPECT_EQ(read_device<int32_t>(memory_), 0) << text;
  }
  launch_misbehave(Misdeed::kNone, memory_, stream_);
  synchronize();
  EXPECT_EQ(read_device<int32_t>(memory_), 1);
}

TEST_F(KernelFaults, MemoryThatIsNotTheDevicesIsNotTouched) {
  int32_t on_host = 0;
  MUST(aclrtFree(memory_));
  for (void* memory : {static_cast<void*>(&on_host), memory_, static_cast<void*>(nullptr)}) {
    launch_misbehave(Misdeed::kNone, memory, stream_);
    EXPECT_FAILS(aclrtSynchronizeStream(stream_), ACL_ERROR_RT_VECTOR_CORE_EXCEPTION, kCulprit,
                 "is not device memory");
  }
  EXPECT_EQ(on_host, 0);
}

TEST_F(KernelFaults, InsideAModelHaveItsCode) {
  aclmdlRI model =
      capture([&](aclrtStream stream) { launch_misbehave(Misdeed::kTraps, memory_, stream); });
  MUST(aclmdlRIExecuteAsync(model, stream_));
  EXPECT_FAILS(aclrtSynchronizeStream(stream_), ACL_ERROR_RT_MODEL_EXECUTE, kCulprit, "Trap");
}

TEST_F(KernelFaults, ReachAnEventToo) {
  aclrtEvent event = new_event();
  launch_misbehave(Misdeed::kTraps, memory_, stream_);
  MUST(aclrtRecordEvent(event, stream_));
  EXPECT_FAILS(aclrtSynchronizeEvent(event), ACL_ERROR_RT_VECTOR_CORE_EXCEPTION, kCulprit);
  EXPECT_FAILS(aclrtSynchronizeStream(stream_), ACL_ERROR_RT_VECTOR_CORE_EXCEPTION, kCulprit);
}

}  // namespace
}  // namespace acl_test
