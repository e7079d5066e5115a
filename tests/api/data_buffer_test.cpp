#include "acl/acl.h"
#include "tests/support/checks.h"

namespace acl_test {
namespace {

TEST(DataBuffer, HoldsAnAddressAndASize) {
  int32_t first = 0;
  int64_t second = 0;
  aclDataBuffer* buffer = aclCreateDataBuffer(&first, sizeof first);
  EXPECT_EQ(aclGetDataBufferAddr(buffer), &first);
  EXPECT_EQ(aclGetDataBufferSize(buffer), 4);
  ASSERT_OK(aclUpdateDataBuffer(buffer, &second, sizeof second));
  EXPECT_EQ(aclGetDataBufferAddr(buffer), &second);
  EXPECT_EQ(aclGetDataBufferSizeV2(buffer), 8);
  EXPECT_OK(aclDestroyDataBuffer(buffer));

  EXPECT_EQ(aclGetDataBufferAddr(buffer), nullptr);
  EXPECT_TRUE(contains(aclGetRecentErrMsg(), {"aclGetDataBufferAddr", "destroyed"}));
  EXPECT_FAILS(aclUpdateDataBuffer(buffer, nullptr, 0), ACL_ERROR_RT_INVALID_HANDLE, "dataBuffer");
  EXPECT_FAILS(aclDestroyDataBuffer(buffer), ACL_ERROR_RT_INVALID_HANDLE, "dataBuffer");
  EXPECT_FAILS(aclDestroyDataBuffer(nullptr), ACL_ERROR_INVALID_PARAM, "dataBuffer");
}

TEST(DataBuffer, NeverCutsASizeTo32Bits) {
  constexpr size_t kSize = (size_t{1} << 32) + 5;
  aclDataBuffer* buffer = aclCreateDataBuffer(nullptr, kSize);
  EXPECT_EQ(aclGetDataBufferSizeV2(buffer), kSize);
  EXPECT_EQ(aclGetDataBufferSize(buffer), 0);
  EXPECT_TRUE(contains(aclGetRecentErrMsg(), {"4294967301", "aclGetDataBufferSizeV2"}));
  EXPECT_OK(aclDestroyDataBuffer(buffer));
}

}  // namespace
}  // namespace acl_test
