// Memory that is freed, unmapped or unregistered waits for the work that uses it, and for no other.
#include <algorithm>
#include <array>
#include <chrono>
#include <fstream>
#include <iterator>
#include <map>
#include <optional>
#include <random>
#include <thread>
#include <vector>

#include "tests/runtime/memory/memory_test.h"

namespace acl_test {
namespace {

constexpr size_t kLarge = 16 << 20;

void* allocate_bytes(size_t bytes) {
  void* memory = nullptr;
  MUST(aclrtMalloc(&memory, bytes, ACL_MEM_MALLOC_HUGE_FIRST));
  return memory;
}

uint64_t held_bytes() { return usage_of(0).curMemSize; }

// The parameter says whether a loop holds a stream back, or a value wait.
class ModelReclaim : public ModelTest, public testing::WithParamInterface<bool> {
 protected:
  ~ModelReclaim() override {
    unblock();
    EXPECT_OK(aclrtSynchronizeDevice());
  }

  void block(aclrtStream stream) {
    if (GetParam()) {
      gate_.emplace(stream);
    } else {
      MUST(aclrtValueWait(go_.address(), 1, ACL_STREAM_WAIT_VALUE_EQ, stream));
    }
  }

  void unblock() const { gate_ ? gate_->open() : go_.set(1); }

  aclrtStream blocked_ = new_stream();

 private:
  Word go_;
  std::optional<Gate> gate_;
};

INSTANTIATE_TEST_SUITE_P(Behind, ModelReclaim, testing::Bool(),
                         [](const auto& test) { return test.param ? "ALoop" : "AValueWait"; });

TEST_P(ModelReclaim, RequestsReuseTheirMemoryWhileAnotherStreamIsBlocked) {
  block(blocked_);
  const uint64_t before = held_bytes();
  const uint64_t on_gpu = gpusim::counters().device_bytes;
  for (size_t request = 0; request < 40; ++request) {
    void* buffer = allocate_bytes(kLarge - request * 4096);
    ASSERT_OK(aclrtMemsetAsync(buffer, 64, 1, 64, stream_));
    ASSERT_OK(aclrtFree(buffer));
    synchronize();
    ASSERT_EQ(held_bytes(), before);
  }
  EXPECT_LE(gpusim::counters().device_bytes, on_gpu + 2 * kLarge);
  unblock();
  ASSERT_OK(aclrtSynchronizeDevice());
  EXPECT_LE(gpusim::counters().device_bytes, on_gpu);
}

TEST_P(ModelReclaim, OnlyWhatTheBlockedWorkUsesIsKept) {
  void* used_before = allocate_bytes(kLarge);
  void* used_behind = allocate_bytes(8);
  write_device<int64_t>(used_behind, 7);
  aclrtEvent before = new_event();
  ASSERT_OK(aclrtMemsetAsync(used_before, 64, 1, 64, blocked_));
  ASSERT_OK(aclrtRecordEvent(before, blocked_));
  block(blocked_);
  digits_.append_word(used_behind, blocked_);
  const uint64_t with_both = held_bytes();
  ASSERT_OK(aclrtFree(used_before));
  ASSERT_OK(aclrtFree(used_behind));
  ASSERT_OK(aclrtSynchronizeEvent(before));
  EXPECT_EQ(with_both - held_bytes(), kLarge + 32);

  for (int count = 0; count < 50; ++count) {
    write_device<int64_t>(allocate_bytes(8), 9);
  }
  unblock();
  ASSERT_OK(aclrtSynchronizeStream(blocked_));
  EXPECT_EQ(digits_.get(), 7);
}

TEST_P(ModelReclaim, ADestroyedModelLetsGoOfWhatWasFreed) {
  block(blocked_);
  const uint64_t before = held_bytes();
  void* buffer = allocate_bytes(kLarge);
  aclrtStream recorder = new_stream();
  add_conditional(recorder, new_condition(begin_capture(recorder), 1), kIf,
                  {[&](aclrtStream body) { MUST(aclrtMemsetAsync(buffer, 64, 1, 64, body)); }});
  aclmdlRI model = end_capture(recorder);
  ASSERT_OK(aclrtFree(buffer));
  ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
  ASSERT_OK(aclmdlRIDestroy(model));
  synchronize();
  // A worker holds an execution for a moment after it has ended.
  for (int look = 0; look < 10'000 && held_bytes() != before; ++look) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  EXPECT_EQ(held_bytes(), before);
}

TEST_P(ModelReclaim, AnAllocationThatCannotBeMetFailsInsteadOfWaiting) {
  void* buffer = allocate_bytes(kLarge);
  block(blocked_);
  ASSERT_OK(aclrtMemsetAsync(buffer, 64, 1, 64, blocked_));
  ASSERT_OK(aclrtFree(buffer));
  const std::jthread keeps_freeing([this](const std::stop_token& stop) {
    MUST(aclrtSetDevice(0));
    while (!stop.stop_requested()) {
      void* word = allocate_bytes(8);
      EXPECT_OK(aclrtMemsetAsync(word, 8, 1, 8, stream_));
      EXPECT_OK(aclrtFree(word));
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
  });
  EXPECT_FAILS(aclrtMalloc(&buffer, size_t{1} << 46, ACL_MEM_MALLOC_HUGE_FIRST),
               ACL_ERROR_RT_MEMORY_ALLOCATION);
}

TEST_P(ModelReclaim, HostMemoryStaysForTheCallbacksThatWereQueuedBeforeItsFree) {
  struct Reading {
    int64_t* from;
    int64_t seen;
  };
  const auto read = [](void* data) {
    auto& reading = *static_cast<Reading*>(data);
    reading.seen = *reading.from;
  };
  const auto pinned = [](int64_t value) {
    void* memory = nullptr;
    MUST(aclrtMallocHost(&memory, 8));
    return &(*static_cast<int64_t*>(memory) = value);
  };
  block(blocked_);
  Reading live{pinned(7), 0};
  ASSERT_OK(aclrtLaunchHostFunc(blocked_, read, &live));
  Reading in_model{pinned(8), 0};
  aclmdlRI model =
      capture([&](aclrtStream stream) { MUST(aclrtLaunchHostFunc(stream, read, &in_model)); });
  ASSERT_OK(aclmdlRIExecuteAsync(model, blocked_));
  ASSERT_OK(aclrtFreeHost(live.from));
  ASSERT_OK(aclrtFreeHost(in_model.from));
  for (int count = 0; count < 50; ++count) {
    pinned(9);
  }
  unblock();
  ASSERT_OK(aclrtSynchronizeStream(blocked_));
  EXPECT_EQ(live.seen, 7);
  EXPECT_EQ(in_model.seen, 8);
}

TEST_P(ModelReclaim, MappingAgainWaitsForNoOtherWork) {
  uint8_t* base = reserve(kGranule);
  block(blocked_);
  const uint64_t before = held_bytes();
  for (int64_t digit = 1; digit <= 3; ++digit) {
    map_new(base, kGranule);
    write_device(base, digit);
    digits_.append_word(base, stream_);
    ASSERT_OK(aclrtUnmapMem(base));
  }
  synchronize();
  EXPECT_EQ(digits_.get(), 123);
  EXPECT_EQ(held_bytes(), before);
}

TEST_P(ModelReclaim, UnregisteringWaitsForNoOtherWorkAndLeavesTheMemoryUsable) {
  alignas(4096) static std::array<int64_t, 512> page;
  ASSERT_OK(aclrtHostRegisterV2(&page, sizeof page, ACL_HOST_REG_PINNED));
  block(blocked_);
  const Word word;
  for (int64_t round = 1; round <= 3; ++round) {
    page[0] = round;
    copy_word(word.address(), &page, ACL_MEMCPY_HOST_TO_DEVICE, stream_);
    copy_word(&page[1], word.address(), ACL_MEMCPY_DEVICE_TO_HOST, stream_);
    ASSERT_OK(aclrtHostUnregister(&page));
    EXPECT_EQ(page[1], round);
    page[2] = -round;
    copy_word(word.address(), &page[2], ACL_MEMCPY_HOST_TO_DEVICE, stream_);
    page[2] = 0;
    synchronize();
    EXPECT_EQ(word.get(), -round);
    ASSERT_OK(aclrtHostRegisterV2(&page, sizeof page, ACL_HOST_REG_PINNED));
  }
  ASSERT_OK(aclrtHostUnregister(&page));
  EXPECT_FALSE(is_idle(blocked_));
}

using Pool = AclTest;

size_t mapping_count() {
  std::ifstream maps("/proc/self/maps");
  return std::count(std::istreambuf_iterator<char>(maps), {}, '\n');
}

TEST_F(Pool, SmallAllocationsShareTheDevicesAndGoBack) {
  const gpusim::Counters before = gpusim::counters();
  const size_t mappings = mapping_count();
  std::vector<void*> blocks(20'000);
  std::generate(blocks.begin(), blocks.end(), [] { return allocate_bytes(64); });
  for (size_t first : {0, 1}) {
    EXPECT_LT(mapping_count(), mappings + 100);
    EXPECT_LE(gpusim::counters().device_allocations, before.device_allocations + 3);
    for (size_t index = first; index < blocks.size(); index += 2) {
      ASSERT_OK(aclrtFree(blocks[index]));
    }
  }
  EXPECT_LE(gpusim::counters().device_allocations, before.device_allocations + 1);
}

TEST_F(Pool, BlocksAreAlignedAndNeverOverlap) {
  std::mt19937 random(1);
  std::map<uintptr_t, size_t> live;
  const Gate keeps_segments_in_the_pool(stream_);
  for (int step = 0; step < 4000; ++step) {
    if (live.size() > random() % 128) {
      const auto victim = std::next(live.begin(), static_cast<int>(random() % live.size()));
      ASSERT_OK(aclrtFree(reinterpret_cast<void*>(victim->first)));
      live.erase(victim);
      continue;
    }
    const size_t size = 1 + random() % (size_t{2} << random() % 22);
    const auto begin = reinterpret_cast<uintptr_t>(allocate_bytes(size));
    ASSERT_EQ(begin % 256, 0);
    const auto [block, is_new] = live.emplace(begin, size + 32);
    ASSERT_TRUE(is_new);
    ASSERT_TRUE(std::next(block) == live.end() || begin + size + 32 <= std::next(block)->first);
    ASSERT_TRUE(block == live.begin() ||
                std::prev(block)->first + std::prev(block)->second <= begin);
  }
}

TEST_F(Pool, ABlockThatIsReusedIsNotZeroOnTheCpuDevice) {
  if (!on_cpu()) {
    GTEST_SKIP() << "a GPU leaves what was there";
  }
  for (int round = 0; round < 3; ++round) {
    void* word = allocate_bytes(8);
    EXPECT_NE(read_device<int64_t>(word), 0);
    write_device<int64_t>(word, 0);
    ASSERT_OK(aclrtFree(word));
  }
}

}  // namespace
}  // namespace acl_test
