// A lost device stays lost, so this test has a process to itself. The codes are those in
// github.com/vllm-project/vllm-ascend/issues/1682 and 7676, and hw-native-sys/PTOAS/pull/341.
#include "tests/support/fixture.h"
#include "tests/support/integers.h"
#include "tests/support/models.h"

namespace acl_test {
namespace {

using LostDevice = AclTest;

TEST_F(LostDevice, IsReportedByEveryWaitAndCanBeCleanedUp) {
  ASSERT_TRUE(gpusim::active());
  constexpr int kInKernel = ACL_ERROR_RT_VECTOR_CORE_EXCEPTION;
  constexpr int kInModel = ACL_ERROR_RT_MODEL_EXECUTE;
  void* word = nullptr;
  ASSERT_OK(aclrtMalloc(&word, 8, ACL_MEM_MALLOC_HUGE_FIRST));
  const StreamWork add = [&](aclrtStream stream) { add_words(word, word, word, 1, stream); };
  aclmdlRI model = capture(add);
  aclrtStream replaying = new_stream();
  aclrtEvent after_model = new_event();
  // A model that has finished is not blamed.
  ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
  synchronize();

  gpusim::pause();
  add(stream_);
  ASSERT_OK(aclmdlRIExecuteAsync(model, replaying));
  ASSERT_OK(aclrtRecordEvent(after_model, replaying));
  gpusim::lose_device();

  EXPECT_FAILS(aclrtSynchronizeStream(stream_), kInKernel, "device is lost");
  EXPECT_FAILS(aclrtSynchronizeDevice(), kInKernel, "device is lost");
  aclrtEventRecordedStatus status{};
  EXPECT_FAILS(aclrtSynchronizeStream(replaying), kInModel, "device is lost");
  EXPECT_FAILS(aclrtSynchronizeEvent(after_model), kInModel, "device is lost");
  EXPECT_FAILS(aclrtQueryEventStatus(after_model, &status), kInModel, "device is lost");
  void* out = nullptr;
  EXPECT_FAILS(aclrtMalloc(&out, 8, ACL_MEM_MALLOC_HUGE_FIRST), kInKernel, "device is lost");
  EXPECT_FAILS(aclrtCreateStream(&out), kInKernel, "device is lost");

  EXPECT_OK(aclmdlRIDestroy(model));
  EXPECT_OK(aclrtDestroyEvent(after_model));
  EXPECT_OK(aclrtDestroyStream(replaying));
  EXPECT_OK(aclrtFree(word));
  EXPECT_OK(aclrtResetDeviceForce(0));
  EXPECT_FAILS(aclrtSetDevice(0), ACL_ERROR_RT_DEV_SETUP_ERROR, "device is lost");
}

}  // namespace
}  // namespace acl_test
