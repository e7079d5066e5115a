#include <string>

#include "acl/acl_prof.h"
#include "tests/support/fixture.h"
#include "tests/support/host.h"

namespace acl_test {
namespace {

using ErrorText = AclTest;

TEST_F(ErrorText, IsTheLatestFailureAndSurvivesReadsAndSuccesses) {
  EXPECT_FAILS(aclrtCreateEvent(nullptr), ACL_ERROR_INVALID_PARAM);
  EXPECT_FAILS(aclrtSetDevice(1234), ACL_ERROR_RT_INVALID_DEVICEID, "deviceId", "1234");
  const std::string message = aclGetRecentErrMsg();
  EXPECT_FALSE(contains(message, {"aclrtCreateEvent"}));
  synchronize();
  EXPECT_EQ(aclGetRecentErrMsg(), message);
}

TEST_F(ErrorText, BelongsToItsThreadAndIsNeverNull) {
  EXPECT_FAILS(aclrtSetDevice(1234), ACL_ERROR_RT_INVALID_DEVICEID);
  on_new_thread([] {
    EXPECT_STREQ(aclGetRecentErrMsg(), "");
    EXPECT_FAILS(aclrtSetDevice(5678), ACL_ERROR_RT_INVALID_DEVICEID, "5678");
  });
  EXPECT_TRUE(contains(aclGetRecentErrMsg(), {"1234"}));
}

using Unsupported = AclTest;

TEST_F(Unsupported, FunctionsNeverReportSuccess) {
  size_t size = 99;
  EXPECT_FAILS(aclprofGetOpDescSize(&size), ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "not supported");
  EXPECT_EQ(size, 99);
  EXPECT_EQ(aclGetTensorDescByIndex(nullptr, 0), nullptr);
  EXPECT_TRUE(contains(aclGetRecentErrMsg(), {"aclGetTensorDescByIndex", "not supported"}));
}

}  // namespace
}  // namespace acl_test
