#include <memory>
#include <string>
#include <vector>

#include "aclnnop/aclnn_add.h"
#include "tests/support/buffers.h"
#include "tests/support/fixture.h"
#include "tests/support/tensors.h"

namespace acl_test {
namespace {

Shape view_shape(const aclTensor* tensor) {
  int64_t* dimensions = nullptr;
  uint64_t rank = 0;
  MUST(aclGetViewShape(tensor, &dimensions, &rank));
  const std::unique_ptr<int64_t[]> owned(dimensions);
  return {dimensions, dimensions + rank};
}

TEST(DataType, HasItsSize) {
  const std::pair<size_t, std::vector<aclDataType>> sizes[] = {
      {0, {ACL_DT_UNDEFINED, ACL_STRING, static_cast<aclDataType>(5)}},
      {1, {ACL_BOOL, ACL_INT8, ACL_UINT8}},
      {2, {ACL_FLOAT16, ACL_BF16, ACL_INT16, ACL_UINT16}},
      {4, {ACL_FLOAT, ACL_INT32, ACL_UINT32}},
      {8, {ACL_DOUBLE, ACL_INT64, ACL_UINT64, ACL_COMPLEX64}},
      {16, {ACL_COMPLEX128}}};
  for (const auto& [size, types] : sizes) {
    for (const aclDataType type : types) {
      EXPECT_EQ(aclDataTypeSize(type), size) << type;
    }
  }
}

using Arguments = AclTest;

TEST_F(Arguments, TensorsReportTheirShapeAndAddress) {
  const DeviceBuffer buffer(24);
  for (const Shape& shape : {Shape{}, Shape{0}, Shape{2, 3}, Shape(8, 1)}) {
    const Tensor tensor(buffer.data(), ACL_FLOAT, shape);
    EXPECT_EQ(view_shape(tensor), shape);
    void* address = nullptr;
    ASSERT_OK(aclGetRawTensorAddr(tensor, &address));
    EXPECT_EQ(address, buffer.data());
  }
}

TEST_F(Arguments, AreCopiedWhenTheyAreCreated) {
  const DeviceBuffer buffer(std::vector<int64_t>{1, 2, 3, 4});
  int64_t size = 2;
  int64_t stride = 2;
  int64_t storage = 4;
  int64_t value = 10;
  aclTensor* odd =
      aclCreateTensor(&size, 1, ACL_INT64, &stride, 1, ACL_FORMAT_ND, &storage, 1, buffer.data());
  aclScalar* alpha = aclCreateScalar(&value, ACL_INT64);
  size = stride = storage = value = -1;
  EXPECT_EQ(view_shape(odd), Shape{2});
  ASSERT_OK(run_operator(aclnnAddGetWorkspaceSize, aclnnAdd, stream_, odd, odd, alpha, odd));
  EXPECT_OK(aclDestroyTensor(odd));
  EXPECT_OK(aclDestroyScalar(alpha));
  synchronize();
  EXPECT_EQ(buffer.download<int64_t>(), (std::vector<int64_t>{1, 22, 3, 44}));
}

TEST_F(Arguments, ThatAreMalformedAreNotCreated) {
  const auto refused = [](const int64_t* shape, uint64_t rank, const char* word) {
    const int64_t ones[] = {1, 1};
    return aclCreateTensor(shape, rank, ACL_FLOAT, ones, 0, ACL_FORMAT_ND, ones, 1, nullptr) ==
               nullptr &&
           contains(aclGetRecentErrMsg(), {"aclCreateTensor", word});
  };
  const int64_t shape[] = {2, 3};
  EXPECT_TRUE(refused(nullptr, 2, "viewDims")) << aclGetRecentErrMsg();
  EXPECT_TRUE(refused(shape, UINT64_MAX, "viewDimsNum")) << aclGetRecentErrMsg();

  int64_t value = 0;
  EXPECT_EQ(aclCreateScalar(nullptr, ACL_FLOAT), nullptr);
  EXPECT_TRUE(contains(aclGetRecentErrMsg(), {"aclCreateScalar", "value"}));
  EXPECT_EQ(aclCreateScalar(&value, ACL_DT_UNDEFINED), nullptr);
  EXPECT_TRUE(contains(aclGetRecentErrMsg(), {"aclCreateScalar", "dataType"}));
}

TEST_F(Arguments, WithAnImpossibleShapeAreRefusedByTheOperator) {
  const DeviceBuffer buffer(8);
  const Scalar alpha(1.0F, ACL_FLOAT);
  for (const Shape& shape : {Shape{2, -3}, Shape{INT64_MAX, 4}}) {
    const Tensor bad(buffer.data(), ACL_FLOAT, shape, {0, 0});
    EXPECT_FAILS(run_operator(aclnnAddGetWorkspaceSize, aclnnAdd, stream_, bad, bad, alpha, bad),
                 ACLNN_ERR_PARAM_INVALID, "self", std::to_string(shape[1]));
  }
  synchronize();
  EXPECT_TRUE(buffer.untouched());
}

TEST_F(Arguments, ThatAreDestroyedForeignOrOfTheWrongKindAreRefused) {
  const Tensor tensor(nullptr, ACL_FLOAT, {1});
  const Scalar scalar(1.0F, ACL_FLOAT);
  void* destroyed = static_cast<aclTensor*>(Tensor(nullptr, ACL_FLOAT, {1}));
  void* address = nullptr;
  int64_t* dimensions = nullptr;
  uint64_t rank = 99;
  for (void* handle : {destroyed, stream_, static_cast<void*>(this)}) {
    const auto* bad = static_cast<aclTensor*>(handle);
    EXPECT_FAILS(aclDestroyTensor(bad), ACLNN_ERR_PARAM_INVALID, "tensor");
    EXPECT_FAILS(aclGetRawTensorAddr(bad, &address), ACLNN_ERR_PARAM_INVALID, "tensor");
    EXPECT_FAILS(aclGetViewShape(bad, &dimensions, &rank), ACLNN_ERR_PARAM_INVALID, "tensor");
    EXPECT_FAILS(aclDestroyScalar(static_cast<aclScalar*>(handle)), ACLNN_ERR_PARAM_INVALID);
  }
  EXPECT_FAILS(aclDestroyTensor(reinterpret_cast<aclTensor*>(static_cast<aclScalar*>(scalar))),
               ACLNN_ERR_PARAM_INVALID);
  EXPECT_FAILS(aclGetRawTensorAddr(nullptr, &address), ACLNN_ERR_PARAM_NULLPTR, "tensor");
  EXPECT_FAILS(aclGetRawTensorAddr(tensor, nullptr), ACLNN_ERR_PARAM_NULLPTR, "addr");
  EXPECT_FAILS(aclGetViewShape(tensor, nullptr, &rank), ACLNN_ERR_PARAM_NULLPTR, "viewDims");
  EXPECT_FAILS(aclGetViewShape(tensor, &dimensions, nullptr), ACLNN_ERR_PARAM_NULLPTR);
  EXPECT_EQ(address, nullptr);
  EXPECT_EQ(dimensions, nullptr);
  EXPECT_EQ(rank, 99);
}

}  // namespace
}  // namespace acl_test
