// What users saw real Ascend devices do, with the codes as their logs show them. Each test cites
// a public thread. The reports about a faulted device are in reliability/lost_device_test.cpp.
#include "aclnnop/aclnn_add.h"
#include "aclnnop/aclnn_s_where.h"
#include "tests/graph/model_test.h"
#include "tests/runtime/fresh_process.h"
#include "tests/support/tensors.h"

namespace acl_test {
namespace {

using Reported = ModelTest;

constexpr auto kUp = ACL_MEMCPY_HOST_TO_DEVICE;

// github.com/ggml-org/llama.cpp/issues/9303 and 16628
TEST_F(Reported, NoContextIsCreatedForASynchroniseOrAMemoryQuery) {
  on_new_thread([] {
    size_t free = 0;
    size_t total = 0;
    EXPECT_FAILS(aclrtSynchronizeDevice(), 107002);
    EXPECT_FAILS(aclrtGetMemInfo(ACL_HBM_MEM, &free, &total), 107002);
    EXPECT_FAILS(aclrtSynchronizeDevice(), 107002);
  });
}

// github.com/hw-native-sys/simpler/pull/715
TEST_F(Reported, AThreadThatSetNoDeviceCannotAllocateOrCopy) {
  on_new_thread([&] {
    void* memory = nullptr;
    int32_t device = -1;
    EXPECT_FAILS(aclrtMalloc(&memory, 8, ACL_MEM_MALLOC_HUGE_FIRST), 107002);
    EXPECT_FAILS(aclrtMemcpy(one_.address(), 8, &device, 4, kUp), 107002);
    EXPECT_FAILS(aclrtGetDevice(&device), 107002, "context");
  });
}

// github.com/kvcache-ai/Mooncake/pull/4026 and ggml-org/llama.cpp/issues/9250
TEST_F(Reported, AStreamOfAnotherDeviceTakesNoCopyAndCannotBeDestroyed) {
  if (aclrtSetDevice(1) != ACL_SUCCESS) {
    GTEST_SKIP() << "needs two devices";
  }
  const int64_t value = 0;
  EXPECT_FAILS(aclrtMemcpyAsync(one_.address(), 8, &value, 8, kUp, stream_), 107003);
  EXPECT_FAILS(aclrtDestroyStream(stream_), 107003);
}

// github.com/gpustack/gpustack/issues/2527
TEST_F(Reported, VisibleDevicesOutOfOrderLeaveNone) {
  const Output output = run_fresh(
      "ACL_SHIM_DEVICE=cpu ACL_SHIM_CPU_DEVICES=2 ASCEND_RT_VISIBLE_DEVICES=1,0", "devices");
  EXPECT_TRUE(contains(output.out, {"count=207004"}));
  EXPECT_TRUE(contains(output.err, {"ascending"}));
}

// github.com/vllm-project/vllm-ascend/issues/3141 and LMCache/LMCache-Ascend/issues/242
TEST_F(Reported, DeviceAndPinnedMemoryRunOutAlike) {
  constexpr size_t kTooMuch = size_t{1} << 46;
  void* memory = nullptr;
  EXPECT_FAILS(aclrtMalloc(&memory, kTooMuch, ACL_MEM_MALLOC_HUGE_FIRST), 207001);
  EXPECT_FAILS(aclrtMallocHost(&memory, kTooMuch), 207001);
}

// github.com/vllm-project/vllm-ascend/issues/2138
TEST_F(Reported, AStreamUnderCaptureCannotBeSynchronised) {
  begin_capture(stream_, kGlobal);
  EXPECT_FAILS(aclrtSynchronizeStream(stream_), 107027);
  end_capture(stream_);
}

// github.com/vllm-project/vllm-ascend/issues/8992 and pull/10309
TEST_F(Reported, ABlockingCopyIsRefusedDuringCapture) {
  int64_t value = 0;
  begin_capture(stream_, kGlobal);
  EXPECT_FAILS(aclrtMemcpy(one_.address(), 8, &value, 8, kUp), 107030);
  EXPECT_FAILS(aclrtMemcpy(&value, 8, one_.address(), 8, ACL_MEMCPY_DEVICE_TO_HOST), 107030);
  end_capture(stream_);
}

// github.com/vllm-project/vllm-ascend/issues/13792
TEST_F(Reported, ACaptureCannotEndBeforeItsSideStreamRejoins) {
  aclrtStream side = new_stream();
  begin_capture(stream_);
  order(stream_, side);
  digits_.append(1, side);
  aclmdlRI model = nullptr;
  EXPECT_FAILS(aclmdlRICaptureEnd(stream_, &model), 107025);
}

// github.com/sgl-project/sglang/pull/29011
TEST_F(Reported, ATypeOutsideTheOperatorsListIsNamedWithThoseThatAreAccepted) {
  const Tensor doubles(one_.address(), ACL_DOUBLE, {1});
  EXPECT_FAILS(run_operator(aclnnSWhereGetWorkspaceSize, aclnnSWhere, stream_, doubles, doubles,
                            doubles, doubles),
               161002, "condition", "DOUBLE", "BOOL");
}

// github.com/sgl-project/sglang/issues/14159
TEST_F(Reported, ARankAboveEightIsRefused) {
  const Tensor deep(one_.address(), ACL_INT64, Shape(9, 1));
  const Scalar one(int64_t{1}, ACL_INT64);
  EXPECT_FAILS(run_operator(aclnnAddGetWorkspaceSize, aclnnAdd, stream_, deep, deep, one, deep),
               161002, "self", "8");
}

}  // namespace
}  // namespace acl_test
