#include <thread>

#include "aclnnop/aclnn_add.h"
#include "tests/runtime/memory/memory_test.h"
#include "tests/support/host.h"
#include "tests/support/tensors.h"

namespace acl_test {
namespace {

using VirtualMemory = ModelTest;
using ModelVirtualMemory = ModelTest;

TEST_F(VirtualMemory, GivesItsGranularityBeforeADeviceIsSet) {
  on_new_thread([] {
    aclrtPhysicalMemProp properties = memory_of(0);
    size_t granule = 0;
    ASSERT_OK(aclrtMemGetAllocationGranularity(&properties,
                                               ACL_RT_MEM_ALLOC_GRANULARITY_RECOMMENDED, &granule));
    EXPECT_EQ(granule, kGranule);
  });
}

// ggml reserves the free memory, to the byte. torch_npu probes with 512 bytes.
TEST_F(VirtualMemory, ReservesTheSizesThatClientsPassAndUsesNoMemoryForThem) {
  size_t free = 0;
  size_t total = 0;
  ASSERT_OK(aclrtGetMemInfo(ACL_HBM_MEM, &free, &total));
  for (const size_t size : {size_t{512}, free - 12345, total + total / 8}) {
    const uint64_t before = usage_of(0).curMemSize;
    uint8_t* base = reserve(size);
    EXPECT_EQ(usage_of(0).curMemSize, before);
    uint8_t* last = base + (size - 1) / kGranule * kGranule;
    map_new(last, kGranule);
    write_device<int64_t>(last + kGranule - 8, 77);
    EXPECT_EQ(read_device<int64_t>(last + kGranule - 8), 77);
    ASSERT_OK(aclrtUnmapMem(last));
    ASSERT_OK(aclrtReleaseMemAddress(base));
  }
}

TEST_F(VirtualMemory, ReservesBeforeADeviceIsSet) {
  uint8_t* base = nullptr;
  std::thread([&] { base = reserve(kGranule); }).join();
  map_new(base, kGranule);
  write_device<int64_t>(base, 77);
  EXPECT_EQ(read_device<int64_t>(base), 77);
}

TEST_F(VirtualMemory, HonoursALargeAlignment) {
  constexpr size_t kAlignment = size_t{1} << 30;
  void* base = nullptr;
  ASSERT_OK(aclrtReserveMemAddress(&base, kGranule, kAlignment, nullptr, 0));
  EXPECT_EQ(reinterpret_cast<uintptr_t>(base) % kAlignment, 0);
}

TEST_F(VirtualMemory, ATensorSpansAdjacentMappingsAndNoHole) {
  uint8_t* base = reserve(13 * kGranule);
  map_new(base, kGranule);
  map_new(base + kGranule, 10 * kGranule);
  map_new(base + 12 * kGranule, kGranule);
  const std::vector<int64_t> values = {1, 2, 3, 4};
  const Scalar two(int64_t{2}, ACL_INT64);

  uint8_t* seam = base + kGranule - 16;
  upload(seam, values.data(), 32);
  const Tensor across(seam, ACL_INT64, {4});
  ASSERT_OK(run_operator(aclnnAddGetWorkspaceSize, aclnnAdd, stream_, across, across, two, across));
  ASSERT_OK(aclrtMemsetAsync(seam + 8, 16, 0, 16, stream_));
  synchronize();
  std::vector<int64_t> result(4);
  download(result.data(), seam, 32);
  EXPECT_EQ(result, (std::vector<int64_t>{3, 0, 0, 12}));

  uint8_t* edge = base + 11 * kGranule - 16;
  const Tensor over(edge, ACL_INT64, {4});
  EXPECT_FAILS(run_operator(aclnnAddGetWorkspaceSize, aclnnAdd, stream_, over, over, two, over),
               ACLNN_ERR_PARAM_INVALID, "only 16");
  EXPECT_FAILS(aclrtMemset(edge, 32, 0, 32), kInvalid, "only 16");
  EXPECT_FAILS(aclrtMemset(edge + 16, 8, 0, 8), kInvalid);
}

TEST_F(VirtualMemory, KeepsItsContentsWhereverItIsMapped) {
  uint8_t* base = reserve(3 * kGranule);
  aclrtDrvMemHandle handle = new_physical(kGranule);
  ASSERT_OK(aclrtMapMem(base, kGranule, 0, handle, 0));
  ASSERT_OK(aclrtMapMem(base + kGranule, kGranule, 0, handle, 0));
  write_device<int64_t>(base + 64, 41);
  EXPECT_EQ(read_device<int64_t>(base + kGranule + 64), 41);
  ASSERT_OK(aclrtUnmapMem(base));
  ASSERT_OK(aclrtUnmapMem(base + kGranule));
  EXPECT_FAILS(aclrtMemset(base, 8, 0, 8), kInvalid);
  ASSERT_OK(aclrtMapMem(base + 2 * kGranule, kGranule, 0, handle, 0));
  EXPECT_EQ(read_device<int64_t>(base + 2 * kGranule + 64), 41);
}

TEST_F(VirtualMemory, IsReturnedOnceItIsBothFreedAndUnmapped) {
  const uint64_t before = usage_of(0).curMemSize;
  uint8_t* base = reserve(kGranule);
  map_new(base, kGranule);
  EXPECT_EQ(usage_of(0).curMemSize, before + kGranule);
  ASSERT_OK(aclrtUnmapMem(base));
  EXPECT_EQ(usage_of(0).curMemSize, before);
}

TEST_F(VirtualMemory, UnmappedWithWorkInFlightLastsUntilThatWorkEnds) {
  uint8_t* base = reserve(kGranule);
  map_new(base, kGranule);
  write_device<int64_t>(base, 6);
  const Gate gate(stream_);
  digits_.append_word(base, stream_);
  ASSERT_OK(aclrtUnmapMem(base));
  ASSERT_OK(aclrtReleaseMemAddress(base));
  gate.open();
  synchronize();
  EXPECT_EQ(digits_.get(), 6);
}

TEST_F(VirtualMemory, MappingAgainLetsEarlierWorkReadTheOldMemory) {
  uint8_t* base = reserve(kGranule);
  for (int64_t digit = 1; digit <= 3; ++digit) {
    map_new(base, kGranule);
    write_device(base, digit);
    digits_.append_word(base, stream_);
    ASSERT_OK(aclrtUnmapMem(base));
  }
  synchronize();
  EXPECT_EQ(digits_.get(), 123);
}

TEST_F(VirtualMemory, RefusesBadReservations) {
  void* out = nullptr;
  EXPECT_FAILS(aclrtReserveMemAddress(&out, 0, 0, nullptr, 1), kInvalid, "size is 0");
  EXPECT_FAILS(aclrtReserveMemAddress(&out, SIZE_MAX, 0, nullptr, 1), kInvalid, "size");
  EXPECT_FAILS(aclrtReserveMemAddress(&out, kGranule, 3, nullptr, 1), kInvalid, "alignment is 3");
  EXPECT_FAILS(aclrtReserveMemAddress(&out, kGranule, 0, &out, 1), kInvalid, "expectPtr");
  EXPECT_FAILS(aclrtReserveMemAddress(&out, kGranule, 0, nullptr, 2), kInvalid, "flags is 2");
  EXPECT_FAILS(aclrtReserveMemAddress(&out, size_t{1} << 61, 0, nullptr, 1),
               ACL_ERROR_RT_MEMORY_ALLOCATION);
  EXPECT_EQ(out, nullptr);

  uint8_t* base = reserve(2 * kGranule);
  map_new(base, kGranule);
  EXPECT_FAILS(aclrtReleaseMemAddress(base), kInvalid, "aclrtUnmapMem");
  EXPECT_FAILS(aclrtReleaseMemAddress(base + kGranule), kInvalid, "its start");
  EXPECT_FAILS(aclrtUnmapMem(base + 8), kInvalid, "start of a mapping");
  EXPECT_FAILS(aclrtFree(base), kInvalid);
  ASSERT_OK(aclrtUnmapMem(base));
  EXPECT_FAILS(aclrtUnmapMem(base), kInvalid, "already unmapped");
  ASSERT_OK(aclrtReleaseMemAddress(base));
  EXPECT_FAILS(aclrtReleaseMemAddress(base), kInvalid, "released");
}

TEST_F(VirtualMemory, RefusesBadPhysicalMemoryAndMappings) {
  aclrtDrvMemHandle handle = nullptr;
  aclrtPhysicalMemProp properties = memory_of(0);
  EXPECT_FAILS(aclrtMallocPhysical(&handle, kGranule, &properties, 1), kInvalid, "flags is 1");
  EXPECT_FAILS(aclrtMallocPhysical(&handle, size_t{1} << 50, &properties, 0),
               ACL_ERROR_RT_MEMORY_ALLOCATION, "out of memory");
  properties.location.id = 99;
  EXPECT_FAILS(aclrtMallocPhysical(&handle, kGranule, &properties, 0),
               ACL_ERROR_RT_INVALID_DEVICEID, "99");

  handle = new_physical(2 * kGranule);
  uint8_t* base = reserve(5 * kGranule);
  const size_t size = 2 * kGranule;
  EXPECT_FAILS(aclrtMapMem(base + 512, size, 0, handle, 0), kInvalid, "aligned");
  EXPECT_FAILS(aclrtMapMem(base + 4 * kGranule, size, 0, handle, 0), kInvalid, "reservation");
  EXPECT_FAILS(aclrtMapMem(base, size + 1, 0, handle, 0), kInvalid, "has only");
  EXPECT_FAILS(aclrtMapMem(base, kGranule, kGranule, handle, 0), ACL_ERROR_RT_FEATURE_NOT_SUPPORT);
  EXPECT_FAILS(aclrtMapMem(one_.address(), size, 0, handle, 0), kInvalid, "aclrtReserveMemAddress");
  ASSERT_OK(aclrtMapMem(base + kGranule, size, 0, handle, 0));
  EXPECT_FAILS(aclrtMapMem(base, size, 0, handle, 0), kInvalid, "overlap");
  EXPECT_FAILS(aclrtMapMem(base + size, size, 0, handle, 0), kInvalid, "overlap");
  ASSERT_OK(aclrtFreePhysical(handle));
  EXPECT_FAILS(aclrtFreePhysical(handle), ACL_ERROR_RT_INVALID_HANDLE);
  EXPECT_FAILS(aclrtMapMem(base + 3 * kGranule, size, 0, handle, 0), ACL_ERROR_RT_INVALID_HANDLE);
}

TEST_F(ModelVirtualMemory, AModelUsesWhatIsMappedWhenItRuns) {
  uint8_t* base = reserve(2 * kGranule);
  map_new(base, 2 * kGranule);
  write_device<int64_t>(base, 1);
  aclmdlRI model = capture([&](aclrtStream stream) {
    digits_.append_word(base, stream);
    MUST(aclrtMemsetAsync(base + kGranule, 8, 0, 8, stream));
  });
  EXPECT_EQ(run(model), 1);
  const uint64_t awake = usage_of(0).curMemSize;
  ASSERT_OK(aclrtUnmapMem(base));
  EXPECT_EQ(usage_of(0).curMemSize, awake - 2 * kGranule);
  EXPECT_FAILS(aclmdlRIExecuteAsync(model, stream_), kInvalid, "unmapped");
  map_new(base, kGranule);
  EXPECT_FAILS(aclmdlRIExecuteAsync(model, stream_), kInvalid, "unmapped");
  map_new(base + kGranule, kGranule);
  write_device<int64_t>(base, 2);
  EXPECT_EQ(run(model), 2);

  const Gate gate(stream_);
  ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
  ASSERT_OK(aclrtUnmapMem(base));
  ASSERT_OK(aclrtUnmapMem(base + kGranule));
  gate.open();
  synchronize();
  EXPECT_EQ(digits_.get(), 2);
}

}  // namespace
}  // namespace acl_test
