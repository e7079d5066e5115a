// The attributes and compiler options that frameworks ask about at start-up.

#include <map>

#include "acl/acl_op_compiler.h"
#include "aclnn/aclnn_base.h"
#include "tests/support/fixture.h"

namespace acl_test {
namespace {

TEST(CannAttributes, AreListedAndAnswered) {
  const aclCannAttr* list = nullptr;
  size_t count = 0;
  ASSERT_OK(aclGetCannAttributeList(&list, &count));
  std::map<aclCannAttr, int32_t> values;
  for (size_t i = 0; i < count; ++i) {
    ASSERT_OK(aclGetCannAttribute(list[i], &(values[list[i]] = -1)));
  }
  const std::map<aclCannAttr, int32_t> expected = {
      {ACL_CANN_ATTR_INF_NAN, 1}, {ACL_CANN_ATTR_BF16, 1}, {ACL_CANN_ATTR_JIT_COMPILE, 0}};
  EXPECT_EQ(values, expected);

  int32_t value = 0;
  EXPECT_FAILS(aclGetCannAttribute(ACL_CANN_ATTR_UNDEFINED, &value), ACL_ERROR_INVALID_PARAM, "-1");
  EXPECT_FAILS(aclGetCannAttribute(ACL_CANN_ATTR_BF16, nullptr), ACL_ERROR_INVALID_PARAM, "value");
  EXPECT_FAILS(aclGetCannAttributeList(&list, nullptr), ACL_ERROR_INVALID_PARAM, "num");
}

TEST(CompileOptions, AreChecked) {
  EXPECT_OK(aclSetCompileopt(ACL_OP_JIT_COMPILE, "disable"));
  EXPECT_FAILS(aclSetCompileopt(ACL_OP_JIT_COMPILE, nullptr), ACL_ERROR_INVALID_PARAM, "value");
  EXPECT_FAILS(aclSetCompileopt(static_cast<aclCompileOpt>(17), ""), ACL_ERROR_INVALID_PARAM, "17");
}

using StartUp = AclTest;

TEST_F(StartUp, GivesVersions) {
  aclCANNPackageVersion version;
  ASSERT_OK(aclsysGetCANNVersion(ACL_PKG_NAME_CANN, &version));
  EXPECT_STREQ(version.version, "8.5.0");
  EXPECT_STREQ(version.minorVersion, "5");
  ASSERT_OK(aclsysGetCANNVersion(ACL_PKG_NAME_DRIVER, &version));
  EXPECT_STREQ(version.version, "25.0.0");
  EXPECT_FAILS(aclsysGetCANNVersion(ACL_PKG_NAME_HCCL, &version), ACL_ERROR_RT_FEATURE_NOT_SUPPORT);
  char provided[] = "runtime";
  char absent[] = "hccl";
  ASSERT_OK(aclsysGetVersionStr(provided, version.version));
  EXPECT_STREQ(version.version, "8.5.0");
  EXPECT_FAILS(aclsysGetVersionStr(absent, version.version), ACL_ERROR_RT_FEATURE_NOT_SUPPORT,
               "hccl");
}

TEST_F(StartUp, TakesOnlyTheModeAndTheTimeoutsThatHold) {
  constexpr int kRefused = ACL_ERROR_RT_FEATURE_NOT_SUPPORT;
  EXPECT_OK(aclrtSetDeviceSatMode(ACL_RT_OVERFLOW_MODE_INFNAN));
  EXPECT_FAILS(aclrtSetDeviceSatMode(ACL_RT_OVERFLOW_MODE_SATURATION), kRefused, "SATURATION");
  EXPECT_FAILS(aclrtSetDeviceSatMode(ACL_RT_OVERFLOW_MODE_UNDEF), kInvalid, "mode is 2");
  uint64_t actual = 0;
  EXPECT_FAILS(aclrtSetOpExecuteTimeOutV2(1'000'000, &actual), kRefused, "timeout is 1000000");
  ASSERT_OK(aclrtSetOpExecuteTimeOutV2(547'000'000, &actual));
  EXPECT_EQ(actual, UINT64_MAX);
}

TEST_F(StartUp, ReadsAnOptionThatWasNeverSet) {
  int64_t value = -1;
  ASSERT_OK(aclrtGetSysParamOpt(ACL_OPT_DETERMINISTIC, &value));
  EXPECT_EQ(value, 0);
}

TEST_F(StartUp, DestroyingNullLeavesNoError) {
  aclrtGetLastError(ACL_RT_THREAD_LEVEL);
  EXPECT_OK(aclDestroyTensor(nullptr));
  EXPECT_OK(aclDestroyScalar(nullptr));
  EXPECT_OK(aclrtPeekAtLastError(ACL_RT_THREAD_LEVEL));
}

}  // namespace
}  // namespace acl_test
