#include "tests/support/fixture.h"

#include <string_view>

#include "aclshim/aclshim.h"

namespace acl_test {
namespace {

bool device_name_starts_with(std::string_view prefix) {
  const char* name = aclshimGetDeviceName(0);
  return name != nullptr && std::string_view(name).starts_with(prefix);
}

}  // namespace

AclTest::AclTest() {
  MUST(aclInit(nullptr));
  MUST(aclrtSetDevice(0));
  stream_ = new_stream();
}

AclTest::~AclTest() {
  // A test that failed half way must not leave the next one a paused or sampling simulator.
  gpusim::resume();
  EXPECT_OK(aclFinalize());
  gpusim::run_all_blocks();
}

void AclTest::synchronize() const { MUST(aclrtSynchronizeStream(stream_)); }

aclrtStream new_stream() {
  aclrtStream stream = nullptr;
  MUST(aclrtCreateStream(&stream));
  return stream;
}

aclrtEvent new_event() {
  aclrtEvent event = nullptr;
  MUST(aclrtCreateEvent(&event));
  return event;
}

bool on_cpu() { return device_name_starts_with("CPU"); }

bool on_cuda() { return device_name_starts_with("CUDA"); }

}  // namespace acl_test
