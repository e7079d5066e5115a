// What an NVTX tool sees. CTest attaches the recorder, through NVTX_INJECTION64_PATH.

#include "aclnnop/aclnn_add.h"
#include "aclnnop/aclnn_s_where.h"
#include "tests/profiler/profiler_test.h"
#include "tests/profiler/recorder.h"
#include "tests/support/buffers.h"
#include "tests/support/host.h"
#include "tests/support/models.h"
#include "tests/support/tensors.h"

namespace acl_test {
namespace {

using Events = std::vector<std::string>;

class Nvtx : public ProfilerTest {
 protected:
  Nvtx() { take_nvtx_events(); }
  ~Nvtx() override { EXPECT_OK(aclrtSynchronizeStream(stream_)); }

  void add(aclrtStream stream) const {
    MUST(
        run_operator(aclnnAddGetWorkspaceSize, aclnnAdd, stream, x_, x_, Scalar(1, ACL_INT32), x_));
  }

  DeviceBuffer memory_{1};
  Tensor x_{memory_.data(), ACL_UINT8, {1}};
};

TEST_F(Nvtx, OperatorsHaveRangesOnlyWhileProfilingIsOn) {
  add(stream_);
  ASSERT_OK(aclprofStart(config_));
  add(stream_);
  ASSERT_OK(run_operator(aclnnSWhereGetWorkspaceSize, aclnnSWhere, stream_, x_, x_, x_, x_));
  ASSERT_OK(aclprofStop(config_));
  add(stream_);
  EXPECT_EQ(take_nvtx_events(),
            (Events{"ACL start aclprofStart", "ACL push aclnnAdd", "ACL pop",
                    "ACL push aclnnSWhere", "ACL pop", "ACL end aclprofStart"}));
}

TEST_F(Nvtx, RefusedAndRecordedOperatorsCloseTheirRanges) {
  ASSERT_OK(aclprofStart(config_));
  EXPECT_FAILS(aclnnSWhere(nullptr, 0, nullptr, stream_), ACLNN_ERR_PARAM_NULLPTR);
  ASSERT_OK(aclmdlRIDestroy(capture([&](aclrtStream stream) { add(stream); })));
  ASSERT_OK(aclprofFinalize());
  ASSERT_OK(aclprofInit("profile", 7));
  add(stream_);
  EXPECT_EQ(take_nvtx_events(), (Events{"ACL start aclprofStart", "ACL push aclnnSWhere", "ACL pop",
                                        "ACL push aclnnAdd", "ACL pop", "ACL end aclprofStart"}));
}

TEST_F(Nvtx, MarksAndNestedRangesCarryTheirText) {
  ASSERT_OK(aclprofPush(stamp("outer")));
  ASSERT_OK(aclprofPush(stamp("inner")));
  ASSERT_OK(aclprofMark(stamp("loaded")));
  ASSERT_OK(aclprofMarkEx("forward pass", 7, stream_));
  ASSERT_OK(aclprofPop());
  ASSERT_OK(aclprofPop());
  EXPECT_FAILS(aclprofPop(), ACL_ERROR_INVALID_PARAM);
  EXPECT_EQ(take_nvtx_events(), (Events{"ACL push outer", "ACL push inner", "ACL mark loaded",
                                        "ACL mark forward", "ACL pop", "ACL pop"}));
}

TEST_F(Nvtx, RangesOverlapAndEndOnAnyThread) {
  uint32_t first = 0;
  uint32_t second = 0;
  ASSERT_OK(aclprofRangeStart(stamp("first"), &first));
  ASSERT_OK(aclprofRangeStart(stamp("second"), &second));
  on_new_thread([&] { MUST(aclprofRangeStop(first)); });
  ASSERT_OK(aclprofRangeStop(second));
  EXPECT_EQ(take_nvtx_events(),
            (Events{"ACL start first", "ACL start second", "ACL end first", "ACL end second"}));
}

TEST_F(Nvtx, StepsAreNumberedAndNeverLeftOpen) {
  aclprofStepInfo* steps = aclprofCreateStepInfo();
  for (const aclprofStepTag tag : {ACL_STEP_START, ACL_STEP_END, ACL_STEP_START, ACL_STEP_START}) {
    ASSERT_OK(aclprofGetStepTimestamp(steps, tag, stream_));
  }
  aclprofDestroyStepInfo(steps);
  EXPECT_EQ(take_nvtx_events(), (Events{"ACL start step 1", "ACL end step 1", "ACL start step 2",
                                        "ACL end step 2", "ACL start step 3", "ACL end step 3"}));
}

// Runs with ACL_SHIM_PROFILE on.
using NvtxAlwaysOn = Nvtx;

TEST_F(NvtxAlwaysOn, OperatorsHaveRangesBeforeAStartAndAfterAStop) {
  add(stream_);
  ASSERT_OK(aclprofStart(config_));
  ASSERT_OK(aclprofStop(config_));
  add(stream_);
  EXPECT_EQ(take_nvtx_events(), (Events{"ACL push aclnnAdd", "ACL pop", "ACL start aclprofStart",
                                        "ACL end aclprofStart", "ACL push aclnnAdd", "ACL pop"}));
}

}  // namespace
}  // namespace acl_test
