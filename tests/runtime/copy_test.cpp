#include <vector>

#include "tests/support/fixture.h"
#include "tests/support/gate.h"
#include "tests/support/integers.h"

namespace acl_test {
namespace {

using Bytes = std::vector<uint8_t>;

Bytes pattern(size_t size) {
  Bytes bytes(size);
  for (size_t i = 0; i < size; ++i) {
    bytes[i] = i % 163;  // never the sentinel, and no power of two as a period
  }
  return bytes;
}

// Each case runs through the blocking calls and through the asynchronous ones.
class Copy : public AclTest, public testing::WithParamInterface<bool> {
 protected:
  aclError copy(void* to, size_t capacity, const void* from, size_t count, aclrtMemcpyKind kind) {
    return finish(GetParam() ? aclrtMemcpyAsync(to, capacity, from, count, kind, stream_)
                             : aclrtMemcpy(to, capacity, from, count, kind));
  }

  aclError set(void* to, size_t capacity, int32_t value, size_t count) {
    return finish(GetParam() ? aclrtMemsetAsync(to, capacity, value, count, stream_)
                             : aclrtMemset(to, capacity, value, count));
  }

 private:
  aclError finish(aclError result) const {
    synchronize();
    return result;
  }
};

INSTANTIATE_TEST_SUITE_P(, Copy, testing::Bool(),
                         [](const auto& test) { return test.param ? "Async" : "Blocking"; });

TEST_P(Copy, MovesBytesThroughEveryKindOfMemory) {
  for (const size_t size : {1, 7, 32, 1000, (1 << 20) + 3}) {
    for (const bool by_address : {false, true}) {
      const Bytes source = pattern(size);
      Bytes middle(size);
      Bytes result(size);
      const DeviceBuffer devices[] = {DeviceBuffer(size), DeviceBuffer(size), DeviceBuffer(size)};
      const PinnedBuffer pinned[] = {PinnedBuffer(size), PinnedBuffer(size)};
      const std::pair<void*, aclrtMemcpyKind> hops[] = {
          {devices[0].data(), ACL_MEMCPY_HOST_TO_DEVICE},
          {devices[1].data(), ACL_MEMCPY_DEVICE_TO_DEVICE},
          {pinned[0].data(), ACL_MEMCPY_DEVICE_TO_HOST},
          {middle.data(), ACL_MEMCPY_HOST_TO_HOST},
          {pinned[1].data(), ACL_MEMCPY_HOST_TO_HOST},
          {devices[2].data(), ACL_MEMCPY_HOST_TO_DEVICE},
          {result.data(), ACL_MEMCPY_DEVICE_TO_HOST}};
      const void* from = source.data();
      for (const auto& [to, kind] : hops) {
        ASSERT_OK(copy(to, size, from, size, by_address ? ACL_MEMCPY_DEFAULT : kind));
        from = to;
      }
      EXPECT_TRUE(result == source) << size;
    }
  }
}

TEST_P(Copy, TakesTheRareKindsAndAHostSideThatIsOnTheDevice) {
  const DeviceBuffer source(pattern(8));
  for (const auto kind : {ACL_MEMCPY_INNER_DEVICE_TO_DEVICE, ACL_MEMCPY_INTER_DEVICE_TO_DEVICE,
                          ACL_MEMCPY_HOST_TO_BUF_TO_DEVICE, ACL_MEMCPY_HOST_TO_DEVICE,
                          ACL_MEMCPY_DEVICE_TO_HOST, ACL_MEMCPY_HOST_TO_HOST}) {
    const DeviceBuffer target(8);
    ASSERT_OK(copy(target.data(), 8, source.data(), 8, kind)) << kind;
    EXPECT_EQ(target.download<uint8_t>(), pattern(8));
  }
}

TEST_P(Copy, TakesPinnedMemoryAsADeviceSourceOnlyInABlockingCopyToTheHost) {
  constexpr auto kDown = ACL_MEMCPY_DEVICE_TO_HOST;
  const PinnedBuffer pinned(4);
  const DeviceBuffer device(4);
  Bytes host(4, 1);
  ASSERT_OK(set(pinned.data(), 4, 7, 4));
  EXPECT_EQ(copy(host.data(), 4, pinned.data(), 4, kDown),
            GetParam() ? ACL_ERROR_RT_PARAM_INVALID : ACL_SUCCESS);
  EXPECT_EQ(host, Bytes(4, GetParam() ? 1 : 7));
  EXPECT_FAILS(copy(device.data(), 4, pinned.data(), 4, kDown), ACL_ERROR_RT_PARAM_INVALID, "src");
}

TEST_P(Copy, TakesHostMemoryAsTheDestinationOfADeviceCopyOnlyIfItBlocks) {
  const DeviceBuffer device(Bytes(4, 7));
  Bytes host(4, 1);
  EXPECT_EQ(copy(host.data(), 4, device.data(), 4, ACL_MEMCPY_DEVICE_TO_DEVICE),
            GetParam() ? ACL_ERROR_RT_PARAM_INVALID : ACL_SUCCESS);
  EXPECT_EQ(host, Bytes(4, GetParam() ? 1 : 7));
}

TEST_P(Copy, WritesOnlyCountBytesAtAnyAlignment) {
  const DeviceBuffer buffer(Bytes{1, 2, 3, 4, 5, 6, 7, 8});
  auto* bytes = buffer.data<uint8_t>();
  ASSERT_OK(copy(bytes + 3, 5, bytes + 1, 2, ACL_MEMCPY_DEVICE_TO_DEVICE));
  ASSERT_OK(copy(bytes, 8, bytes + 7, 0, ACL_MEMCPY_DEVICE_TO_DEVICE));
  ASSERT_OK(set(bytes + 5, 3, 0x1209, 2));
  ASSERT_OK(set(bytes, 8, 0, 0));
  EXPECT_EQ(buffer.download<uint8_t>(), (Bytes{1, 2, 3, 2, 3, 9, 9, 8}));
}

TEST_P(Copy, SetsHostMemoryToo) {
  const PinnedBuffer pinned(3);
  Bytes pageable(4, 1);
  ASSERT_OK(set(pinned.data(), 3, -1, 3));
  ASSERT_OK(set(pageable.data(), 4, 7, 3));
  EXPECT_EQ(pinned.download<uint8_t>(), Bytes(3, 0xff));
  EXPECT_EQ(pageable, (Bytes{7, 7, 7, 1}));
}

TEST_P(Copy, RefusesBadArgumentsAndWritesNothing) {
  constexpr auto kUp = ACL_MEMCPY_HOST_TO_DEVICE;
  constexpr auto kDown = ACL_MEMCPY_DEVICE_TO_HOST;
  constexpr auto kAcross = ACL_MEMCPY_DEVICE_TO_DEVICE;
  constexpr size_t kLarge = 4096;
  const DeviceBuffer device(64);
  const DeviceBuffer large(pattern(kLarge));
  const PinnedBuffer pinned(64);
  Bytes host = pattern(kLarge);
  void* to = device.data();

  EXPECT_FAILS(copy(nullptr, 8, host.data(), 8, kUp), ACL_ERROR_INVALID_PARAM, "dst");
  EXPECT_FAILS(copy(to, 8, nullptr, 8, kUp), ACL_ERROR_INVALID_PARAM, "src");
  EXPECT_FAILS(set(nullptr, 8, 0, 8), ACL_ERROR_INVALID_PARAM, "devPtr");
  EXPECT_FAILS(copy(to, 17, host.data(), 18, kUp), kInvalid, "count", "18", "destMax", "17");
  EXPECT_FAILS(set(to, 17, 0, 18), kInvalid, "count", "18", "maxCount", "17");

  for (const size_t count : {kLarge, SIZE_MAX - 16, SIZE_MAX}) {
    SCOPED_TRACE(count);
    EXPECT_FAILS(copy(to, count, host.data(), count, kUp), kInvalid);
    EXPECT_FAILS(copy(host.data(), count, to, count, kDown), kInvalid);
    EXPECT_FAILS(copy(pinned.data(), count, large.data(), count, kDown), kInvalid);
    EXPECT_FAILS(set(to, count, 0, count), kInvalid);
    EXPECT_FAILS(set(pinned.data(), count, 0, count), kInvalid);
  }

  EXPECT_FAILS(copy(host.data(), 8, pinned.data(), 8, kUp), kInvalid, "dst");
  EXPECT_FAILS(copy(pinned.data(), 8, host.data(), 8, kDown), kInvalid, "src");
  EXPECT_FAILS(copy(to, 8, pinned.data(), 8, kAcross), kInvalid, "src");
  EXPECT_FAILS(copy(large.data<char>() + 7, 8, large.data(), 8, kAcross), kInvalid, "overlap");
  EXPECT_FAILS(copy(&host[0], 8, &host[7], 8, ACL_MEMCPY_HOST_TO_HOST), kInvalid, "overlap");

  EXPECT_TRUE(device.untouched());
  EXPECT_TRUE(pinned.untouched());
  EXPECT_EQ(host, pattern(kLarge));
  EXPECT_EQ(large.download<uint8_t>(), pattern(kLarge));
}

using CopyOrder = AclTest;

TEST_F(CopyOrder, BlockingCallsWaitForNoStream) {
  const Word word(1);
  const Gate gate(nullptr);
  ASSERT_OK(aclrtMemsetAsync(word.address(), 8, 0xff, 8, nullptr));
  EXPECT_EQ(word.get(), 1);
  ASSERT_OK(aclrtMemset(word.address(), 8, 0, 8));
  EXPECT_EQ(word.get(), 0);
  gate.open();
  ASSERT_OK(aclrtSynchronizeStream(nullptr));
  EXPECT_EQ(word.get(), -1);
}

TEST_F(CopyOrder, PinnedMemoryIsUsedWhenTheCopyRuns) {
  const Word word;
  const PinnedBuffer source(std::vector<int64_t>{1});
  const PinnedBuffer middle(8);
  const PinnedBuffer result(8);
  const Gate gate(stream_);
  copy_word(word.address(), source.data(), ACL_MEMCPY_HOST_TO_DEVICE, stream_);
  copy_word(middle.data(), word.address(), ACL_MEMCPY_DEVICE_TO_HOST, stream_);
  copy_word(result.data(), middle.data(), ACL_MEMCPY_HOST_TO_HOST, stream_);
  ASSERT_OK(aclrtMemsetAsync(middle.data(), 8, 0, 8, stream_));
  *source.data<int64_t>() = 2;
  EXPECT_TRUE(middle.untouched());
  EXPECT_TRUE(result.untouched());
  gate.open();
  synchronize();
  EXPECT_EQ(*result.data<int64_t>(), 2);
  EXPECT_EQ(*middle.data<int64_t>(), 0);
}

TEST_F(CopyOrder, PageableMemoryIsDoneWithWhenTheCallReturns) {
  const Digits digits;
  int64_t host = 4;
  copy_word(digits.address(), &host, ACL_MEMCPY_HOST_TO_DEVICE, stream_);
  host = 0;
  digits.append(2, stream_);
  copy_word(&host, digits.address(), ACL_MEMCPY_DEVICE_TO_HOST, stream_);
  EXPECT_EQ(host, 42);
}

}  // namespace
}  // namespace acl_test
