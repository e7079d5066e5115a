#include <memory>

#include "tests/support/checks.h"
#include "tests/support/tensors.h"

namespace acl_test {
namespace {

using Desc = std::unique_ptr<aclTensorDesc, void (*)(const aclTensorDesc*)>;

Desc describe(aclDataType type, const Shape& shape) {
  return {aclCreateTensorDesc(type, static_cast<int>(shape.size()), shape.data(), ACL_FORMAT_NCHW),
          aclDestroyTensorDesc};
}

TEST(TensorDesc, ReportsWhatItWasGiven) {
  const Desc owner = describe(ACL_FLOAT16, {2, 3, 5});
  aclTensorDesc* desc = owner.get();
  EXPECT_EQ(aclGetTensorDescType(desc), ACL_FLOAT16);
  EXPECT_EQ(aclGetTensorDescFormat(desc), ACL_FORMAT_NCHW);
  EXPECT_EQ(aclGetTensorDescNumDims(desc), 3);
  EXPECT_EQ(aclGetTensorDescDim(desc, 1), 3);
  int64_t size = 0;
  ASSERT_OK(aclGetTensorDescDimV2(desc, 2, &size));
  EXPECT_EQ(size, 5);
  EXPECT_FAILS(aclGetTensorDescDimV2(desc, 3, &size), ACL_ERROR_INVALID_PARAM, "index is 3");
  EXPECT_STREQ(aclGetTensorDescName(desc), "");
  aclSetTensorDescName(desc, std::string("input").c_str());
  EXPECT_STREQ(aclGetTensorDescName(desc), "input");

  const int64_t dims[] = {7, 4};
  ASSERT_OK(aclSetTensorShape(desc, 2, dims));
  ASSERT_OK(aclSetTensorFormat(desc, ACL_FORMAT_ND));
  EXPECT_EQ(aclGetTensorDescSize(desc), 56);
  EXPECT_EQ(aclGetTensorDescFormat(desc), ACL_FORMAT_ND);
  ASSERT_OK(aclSetTensorStorageShape(desc, 1, dims));
  ASSERT_OK(aclSetTensorStorageFormat(desc, ACL_FORMAT_NC));
  EXPECT_FAILS(aclSetTensorShape(desc, 2, nullptr), ACL_ERROR_INVALID_PARAM, "dims");
  EXPECT_EQ(aclGetTensorDescSize(desc), 14);
  EXPECT_EQ(aclGetTensorDescFormat(desc), ACL_FORMAT_NC);
}

TEST(TensorDesc, CountsElementsAndBytes) {
  const struct {
    aclDataType type;
    Shape shape;
    size_t elements;
    size_t bytes;
  } cases[] = {{ACL_DOUBLE, {}, 1, 8},
               {ACL_FLOAT, {3, 1 << 20, 1 << 20}, size_t{3} << 40, size_t{12} << 40},
               {ACL_FLOAT, {INT64_MAX, INT64_MAX, 0}, 0, 0},
               {ACL_INT4, {3, 7}, 21, 11},
               {ACL_UINT1, {9}, 9, 2},
               {ACL_FLOAT, {4, -1}, 0, 0},
               {ACL_FLOAT, {-2}, 0, 0}};
  for (const auto& [type, shape, elements, bytes] : cases) {
    EXPECT_EQ(aclGetTensorDescElementCount(describe(type, shape).get()), elements);
    EXPECT_EQ(aclGetTensorDescSize(describe(type, shape).get()), bytes);
  }
  for (const Shape& shape : {Shape{INT64_MAX, 3}, Shape{INT64_MAX}}) {
    EXPECT_EQ(aclGetTensorDescSize(describe(ACL_FLOAT, shape).get()), 0);
    EXPECT_TRUE(
        contains(aclGetRecentErrMsg(), {shape.size() > 1 ? "count" : "bytes", "overflows"}));
  }
}

TEST(TensorDesc, DescribesUnknownShapes) {
  EXPECT_EQ(aclGetTensorDescNumDims(describe(ACL_FLOAT, {-2}).get()), ACL_UNKNOWN_RANK);
  const Desc desc = describe(ACL_FLOAT, {4, -1});
  int64_t range[2] = {};
  EXPECT_FAILS(aclGetTensorDescDimRange(desc.get(), 1, 2, range), ACL_ERROR_INVALID_PARAM, "index");
  int64_t ranges[][2] = {{4, 4}, {8, -1}};
  ASSERT_OK(aclSetTensorShapeRange(desc.get(), 2, ranges));
  EXPECT_FAILS(aclSetTensorShapeRange(desc.get(), 1, ranges), ACL_ERROR_INVALID_PARAM, "dimsCount");
  ranges[1][1] = 7;
  EXPECT_FAILS(aclSetTensorShapeRange(desc.get(), 2, ranges), ACL_ERROR_INVALID_PARAM, "[8, 7]");
  EXPECT_FAILS(aclGetTensorDescDimRange(desc.get(), 1, 1, range), ACL_ERROR_INVALID_PARAM, "Num");
  ASSERT_OK(aclGetTensorDescDimRange(desc.get(), 1, 2, range));
  EXPECT_EQ(Shape(range, range + 2), (Shape{8, -1}));
}

TEST(TensorDesc, RefusesMalformedArguments) {
  for (const Shape& shape : {Shape{2, -2}, Shape{-3}, Shape(65, 1)}) {
    EXPECT_EQ(describe(ACL_FLOAT, shape), nullptr);
  }
  EXPECT_EQ(aclCreateTensorDesc(ACL_FLOAT, -1, nullptr, ACL_FORMAT_ND), nullptr);
  EXPECT_TRUE(contains(aclGetRecentErrMsg(), {"numDims is -1"}));
  const Desc desc = describe(ACL_FLOAT, {1});
  int64_t ranges[][2] = {{0, 1}};
  EXPECT_FAILS(aclSetTensorValueRange(desc.get(), SIZE_MAX, ranges), ACL_ERROR_INVALID_PARAM,
               "valueCount");
  EXPECT_FAILS(aclSetTensorConst(desc.get(), nullptr, 4), ACL_ERROR_INVALID_PARAM, "dataBuffer");
  EXPECT_FAILS(aclSetTensorPlaceMent(desc.get(), static_cast<aclMemType>(3)),
               ACL_ERROR_INVALID_PARAM, "memType is 3");
}

TEST(TensorDesc, ThatIsGoneGivesNoPlausibleAnswer) {
  aclTensorDesc* destroyed = describe(ACL_FLOAT, {1}).release();
  aclDestroyTensorDesc(destroyed);
  for (aclTensorDesc* desc : {destroyed, static_cast<aclTensorDesc*>(nullptr)}) {
    EXPECT_EQ(aclGetTensorDescType(desc), ACL_DT_UNDEFINED);
    EXPECT_TRUE(contains(aclGetRecentErrMsg(), {"aclGetTensorDescType", "desc"}));
    EXPECT_EQ(aclGetTensorDescFormat(desc), ACL_FORMAT_UNDEFINED);
    EXPECT_EQ(aclGetTensorDescDim(desc, 0), -1);
    EXPECT_STREQ(aclGetTensorDescName(desc), "");
  }
  EXPECT_FAILS(aclSetTensorFormat(destroyed, ACL_FORMAT_ND), ACL_ERROR_RT_INVALID_HANDLE, "desc");
}

}  // namespace
}  // namespace acl_test
