// Two-dimensional copies.
#include "tests/runtime/memory/memory_test.h"

namespace acl_test {
namespace {

using Rows = ModelTest;
using ModelRows = ModelTest;

constexpr auto kUp = ACL_MEMCPY_HOST_TO_DEVICE;
constexpr auto kDown = ACL_MEMCPY_DEVICE_TO_HOST;
constexpr auto kOnDevice = ACL_MEMCPY_DEVICE_TO_DEVICE;
constexpr uint8_t kS = kSentinel;

TEST_F(Rows, ChangePitchThroughEveryKindOfMemoryAndLeaveTheGaps) {
  for (const bool blocking : {true, false}) {
    const auto copy = [&](void* to, size_t to_pitch, const void* from, size_t from_pitch,
                          aclrtMemcpyKind kind) {
      MUST(blocking ? aclrtMemcpy2d(to, to_pitch, from, from_pitch, 2, 3, kind)
                    : aclrtMemcpy2dAsync(to, to_pitch, from, from_pitch, 2, 3, kind, stream_));
    };
    const Bytes source = counting(12);
    const DeviceBuffer wide(10);
    const DeviceBuffer dense(6);
    const PinnedBuffer pinned(8);
    Bytes pageable(8, 0);
    copy(wide.data(), 4, source.data(), 5, kUp);
    copy(dense.data(), 2, wide.data(), 4, kOnDevice);
    copy(pinned.data(), 3, dense.data(), 2, kDown);
    copy(pageable.data(), 3, wide.data(), 4, kDown);
    synchronize();
    EXPECT_EQ(wide.download<uint8_t>(), (Bytes{1, 2, kS, kS, 6, 7, kS, kS, 11, 12}));
    EXPECT_EQ(pinned.download<uint8_t>(), (Bytes{1, 2, kS, 6, 7, kS, 11, 12}));
    EXPECT_EQ(pageable, (Bytes{1, 2, 0, 6, 7, 0, 11, 12}));
  }
}

TEST_F(Rows, MayLieInEachOthersGapsButNotOverlap) {
  const DeviceBuffer buffer(counting(8));
  auto* bytes = buffer.data<uint8_t>();
  EXPECT_FAILS(aclrtMemcpy2d(bytes + 1, 4, bytes, 4, 2, 2, kOnDevice), kInvalid, "overlap");
  ASSERT_OK(aclrtMemcpy2d(bytes + 2, 4, bytes, 4, 2, 2, kOnDevice));
  EXPECT_EQ(buffer.download<uint8_t>(), (Bytes{1, 2, 1, 2, 5, 6, 5, 6}));
}

// CUDA's own two-dimensional copies stop at a pitch of 2 GiB.
TEST_F(Rows, TakeAPitchPastTwoGibibytes) {
  constexpr size_t kPitch = (size_t{1} << 31) + 64;
  void* far = nullptr;
  if (aclrtMalloc(&far, kPitch + 2, ACL_MEM_MALLOC_HUGE_FIRST) != ACL_SUCCESS) {
    GTEST_SKIP() << "needs 2 GiB of device memory";
  }
  const Bytes source = counting(4);
  ASSERT_OK(aclrtMemcpy2d(far, kPitch, source.data(), 2, 2, 2, kUp));
  EXPECT_EQ(read_device<uint16_t>(static_cast<uint8_t*>(far) + kPitch), 0x0403);
}

TEST_F(Rows, RefuseBadShapesAndWriteNothing) {
  const DeviceBuffer to(64);
  const Bytes from(1 << 16);
  EXPECT_FAILS(aclrtMemcpy2d(to.data(), 4, from.data(), 8, 5, 2, kUp), kInvalid, "dpitch", "5");
  EXPECT_FAILS(aclrtMemcpy2d(to.data(), 8, from.data(), 4, 5, 2, kUp), kInvalid, "spitch", "5");
  EXPECT_FAILS(aclrtMemcpy2d(to.data(), 8, from.data(), 8, 4, SIZE_MAX, kUp), kInvalid, "overflow");
  EXPECT_FAILS(aclrtMemcpy2dAsync(to.data(), 4096, from.data(), 8, 4, 2, kUp, stream_), kInvalid,
               "4100");
  EXPECT_OK(aclrtMemcpy2d(to.data(), 8, from.data(), 8, 0, 2, kUp));
  EXPECT_OK(aclrtMemcpy2d(to.data(), 8, from.data(), 8, 4, 0, kUp));
  synchronize();
  EXPECT_TRUE(to.untouched());
}

TEST_F(ModelRows, ReadAndWritePageableRowsOnEachExecution) {
  Bytes in = counting(5);
  Bytes out(6, 0);
  const DeviceBuffer device(4);
  aclmdlRI model = capture([&](aclrtStream stream) {
    MUST(aclrtMemcpy2dAsync(device.data(), 2, in.data(), 3, 2, 2, kUp, stream));
    MUST(aclrtMemcpy2dAsync(out.data(), 4, device.data(), 2, 2, 2, kDown, stream));
  });
  run(model);
  EXPECT_EQ(out, (Bytes{1, 2, 0, 0, 4, 5}));
  in[4] = 9;
  out[2] = 7;
  run(model);
  EXPECT_EQ(out, (Bytes{1, 2, 7, 0, 4, 9}));
}

}  // namespace
}  // namespace acl_test
