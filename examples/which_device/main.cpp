// Prints the device that acl-shim runs on. The text starts with "CPU" or "CUDA".
#include <acl/acl.h>
#include <aclshim/aclshim.h>

#include <cstdio>

#include "../common/runtime.h"

int main() {
  CHECK(aclInit(nullptr));
  const char* name = aclshimGetDeviceName(0);
  example::require(name != nullptr, "a name for device 0");
  std::printf("%s\n", name);
  CHECK(aclFinalize());
}
