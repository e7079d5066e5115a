#include <sys/wait.h>
#include <unistd.h>

#include "tests/runtime/streams/stream_test.h"

namespace acl_test {
namespace {

using Fork = StreamTest;

bool is_refused(aclError result) {
  return result == ACL_ERROR_RT_DEV_SETUP_ERROR && contains(aclGetRecentErrMsg(), {"forked"});
}

TEST_F(Fork, AChildIsRefusedAndItsParentGoesOn) {
  digits_.append(1, stream_);
  synchronize();
  const pid_t child = fork();
  ASSERT_GE(child, 0);
  if (child == 0) {
    const bool as_expected = is_refused(aclrtSynchronizeStream(stream_)) &&
                             is_refused(aclInit(nullptr)) && is_refused(aclrtSetDevice(0)) &&
                             is_refused(aclFinalize()) && aclDataTypeSize(ACL_FLOAT) == 4;
    _exit(as_expected ? 0 : 1);
  }
  int status = -1;
  ASSERT_EQ(waitpid(child, &status, 0), child);
  EXPECT_EQ(status, 0);
  digits_.append(2, stream_);
  synchronize();
  EXPECT_EQ(digits_.get(), 12);
}

}  // namespace
}  // namespace acl_test
