#include "acl/ops/acl_dvpp.h"
#include "tests/support/fixture.h"

namespace acl_test {
namespace {

using DvppDescriptors = AclTest;

TEST_F(DvppDescriptors, ABatchOwnsItsPictures) {
  acldvppBatchPicDesc* batch = acldvppCreateBatchPicDesc(2);
  acldvppPicDesc* second = acldvppGetPicDesc(batch, 1);
  EXPECT_OK(acldvppSetPicDescWidth(second, 640));
  EXPECT_EQ(acldvppGetPicDescWidth(acldvppGetPicDesc(batch, 1)), 640);
  EXPECT_EQ(acldvppGetPicDescWidth(acldvppGetPicDesc(batch, 0)), 0);
  EXPECT_EQ(acldvppGetPicDesc(batch, 2), nullptr);
  EXPECT_FAILS(acldvppDestroyPicDesc(second), ACL_ERROR_INVALID_PARAM, "belongs to a batch");
  EXPECT_OK(acldvppDestroyBatchPicDesc(batch));
  EXPECT_FAILS(acldvppSetPicDescWidth(second, 1), ACL_ERROR_RT_INVALID_HANDLE, "destroyed");
  EXPECT_EQ(acldvppCreateBatchPicDesc(0), nullptr);
  EXPECT_EQ(acldvppCreateBatchPicDesc(65537), nullptr);
}

TEST_F(DvppDescriptors, AChannelKeepsOnlyValidParameters) {
  acldvppChannelDesc* channel = acldvppCreateChannelDesc();
  constexpr auto kMatrix = ACL_DVPP_CSC_MATRIX_UINT32;
  uint32_t value = ACL_DVPP_CSC_MATRIX_BT709_NARROW;
  EXPECT_OK(acldvppSetChannelDescParam(channel, kMatrix, 4, &value));
  value = 6;
  EXPECT_FAILS(acldvppSetChannelDescParam(channel, kMatrix, 4, &value), ACL_ERROR_INVALID_PARAM,
               "is 6", "acldvppCscMatrix");
  size_t size = 0;
  EXPECT_FAILS(acldvppGetChannelDescParam(channel, kMatrix, 3, &size, &value),
               ACL_ERROR_INVALID_PARAM, "length is 3");
  EXPECT_OK(acldvppGetChannelDescParam(channel, kMatrix, 4, &size, &value));
  EXPECT_EQ(std::pair(value, size), std::pair(3U, size_t{4}));
  EXPECT_FAILS(acldvppSetChannelDescMode(channel, 16), ACL_ERROR_INVALID_PARAM, "mode is 16");
  EXPECT_OK(acldvppCreateChannel(channel));
  EXPECT_FAILS(acldvppCreateChannel(channel), ACL_ERROR_INVALID_PARAM, "already");
  EXPECT_OK(acldvppDestroyChannel(channel));
  EXPECT_OK(acldvppDestroyChannelDesc(channel));
}

}  // namespace
}  // namespace acl_test
