// The lifetimes of arrays and lists. operator_edge_test.cpp shows what operators receive of them.

#include "aclnn/aclnn_base.h"
#include "tests/support/fixture.h"

namespace acl_test {
namespace {

aclTensor* new_tensor() {
  return aclCreateTensor(nullptr, 0, ACL_FLOAT, nullptr, 0, ACL_FORMAT_ND, nullptr, 0, nullptr);
}

template <typename Value, typename Handle>
void check_lifetime(Handle* (*create)(const Value*, uint64_t), int (*destroy)(const Handle*)) {
  const Value values[2] = {};
  for (Handle* handle : {create(values, 2), create(nullptr, 0)}) {
    EXPECT_OK(destroy(handle));
    EXPECT_FAILS(destroy(handle), ACLNN_ERR_PARAM_INVALID, "destroyed");
  }
  EXPECT_OK(destroy(nullptr));
  aclTensor* tensor = new_tensor();
  EXPECT_FAILS(destroy(reinterpret_cast<Handle*>(tensor)), ACLNN_ERR_PARAM_INVALID,
               "an aclTensor;");
  EXPECT_OK(aclDestroyTensor(tensor));

  EXPECT_EQ(create(nullptr, 1), nullptr);
  EXPECT_TRUE(contains(aclGetRecentErrMsg(), {"value is null"}));
  EXPECT_EQ(create(values, (1 << 24) + 1), nullptr);
  EXPECT_TRUE(contains(aclGetRecentErrMsg(), {"size is 16777217"}));
}

TEST(ArraysAndLists, AreDestroyedOnceAndRefuseBadSources) {
  check_lifetime(aclCreateIntArray, aclDestroyIntArray);
  check_lifetime(aclCreateFloatArray, aclDestroyFloatArray);
  check_lifetime(aclCreateBoolArray, aclDestroyBoolArray);
  check_lifetime(aclCreateTensorList, aclDestroyTensorList);
  check_lifetime(aclCreateScalarList, aclDestroyScalarList);
}

TEST(ArraysAndLists, AListDestroysItsMembersAndNothingElse) {
  aclTensor* twice = new_tensor();
  aclTensor* early = new_tensor();
  const aclTensor* members[] = {twice, early, twice};
  aclTensorList* list = aclCreateTensorList(members, 3);
  ASSERT_OK(aclDestroyTensor(early));
  aclTensor* in_the_same_slot = new_tensor();
  ASSERT_OK(aclDestroyTensorList(list));
  EXPECT_FAILS(aclDestroyTensor(twice), ACLNN_ERR_PARAM_INVALID, "destroyed");
  EXPECT_OK(aclDestroyTensor(in_the_same_slot));

  float value = 1;
  const aclScalar* scalar = aclCreateScalar(&value, ACL_FLOAT);
  ASSERT_OK(aclDestroyScalarList(aclCreateScalarList(&scalar, 1)));
  EXPECT_FAILS(aclDestroyScalar(scalar), ACLNN_ERR_PARAM_INVALID, "destroyed");
}

TEST(ArraysAndLists, ARefusedListLeavesItsMembersToTheCaller) {
  const aclTensor* members[] = {new_tensor(), new_tensor()};
  ASSERT_OK(aclDestroyTensor(members[1]));
  EXPECT_EQ(aclCreateTensorList(members, 2), nullptr);
  EXPECT_TRUE(contains(aclGetRecentErrMsg(), {"aclCreateTensorList", "value[1]", "destroyed"}));
  EXPECT_OK(aclDestroyTensor(members[0]));
}

}  // namespace
}  // namespace acl_test
