// Makes the calls whose outcome depends on being first in a process, and prints their results.
#include <cstdio>
#include <string_view>

#include "acl/acl.h"
#include "aclshim/aclshim.h"

namespace {

void start_and_stop() {
  const aclError result = aclInit(nullptr);
  std::printf("init=%d %s\n", result, aclGetRecentErrMsg());
  if (result != ACL_SUCCESS) {
    return;
  }
  std::printf("device=%s\nsoc=%s\n", aclshimGetDeviceName(0), aclrtGetSocName());
  void* memory = nullptr;
  aclrtSetDevice(0);
  aclrtMalloc(&memory, 12345, ACL_MEM_MALLOC_HUGE_FIRST);
  aclrtSetDevice(678);
  aclFinalize();
}

// Leaves work in flight, and everything alive.
void exit_early() {
  aclrtStream stream = nullptr;
  void* memory = nullptr;
  constexpr size_t kBytes = 1 << 20;
  aclInit(nullptr);
  aclrtSetDevice(0);
  aclrtCreateStream(&stream);
  aclrtMalloc(&memory, kBytes, ACL_MEM_MALLOC_HUGE_FIRST);
  for (int i = 0; i < 20; ++i) {
    std::printf("%d", aclrtMemsetAsync(memory, kBytes, i, kBytes, stream));
  }
}

// It is built before CUDA starts, and so destroyed after CUDA has shut down.
struct GlobalOwner {
  ~GlobalOwner() {
    if (stream != nullptr) {
      std::printf("%d", aclrtSynchronizeStream(stream));
      std::printf("%d", aclrtFree(memory));
      std::printf("%d", aclrtDestroyStream(stream));
      std::printf("%d", aclrtResetDevice(0));
      std::printf("%d", aclFinalize());
    }
  }

  void start() {
    aclInit(nullptr);
    aclrtSetDevice(0);
    aclrtCreateStream(&stream);
    aclrtMalloc(&memory, 64, ACL_MEM_MALLOC_HUGE_FIRST);
    aclrtMemsetAsync(memory, 64, 0, 64, stream);
  }

  aclrtStream stream = nullptr;
  void* memory = nullptr;
} global_owner;

}  // namespace

int main(int argc, char** argv) {
  const std::string_view scenario = argc == 2 ? argv[1] : "";
  if (scenario == "start") {
    start_and_stop();
    start_and_stop();
  } else if (scenario == "exit") {
    exit_early();
  } else if (scenario == "destructor") {
    global_owner.start();
  } else if (scenario == "finalize") {
    std::printf("%d", aclFinalize());
  } else if (scenario == "unsupported") {
    int32_t value = 0;
    for (int i = 0; i < 3; ++i) {
      std::printf("%d ", aclGetCannAttribute(ACL_CANN_ATTR_BF16, &value));
    }
  } else if (scenario == "log") {
    ACL_APP_LOG(ACL_ERROR, "lost %d of %s", 3, "them");
  } else {
    return 2;
  }
  return 0;
}
