// Calls that describe memory and devices, or keep a setting.
#include "tests/runtime/memory/memory_test.h"

namespace acl_test {
namespace {

using Queries = ModelTest;

TEST_F(Queries, PointerAttributesFollowTheAddress) {
  const PinnedBuffer pinned(8);
  const int local = 0;
  EXPECT_EQ(attributes_of(one_.address()).location.type, ACL_MEM_LOCATION_TYPE_DEVICE);
  EXPECT_EQ(attributes_of(pinned.data()).location.type, ACL_MEM_LOCATION_TYPE_HOST);
  EXPECT_EQ(attributes_of(&local).location.type, ACL_MEM_LOCATION_TYPE_UNREGISTERED);
  uint8_t* base = reserve(kGranule);
  EXPECT_EQ(attributes_of(base).location.type, ACL_MEM_LOCATION_TYPE_UNREGISTERED);
  map_new(base, kGranule);
  EXPECT_EQ(attributes_of(base + 5).location.type, ACL_MEM_LOCATION_TYPE_DEVICE);
  EXPECT_EQ(attributes_of(base + 5).pageSize, kGranule);
}

TEST_F(Queries, UsageCountsPaddedBytesAndKeepsThePeak) {
  const uint64_t before = usage_of(0).curMemSize;
  void* memory = nullptr;
  ASSERT_OK(aclrtMalloc(&memory, 1000, ACL_MEM_MALLOC_HUGE_FIRST));
  EXPECT_EQ(usage_of(0).curMemSize, before + 1056);
  ASSERT_OK(aclrtFree(memory));
  EXPECT_EQ(usage_of(0).curMemSize, before);
  EXPECT_GE(usage_of(0).memPeakSize, before + 1056);
}

TEST_F(Queries, CacheCallsCheckTheirRange) {
  int64_t local = 0;
  EXPECT_OK(aclrtMemFlush(one_.address(), 8));
  EXPECT_OK(aclrtMemInvalidate(one_.address(), 8));
  EXPECT_OK(aclrtCmoAsync(one_.address(), 8, ACL_RT_CMO_TYPE_PREFETCH, stream_));
  EXPECT_EQ(one_.get(), 1);
  EXPECT_FAILS(aclrtMemFlush(&local, 8), kInvalid, "not device memory");
  EXPECT_FAILS(aclrtMemInvalidate(one_.address(), 1 << 20), kInvalid, "1048576");
  EXPECT_FAILS(aclrtCmoAsync(&local, 8, ACL_RT_CMO_TYPE_FLUSH, stream_), kInvalid, "src");
}

TEST_F(Queries, ADeviceGivesWhatItHasAndRefusesTheRest) {
  size_t free = 0;
  size_t total = 0;
  ASSERT_OK(aclrtGetMemInfo(ACL_HBM_MEM, &free, &total));
  int64_t value = 0;
  ASSERT_OK(aclrtGetDeviceInfo(0, ACL_DEV_ATTR_TOTAL_GLOBAL_MEM_SIZE, &value));
  EXPECT_EQ(value, total);
  int64_t cores = 0;
  ASSERT_OK(aclrtGetDeviceInfo(0, ACL_DEV_ATTR_VECTOR_CORE_NUM, &cores));
  ASSERT_OK(aclGetDeviceCapability(0, ACL_DEVICE_INFO_AI_CORE_NUM, &value));
  EXPECT_GT(cores, 0);
  EXPECT_EQ(value, cores);
  EXPECT_FAILS(aclrtGetDeviceInfo(0, ACL_DEV_ATTR_SUPER_POD_ID, &value),
               ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "does not have");
  EXPECT_FAILS(aclrtGetDeviceInfo(99, ACL_DEV_ATTR_WARP_SIZE, &value),
               ACL_ERROR_RT_INVALID_DEVICEID, "99");
}

TEST_F(Queries, AContextsOptionHidesThatOfTheProcess) {
  int64_t value = -1;
  EXPECT_FAILS(aclrtCtxGetSysParamOpt(ACL_OPT_ENABLE_DEBUG_KERNEL, &value),
               ACL_ERROR_RT_SYSPARAMOPT_NOT_SET);
  ASSERT_OK(aclrtSetSysParamOpt(ACL_OPT_DETERMINISTIC, 1));
  ASSERT_OK(aclrtCtxGetSysParamOpt(ACL_OPT_DETERMINISTIC, &value));
  EXPECT_EQ(value, 1);
  ASSERT_OK(aclrtCtxSetSysParamOpt(ACL_OPT_DETERMINISTIC, 0));
  ASSERT_OK(aclrtCtxGetSysParamOpt(ACL_OPT_DETERMINISTIC, &value));
  EXPECT_EQ(value, 0);
  ASSERT_OK(aclrtGetSysParamOpt(ACL_OPT_DETERMINISTIC, &value));
  EXPECT_EQ(value, 1);
  EXPECT_FAILS(aclrtSetSysParamOpt(ACL_OPT_DETERMINISTIC, 2), kInvalid, "value is 2");
}

}  // namespace
}  // namespace acl_test
