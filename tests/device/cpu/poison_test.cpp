#include "acl_shim/device/cpu/poison.h"

#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <iterator>

#include "tests/device/cpu/process_memory.h"
#include "tests/runtime/memory/memory_test.h"
#include "tests/support/fixture.h"

namespace acl_test {
namespace {

using FreshMemory = AclTest;

constexpr uint16_t kPoison = 0x4646;

uint8_t* allocate_fresh(size_t size) {
  void* address = nullptr;
  MUST(aclrtMalloc(&address, size, ACL_MEM_MALLOC_HUGE_FIRST));
  return static_cast<uint8_t*>(address);
}

bool is_poisoned(const void* address, size_t size) {
  std::vector<uint16_t> pairs(size / 2);
  download(pairs.data(), address, size);
  return pairs == std::vector(pairs.size(), kPoison);
}

std::ptrdiff_t count_mappings() {
  std::ifstream maps("/proc/self/maps");
  return std::count(std::istreambuf_iterator<char>(maps), {}, '\n');
}

// sherpa-onnx's Whisper gives the unwritten rows of its KV cache a weight of zero.
TEST_F(FreshMemory, IsFarFromZeroInEveryTypeButVanishesTimesZero) {
  const uint8_t* address = allocate_fresh(8);
  for (const double value : {read_device<double>(address), double{read_device<float>(address + 4)},
                             double{aclFloat16ToFloat(read_device<aclFloat16>(address + 2))}}) {
    EXPECT_GT(value, 6);
    EXPECT_EQ(value * 0, 0);
  }
  EXPECT_EQ(aclFloat16ToFloat(aclFloatToFloat16(read_device<float>(address))) * 0, 0);
  EXPECT_EQ(read_device<int32_t>(address), 0x46464646);
}

TEST_F(FreshMemory, IsPoisonedThroughoutEvenAfterOthersWroteTheirs) {
  for (const size_t size : {size_t{2}, size_t{4098}, kMiB, kMiB + 2, 9 * kMiB + 6}) {
    for (int round = 0; round < 2; ++round) {
      uint8_t* address = allocate_fresh(size);
      EXPECT_TRUE(is_poisoned(address, size)) << size;
      ASSERT_OK(aclrtMemset(address, size, 0, size));
      ASSERT_OK(aclrtFree(address));
    }
  }
}

TEST_F(FreshMemory, OfALargeAllocationIsNotResident) {
  constexpr size_t kSize = 1024 * kMiB;
  const size_t before = process_memory("VmRSS:");
  const uint8_t* address = allocate_fresh(kSize);
  EXPECT_LT(process_memory("VmRSS:"), before + kSize / 4);
  for (size_t offset = 0; offset < kSize; offset += 37 * kMiB + 4098) {
    EXPECT_TRUE(is_poisoned(address + offset, 64)) << offset;
  }
  EXPECT_TRUE(is_poisoned(address + kSize - 64, 64));
}

TEST_F(FreshMemory, ThatIsPhysicalIsPoisonedOnlyOnce) {
  uint8_t* base = reserve(4 * kGranule);
  aclrtDrvMemHandle handle = new_physical(2 * kGranule);
  ASSERT_OK(aclrtMapMem(base, 2 * kGranule, 0, handle, 0));
  EXPECT_TRUE(is_poisoned(base, 2 * kGranule));
  write_device<int64_t>(base, 77);
  ASSERT_OK(aclrtUnmapMem(base));
  ASSERT_OK(aclrtMapMem(base + 2 * kGranule, 2 * kGranule, 0, handle, 0));
  EXPECT_EQ(read_device<int64_t>(base + 2 * kGranule), 77);
}

TEST_F(FreshMemory, ThatIsPhysicalAndLargeHasPoisonInEachGranule) {
  constexpr size_t kSize = 1024 * kMiB;
  uint8_t* base = reserve(kSize);
  const size_t before = process_memory("RssShmem:");
  map_new(base, kSize);
  EXPECT_LT(process_memory("RssShmem:"), before + kSize / 8);
  for (size_t offset = 0; offset < kSize; offset += kGranule) {
    ASSERT_TRUE(is_poisoned(base + offset, 4096)) << offset;
  }
}

TEST(Poison, StaysInBounds) {
  std::array<uint8_t, 6> bytes{};
  acl_shim::cpu::poison(reinterpret_cast<std::byte*>(&bytes[1]), 4);
  EXPECT_EQ(bytes, (std::array<uint8_t, 6>{0, 0x46, 0x46, 0x46, 0x46, 0}));
}

// A process may have only vm.max_map_count mappings.
TEST(Poison, NeighboursShareAMapping) {
  constexpr size_t kSize = kMiB / 16;
  std::vector<std::byte*> blocks(400);
  const std::ptrdiff_t before = count_mappings();
  std::ranges::generate(blocks, [] { return acl_shim::cpu::map_poisoned(kSize); });
  EXPECT_LT(count_mappings() - before, std::ssize(blocks) / 2);
  for (std::byte* block : blocks) {
    ASSERT_NE(block, nullptr);
    munmap(block, kSize);
  }
}

}  // namespace
}  // namespace acl_test
