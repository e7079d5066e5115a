#include <functional>

#include "tests/support/fixture.h"
#include "tests/support/gate.h"
#include "tests/support/integers.h"

namespace acl_test {
namespace {

constexpr auto kPolicy = ACL_MEM_MALLOC_HUGE_FIRST;

using Memory = AclTest;

TEST_F(Memory, IsRoundedAndPadded) {
  struct Case {
    decltype(&aclrtMalloc) allocate;
    size_t asked;
    size_t usable;
  };
  for (const auto& [allocate, asked, usable] :
       {Case{aclrtMalloc, 1, 64}, Case{aclrtMalloc, 32, 64}, Case{aclrtMalloc, 33, 96},
        Case{aclrtMallocAlign32, 1, 32}, Case{aclrtMallocAlign32, 32, 32},
        Case{aclrtMallocAlign32, 33, 64}}) {
    SCOPED_TRACE(asked);
    void* memory = nullptr;
    ASSERT_OK(allocate(&memory, asked, kPolicy));
    EXPECT_EQ(reinterpret_cast<uintptr_t>(memory) % 32, 0);
    EXPECT_OK(aclrtMemset(memory, usable, 1, usable));
    EXPECT_FAILS(aclrtMemset(memory, usable + 1, 2, usable + 1), kInvalid);
    EXPECT_EQ(read_device<uint8_t>(static_cast<uint8_t*>(memory) + usable - 1), 1);
    EXPECT_OK(aclrtFree(memory));
  }
}

TEST_F(Memory, TakesEveryKnownPolicy) {
  for (const auto allocate : {aclrtMalloc, aclrtMallocAlign32, aclrtMallocCached}) {
    void* memory = nullptr;
    EXPECT_FAILS(allocate(&memory, 8, static_cast<aclrtMemMallocPolicy>(99)),
                 ACL_ERROR_RT_INVALID_MALLOC_TYPE, "policy");
    EXPECT_EQ(memory, nullptr);
    for (const int policy : {0, 1, 2, 3, 4, 5, 6, 7, 0x100, 0x1002}) {
      ASSERT_OK(allocate(&memory, 8, static_cast<aclrtMemMallocPolicy>(policy))) << policy;
      write_device(memory, policy);
      EXPECT_EQ(read_device<int>(memory), policy);
      EXPECT_OK(aclrtFree(memory));
    }
  }
}

TEST_F(Memory, RefusesASizeOfZeroOrOneThatCannotBeMet) {
  void* memory = nullptr;
  EXPECT_FAILS(aclrtMalloc(&memory, 0, kPolicy), kInvalid, "size");
  EXPECT_FAILS(aclrtMallocAlign32(&memory, 0, kPolicy), kInvalid, "size");
  EXPECT_FAILS(aclrtMallocHost(&memory, 0), kInvalid, "size");
  // The last two would wrap around to a small size if they were padded.
  for (const auto& [size, code] : {std::pair{size_t{1} << 60, ACL_ERROR_RT_MEMORY_ALLOCATION},
                                   {SIZE_MAX - 10, kInvalid},
                                   {SIZE_MAX, kInvalid}}) {
    EXPECT_FAILS(aclrtMalloc(&memory, size, kPolicy), code) << size;
    EXPECT_FAILS(aclrtMallocAlign32(&memory, size, kPolicy), code) << size;
    EXPECT_FAILS(aclrtMallocHost(&memory, size), code) << size;
  }
  EXPECT_FAILS(aclrtMalloc(&memory, SIZE_MAX - 40, kPolicy), kInvalid, "size");
  EXPECT_EQ(memory, nullptr);
  const Digits digits;
  digits.append(1, stream_);
  synchronize();
  EXPECT_EQ(digits.get(), 1);
}

TEST_F(Memory, ReportsWhatIsFree) {
  size_t free = 0;
  size_t total = 0;
  ASSERT_OK(aclrtGetMemInfo(ACL_HBM_MEM, &free, &total));
  EXPECT_GT(free, 0);
  EXPECT_LE(free, total);
  EXPECT_FAILS(aclrtGetMemInfo(static_cast<aclrtMemAttr>(15), &free, &total), kInvalid, "attr");
}

TEST_F(Memory, IsFreedOnlyFromItsStartAndByItsOwnCall) {
  void* device = nullptr;
  void* pinned = nullptr;
  int local = 0;
  ASSERT_OK(aclrtMalloc(&device, 64, kPolicy));
  ASSERT_OK(aclrtMallocHost(&pinned, 64));
  EXPECT_FAILS(aclrtFree(static_cast<char*>(device) + 32), kInvalid, "devPtr");
  EXPECT_FAILS(aclrtFree(pinned), kInvalid, "devPtr");
  EXPECT_FAILS(aclrtFree(&local), kInvalid, "devPtr");
  EXPECT_FAILS(aclrtFreeHost(static_cast<char*>(pinned) + 32), kInvalid, "hostPtr");
  EXPECT_FAILS(aclrtFreeHost(device), kInvalid, "hostPtr");
  EXPECT_FAILS(aclrtFreeHost(&local), kInvalid, "hostPtr");
  EXPECT_OK(aclrtFree(device));
  EXPECT_OK(aclrtFreeHost(pinned));
  EXPECT_FAILS(aclrtFree(device), kInvalid);
  EXPECT_FAILS(aclrtFreeHost(pinned), kInvalid);
  EXPECT_FAILS(aclrtMemcpy(device, 4, &local, 4, ACL_MEMCPY_HOST_TO_DEVICE), kInvalid, "dst");
}

// Queues a copy of 42 from pinned memory, through device memory, to `result`, and frees both.
void copy_through_freed_memory(const Word& result, aclrtStream stream) {
  void* device = nullptr;
  void* pinned = nullptr;
  MUST(aclrtMalloc(&device, 8, kPolicy));
  MUST(aclrtMallocHost(&pinned, 8));
  *static_cast<int64_t*>(pinned) = 42;
  copy_word(device, pinned, ACL_MEMCPY_HOST_TO_DEVICE, stream);
  copy_word(result.address(), device, ACL_MEMCPY_DEVICE_TO_DEVICE, stream);
  MUST(aclrtFree(device));
  MUST(aclrtFreeHost(pinned));
}

// Gives memory that was released too soon the chance to be handed out again.
void expect_new_memory_stays_intact(const std::function<void()>& run) {
  void* device = nullptr;
  void* pinned = nullptr;
  MUST(aclrtMalloc(&device, 8, kPolicy));
  MUST(aclrtMallocHost(&pinned, 8));
  write_device<int64_t>(device, -1);
  *static_cast<int64_t*>(pinned) = -2;
  run();
  EXPECT_EQ(read_device<int64_t>(device), -1);
}

TEST_F(Memory, FreedWithWorkInFlightLastsUntilThatWorkEnds) {
  const Word result;
  const Gate gate(stream_);
  copy_through_freed_memory(result, stream_);
  expect_new_memory_stays_intact([&] {
    gate.open();
    synchronize();
  });
  EXPECT_EQ(result.get(), 42);
}

TEST_F(Memory, FreedDuringCaptureLastsAsLongAsTheModel) {
  const Word result;
  aclmdlRI model = capture([&](aclrtStream stream) { copy_through_freed_memory(result, stream); });
  ASSERT_OK(aclrtSynchronizeDevice());
  expect_new_memory_stays_intact([&] {
    MUST(aclmdlRIExecuteAsync(model, stream_));
    synchronize();
  });
  EXPECT_EQ(result.get(), 42);
}

TEST_F(Memory, IsReturnedToTheDevice) {
  if (!gpusim::active()) {
    GTEST_SKIP() << "needs the simulated GPU's counters";
  }
  constexpr size_t kBytes = size_t{16} << 20;
  const uint64_t before = gpusim::counters().device_bytes;
  for (int round = 0; round < 20; ++round) {
    void* memory = nullptr;
    ASSERT_OK(aclrtMalloc(&memory, kBytes, kPolicy));
    ASSERT_OK(aclrtMemsetAsync(memory, 8, 0, 8, stream_));
    ASSERT_OK(aclrtFree(memory));
    synchronize();
  }
  EXPECT_LT(gpusim::counters().device_bytes, before + 3 * kBytes);
}

}  // namespace
}  // namespace acl_test
