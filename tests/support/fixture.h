#pragma once

#include "acl/acl.h"
#include "gpusim/control.h"
#include "tests/support/checks.h"

namespace acl_test {

// Initialises ACL, sets device 0 and creates a stream. It ends with aclFinalize, which destroys
// whatever the test left, after the members of a derived fixture have gone.
class AclTest : public testing::Test {
 protected:
  AclTest();
  ~AclTest() override;

  void synchronize() const;

  aclrtStream stream_ = nullptr;
};

// These live until they are destroyed, or until aclFinalize.
aclrtStream new_stream();
aclrtEvent new_event();

// on_cuda() holds on the simulated GPU too; gpusim::active() tells the two apart.
bool on_cpu();
bool on_cuda();

}  // namespace acl_test
