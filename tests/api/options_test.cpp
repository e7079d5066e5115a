// The attributes and compiler options that frameworks ask about at start-up.

#include <map>

#include "acl/acl_op_compiler.h"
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

}  // namespace
}  // namespace acl_test
