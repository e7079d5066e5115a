#include <future>
#include <string>
#include <vector>

#include "aclshim/aclshim.h"
#include "tests/support/fixture.h"
#include "tests/support/gate.h"
#include "tests/support/host.h"
#include "tests/support/integers.h"

namespace acl_test {
namespace {

uint32_t device_count() {
  uint32_t count = 0;
  MUST(aclrtGetDeviceCount(&count));
  return count;
}

aclrtContext current_context() {
  aclrtContext context = nullptr;
  MUST(aclrtGetCurrentContext(&context));
  return context;
}

aclrtContext new_context() {
  aclrtContext context = nullptr;
  MUST(aclrtCreateContext(&context, 0));
  return context;
}

bool default_context_is_active() {
  int32_t active = -1;
  MUST(aclrtGetPrimaryCtxState(0, nullptr, &active));
  return active == 1;
}

using Device = AclTest;

TEST_F(Device, DescribesItself) {
  EXPECT_GE(device_count(), 1);
  int32_t id = -1;
  ASSERT_OK(aclrtGetDevice(&id));
  EXPECT_EQ(id, 0);
  aclrtRunMode mode = ACL_DEVICE;
  ASSERT_OK(aclrtGetRunMode(&mode));
  EXPECT_EQ(mode, ACL_HOST);
  EXPECT_NE(on_cpu(), on_cuda());
  if (gpusim::active()) {
    EXPECT_TRUE(on_cuda());
  }
}

TEST_F(Device, RefusesAnIdOutOfRange) {
  aclrtContext before = current_context();
  for (const int32_t id : {-1, static_cast<int32_t>(device_count()), INT32_MAX, INT32_MIN}) {
    const std::string value = std::to_string(id);
    aclrtContext context = nullptr;
    int32_t active = -1;
    EXPECT_FAILS(aclrtSetDevice(id), ACL_ERROR_RT_INVALID_DEVICEID, "deviceId", value);
    EXPECT_FAILS(aclrtResetDevice(id), ACL_ERROR_RT_INVALID_DEVICEID, value);
    EXPECT_FAILS(aclrtResetDeviceForce(id), ACL_ERROR_RT_INVALID_DEVICEID, value);
    EXPECT_FAILS(aclrtCreateContext(&context, id), ACL_ERROR_RT_INVALID_DEVICEID, value);
    EXPECT_FAILS(aclrtGetPrimaryCtxState(id, nullptr, &active), ACL_ERROR_RT_INVALID_DEVICEID);
    EXPECT_EQ(aclshimGetDeviceName(id), nullptr);
    EXPECT_EQ(context, nullptr);
    EXPECT_EQ(active, -1);
  }
  EXPECT_EQ(current_context(), before);
}

TEST_F(Device, SynchronizeCoversEveryStream) {
  const Digits on_default;
  const Digits on_own;
  const Gate gate(stream_);
  on_own.append(1, stream_);
  order(stream_, nullptr);
  on_default.append(2, nullptr);
  EXPECT_FAILS(aclrtSynchronizeDeviceWithTimeout(1), ACL_ERROR_RT_STREAM_SYNC_TIMEOUT);
  EXPECT_FAILS(aclrtSynchronizeDeviceWithTimeout(-2), ACL_ERROR_RT_PARAM_INVALID, "timeout", "-2");
  gate.open();
  ASSERT_OK(aclrtSynchronizeDeviceWithTimeout(-1));
  EXPECT_EQ(on_own.get(), 1);
  EXPECT_EQ(on_default.get(), 2);
}

TEST_F(Device, KeepsItsStreamsFromOtherDevices) {
  if (device_count() < 2) {
    GTEST_SKIP() << "needs two devices";
  }
  ASSERT_OK(aclrtSetDevice(1));
  EXPECT_FAILS(aclrtDestroyStream(stream_), ACL_ERROR_RT_STREAM_CONTEXT);
  ASSERT_OK(aclrtSetDevice(0));
  EXPECT_OK(aclrtDestroyStream(stream_));
}

using Context = AclTest;

TEST_F(Context, IsNotInheritedByANewThread) {
  const DeviceBuffer buffer(8);
  aclrtEvent event = new_event();
  on_new_thread([&] {
    constexpr int kNoContext = ACL_ERROR_RT_CONTEXT_NULL;
    void* out = nullptr;
    int32_t id = -1;
    size_t bytes = 0;
    EXPECT_FAILS(aclrtGetDevice(&id), kNoContext);
    EXPECT_FAILS(aclrtGetCurrentContext(&out), kNoContext);
    EXPECT_FAILS(aclrtSynchronizeDevice(), kNoContext);
    EXPECT_FAILS(aclrtSynchronizeStream(nullptr), kNoContext);
    EXPECT_FAILS(aclrtGetMemInfo(ACL_HBM_MEM, &bytes, &bytes), kNoContext);
    EXPECT_FAILS(aclrtMalloc(&out, 8, ACL_MEM_MALLOC_HUGE_FIRST), kNoContext);
    EXPECT_FAILS(aclrtMallocHost(&out, 8), kNoContext);
    EXPECT_FAILS(aclrtCreateStream(&out), kNoContext);
    EXPECT_FAILS(aclrtCreateEvent(&out), kNoContext);
    EXPECT_FAILS(aclmdlRIBuildBegin(&out, 0), kNoContext);
    EXPECT_FAILS(aclrtMemcpy(buffer.data(), 8, &bytes, 8, ACL_MEMCPY_HOST_TO_DEVICE), kNoContext);
    EXPECT_FAILS(aclrtMemsetAsync(buffer.data(), 8, 0, 8, stream_), kNoContext);
    EXPECT_FAILS(aclrtRecordEvent(event, stream_), kNoContext);
    EXPECT_EQ(out, nullptr);
    EXPECT_EQ(id, -1);
  });
  synchronize();
  EXPECT_TRUE(buffer.untouched());
}

TEST_F(Context, IsNotNeededToWaitDestroyOrFree) {
  void* memory = nullptr;
  ASSERT_OK(aclrtMalloc(&memory, 8, ACL_MEM_MALLOC_HUGE_FIRST));
  aclrtEvent event = new_event();
  ASSERT_OK(aclrtRecordEvent(event, stream_));
  on_new_thread([&] {
    EXPECT_OK(aclrtSynchronizeEvent(event));
    EXPECT_OK(aclrtSynchronizeStream(stream_));
    EXPECT_OK(aclrtDestroyEvent(event));
    EXPECT_OK(aclrtDestroyStream(stream_));
    EXPECT_OK(aclrtFree(memory));
  });
}

TEST_F(Context, OfTheDeviceIsSharedByThreads) {
  const Digits digits;
  aclrtContext shared = current_context();
  digits.append(1, stream_);
  on_new_thread([&] {
    MUST(aclrtSetDevice(0));
    EXPECT_EQ(current_context(), shared);
    digits.append(2, stream_);
  });
  on_new_thread([&] {
    MUST(aclrtSetCurrentContext(shared));
    digits.append(3, stream_);
  });
  synchronize();
  EXPECT_EQ(digits.get(), 123);
}

TEST_F(Context, TakesWorkOnlyForItsOwnStreams) {
  const DeviceBuffer buffer(8);
  aclrtContext first = current_context();
  aclrtContext second = new_context();
  EXPECT_NE(first, second);
  EXPECT_EQ(current_context(), second);
  EXPECT_FAILS(aclrtMemsetAsync(buffer.data(), 8, 0, 8, stream_), ACL_ERROR_RT_STREAM_CONTEXT);
  EXPECT_FAILS(aclrtRecordEvent(new_event(), stream_), ACL_ERROR_RT_STREAM_CONTEXT);
  EXPECT_FAILS(aclmdlRICaptureBegin(stream_, kRelaxed), ACL_ERROR_RT_STREAM_CONTEXT);
  synchronize();
  EXPECT_TRUE(buffer.untouched());
  ASSERT_OK(aclrtSetCurrentContext(first));
  EXPECT_OK(aclrtMemsetAsync(buffer.data(), 8, 0, 8, stream_));
  synchronize();
}

TEST_F(Context, OnceDestroyedIsCurrentOnNoThread) {
  aclrtContext context = new_context();
  on_new_thread([&] { MUST(aclrtDestroyContext(context)); });
  aclrtStream stream = nullptr;
  EXPECT_FAILS(aclrtCreateStream(&stream), ACL_ERROR_RT_CONTEXT_NULL);
  EXPECT_FAILS(aclrtSetCurrentContext(context), ACL_ERROR_RT_INVALID_HANDLE);
}

TEST_F(Context, OfTheDeviceCannotBeDestroyed) {
  EXPECT_FAILS(aclrtDestroyContext(current_context()), ACL_ERROR_RT_PARAM_INVALID);
  EXPECT_OK(aclrtSynchronizeDevice());
}

TEST_F(Context, ServesManyThreadsAtOnce) {
  const auto work = [](int digit) {
    MUST(aclrtSetDevice(0));
    for (int round = 0; round < 20; ++round) {
      const Digits digits;
      aclrtStream first = new_stream();
      aclrtStream second = new_stream();
      digits.append(digit, first);
      order(first, second);
      aclmdlRI model = capture([&](aclrtStream stream) { digits.append(9, stream); });
      MUST(aclmdlRIExecuteAsync(model, second));
      MUST(aclrtSynchronizeStream(second));
      EXPECT_EQ(digits.get(), 10 * digit + 9);
      MUST(aclmdlRIDestroy(model));
      MUST(aclrtDestroyStream(first));
      MUST(aclrtDestroyStream(second));
    }
  };
  std::vector<std::future<void>> threads;
  for (int digit = 1; digit <= 6; ++digit) {
    threads.push_back(std::async(std::launch::async, work, digit));
  }
  for (auto& thread : threads) {
    thread.get();
  }
}

using Reset = AclTest;

TEST_F(Reset, WaitsAndUndoesEverySetOfItsThread) {
  ASSERT_OK(aclrtSetDevice(0));
  ASSERT_OK(aclrtSetDevice(0));
  const Word word(42);
  const PinnedBuffer result(8);
  copy_word(result.data(), word.address(), ACL_MEMCPY_DEVICE_TO_HOST, stream_);
  EXPECT_TRUE(default_context_is_active());
  ASSERT_OK(aclrtResetDevice(0));
  EXPECT_EQ(*result.data<int64_t>(), 42);
  EXPECT_FALSE(default_context_is_active());
  EXPECT_FAILS(aclrtSynchronizeDevice(), ACL_ERROR_RT_CONTEXT_NULL);
  ASSERT_OK(aclrtSetDevice(0));
  EXPECT_TRUE(default_context_is_active());
}

TEST_F(Reset, LeavesStreamsAndMemoryToBeReleased) {
  void* device = nullptr;
  void* pinned = nullptr;
  ASSERT_OK(aclrtMalloc(&device, 8, ACL_MEM_MALLOC_HUGE_FIRST));
  ASSERT_OK(aclrtMallocHost(&pinned, 8));
  ASSERT_OK(aclrtResetDevice(0));
  EXPECT_OK(aclrtDestroyStream(stream_));
  EXPECT_OK(aclrtFree(device));
  EXPECT_OK(aclrtFreeHost(pinned));
}

TEST_F(Reset, LeavesTheDeviceToOtherThreads) {
  const Digits digits;
  on_new_thread([] {
    MUST(aclrtSetDevice(0));
    MUST(aclrtResetDevice(0));
    MUST(aclrtSetDevice(0));
    MUST(aclrtSetDevice(0));
    MUST(aclrtResetDevice(0));
  });
  digits.append(4, stream_);
  synchronize();
  EXPECT_EQ(digits.get(), 4);
}

TEST_F(Reset, ByForceDestroysEverythingOnTheDevice) {
  aclrtContext context = new_context();
  aclrtEvent event = new_event();
  void* memory = nullptr;
  ASSERT_OK(aclrtMalloc(&memory, 8, ACL_MEM_MALLOC_HUGE_FIRST));
  aclmdlRI model = capture([&](aclrtStream s) { MUST(aclrtMemsetAsync(memory, 8, 0, 8, s)); });
  ASSERT_OK(aclmdlRIExecuteAsync(model, new_stream()));

  ASSERT_OK(aclrtResetDeviceForce(0));
  EXPECT_FALSE(default_context_is_active());
  EXPECT_FAILS(aclrtSynchronizeDevice(), ACL_ERROR_RT_CONTEXT_NULL);
  ASSERT_OK(aclrtSetDevice(0));
  EXPECT_FAILS(aclrtDestroyContext(context), ACL_ERROR_RT_INVALID_HANDLE);
  EXPECT_FAILS(aclrtDestroyStream(stream_), ACL_ERROR_RT_INVALID_HANDLE);
  EXPECT_FAILS(aclrtDestroyEvent(event), ACL_ERROR_RT_INVALID_HANDLE);
  EXPECT_FAILS(aclmdlRIDestroy(model), ACL_ERROR_RT_INVALID_HANDLE);
  EXPECT_FAILS(aclrtFree(memory), ACL_ERROR_RT_PARAM_INVALID);
  EXPECT_EQ(Word(5).get(), 5);
}

}  // namespace
}  // namespace acl_test
