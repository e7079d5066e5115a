// An NVTX tool that writes down what it is told.
#pragma once

#include <string>
#include <vector>

namespace acl_test {

// The events since the last call, such as "ACL push forward" or "ACL end step 1".
std::vector<std::string> take_nvtx_events();

}  // namespace acl_test
