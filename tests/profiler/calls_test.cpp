// The profiler's rules, which hold with or without NVTX and a tool.

#include "tests/profiler/profiler_test.h"
#include "tests/support/host.h"

namespace acl_test {
namespace {

using Profiler = ProfilerTest;

TEST_F(Profiler, CallsComeInOrder) {
  EXPECT_FAILS(aclprofStop(config_), ACL_ERROR_PROF_NOT_RUN, "device 0");
  ASSERT_OK(aclprofStart(config_));
  EXPECT_FAILS(aclprofStart(config_), ACL_ERROR_PROF_ALREADY_RUN, "device 0");
  EXPECT_FAILS(aclprofInit("other", 5), ACL_ERROR_PROF_ALREADY_RUN, "aclprofStop");
  ASSERT_OK(aclprofStop(config_));
  ASSERT_OK(aclprofInit("other", 5));
  ASSERT_OK(aclprofStart(config_));
  ASSERT_OK(aclprofFinalize());
  EXPECT_FAILS(aclprofStop(config_), ACL_ERROR_PROF_NOT_RUN);
  EXPECT_FAILS(aclprofStart(config_), ACL_ERROR_PROF_NOT_RUN, "aclprofInit");
  EXPECT_FAILS(aclprofFinalize(), ACL_ERROR_PROF_NOT_RUN, "aclprofInit");
  ASSERT_OK(aclprofInit("profile", 7));
}

TEST_F(Profiler, DevicesStartAndStopAllOrNone) {
  aclprofConfig* both = new_profiler_config({0, 1});
  if (both == nullptr) {
    GTEST_SKIP() << "needs two devices";
  }
  aclprofConfig* second = new_profiler_config({1});
  ASSERT_OK(aclprofStart(second));
  EXPECT_FAILS(aclprofStart(both), ACL_ERROR_PROF_ALREADY_RUN, "device 1");
  ASSERT_OK(aclprofStart(config_));
  ASSERT_OK(aclprofStop(second));
  EXPECT_FAILS(aclprofStop(both), ACL_ERROR_PROF_NOT_RUN, "device 1");
  EXPECT_OK(aclprofStop(config_));
  EXPECT_OK(aclprofDestroyConfig(both));
  EXPECT_OK(aclprofDestroyConfig(second));
}

TEST_F(Profiler, SettingsAndWarmupStartNothing) {
  EXPECT_OK(aclprofSetConfig(ACL_PROF_SYS_IO_FREQ, "100", 3));
  EXPECT_FAILS(aclprofSetConfig(ACL_PROF_ARGS_MAX, "1", 1), ACL_ERROR_INVALID_PARAM, "configType");
  EXPECT_FAILS(aclprofSetConfig(ACL_PROF_HOST_SYS, nullptr, 1), ACL_ERROR_INVALID_PARAM, "config");
  EXPECT_OK(aclprofWarmup(config_));
  EXPECT_FAILS(aclprofWarmup(nullptr), ACL_ERROR_INVALID_PARAM, "profilerConfig");
  EXPECT_FAILS(aclprofStop(config_), ACL_ERROR_PROF_NOT_RUN, "device 0");
  size_t count = 1;
  void* features = &count;
  EXPECT_OK(aclprofGetSupportedFeaturesV2(&count, &features));
  EXPECT_EQ(count, 0U);
  EXPECT_EQ(features, nullptr);
}

TEST_F(Profiler, RefusesBadArguments) {
  EXPECT_FAILS(aclprofInit(nullptr, 1), ACL_ERROR_INVALID_PARAM, "profilerResultPath");
  EXPECT_FAILS(aclprofInit("profile", 0), ACL_ERROR_INVALID_PARAM, "empty");
  EXPECT_EQ(new_profiler_config({0, 999}), nullptr);
  EXPECT_TRUE(contains(aclGetRecentErrMsg(), {"deviceIdList[1] is 999"}));
  EXPECT_EQ(new_profiler_config(std::vector<uint32_t>(65)), nullptr);
  EXPECT_TRUE(contains(aclGetRecentErrMsg(), {"deviceNums is 65"}));
  EXPECT_FAILS(aclprofStart(nullptr), ACL_ERROR_INVALID_PARAM, "profilerConfig");
  EXPECT_FAILS(aclprofMark(config_), ACL_ERROR_RT_INVALID_HANDLE, "stamp", "aclprofConfig");
  EXPECT_FAILS(aclprofMarkEx("x", SIZE_MAX, stream_), ACL_ERROR_INVALID_PARAM, "msgLen", "4096");
  EXPECT_FAILS(aclprofMarkEx("x", 1, stamp_), ACL_ERROR_RT_INVALID_HANDLE, "stream");
  EXPECT_FAILS(aclprofSetStampTraceMessage(stamp_, nullptr, 1), ACL_ERROR_INVALID_PARAM, "msg");
  EXPECT_FAILS(aclprofRangeStart(stamp_, nullptr), ACL_ERROR_INVALID_PARAM, "rangeId");
}

TEST_F(Profiler, OnlyWhatIsOpenCanEnd) {
  ASSERT_OK(aclprofPush(stamp_));
  on_new_thread([] { EXPECT_FAILS(aclprofPop(), ACL_ERROR_INVALID_PARAM, "aclprofPush"); });
  ASSERT_OK(aclprofPop());
  EXPECT_FAILS(aclprofPop(), ACL_ERROR_INVALID_PARAM);

  uint32_t id = 0;
  ASSERT_OK(aclprofRangeStart(stamp_, &id));
  ASSERT_OK(aclprofRangeStop(id));
  EXPECT_FAILS(aclprofRangeStop(id), ACL_ERROR_INVALID_PARAM, "rangeId");

  aclprofStepInfo* steps = aclprofCreateStepInfo();
  EXPECT_FAILS(aclprofGetStepTimestamp(steps, ACL_STEP_END, stream_), ACL_ERROR_INVALID_PARAM,
               "no step");
  aclprofDestroyStepInfo(steps);
  EXPECT_FAILS(aclprofGetStepTimestamp(steps, ACL_STEP_START, stream_), ACL_ERROR_RT_INVALID_HANDLE,
               "destroyed");
}

}  // namespace
}  // namespace acl_test
