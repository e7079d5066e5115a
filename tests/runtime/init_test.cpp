#include "tests/support/fixture.h"

namespace acl_test {
namespace {

TEST(Init, SucceedsAgainAfterFinalize) {
  for (int round = 0; round < 2; ++round) {
    ASSERT_OK(aclInit(nullptr));
    ASSERT_OK(aclFinalize());
  }
}

}  // namespace
}  // namespace acl_test
