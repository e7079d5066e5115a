// Makes the calls whose outcome depends on being first in a process, and prints their results.
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "acl/acl.h"
#include "aclshim/aclshim.h"

extern "C" int drvGetDevNum(unsigned* count);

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

// Prints the count or the code, what aclrtSetDevice(0) gives, and the id behind each device.
void list_devices() {
  uint32_t count = 0;
  const aclError counted = aclrtGetDeviceCount(&count);
  std::printf("count=%d set=%d ids=", counted == ACL_SUCCESS ? static_cast<int>(count) : counted,
              aclrtSetDevice(0));
  for (int32_t id = 0; id < static_cast<int32_t>(count); ++id) {
    int32_t hidden = -1;
    aclrtGetLogicDevIdByUserDevId(id, &hidden);
    std::printf("%d", hidden);
  }
}

// Asks the driver, and only then hides devices and forks.
void count_first() {
  const auto print_count = [] {
    unsigned count = 0;
    const int result = drvGetDevNum(&count);
    std::printf("%d %u", result, count);
  };
  print_count();
  setenv("ASCEND_RT_VISIBLE_DEVICES", "2", 1);
  std::printf(" ");
  std::fflush(stdout);
  const pid_t child = fork();
  waitpid(child, nullptr, 0);
  list_devices();
  std::printf(" ");
  if (child != 0) {
    print_count();
  }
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

// Queues a value wait where there is no room for the stacks of the threads that it needs.
void run_out_of_threads() {
  void* word = nullptr;
  aclrtSetDevice(0);
  aclrtMalloc(&word, 8, ACL_MEM_MALLOC_HUGE_FIRST);
  aclrtMemset(word, 8, 0, 8);
  pthread_attr_t usual;
  pthread_attr_t huge;
  pthread_getattr_default_np(&usual);
  pthread_attr_init(&huge);
  pthread_attr_setstacksize(&huge, size_t{1} << 60);
  pthread_setattr_default_np(&huge);
  const aclError refused = aclrtValueWait(word, 0, ACL_STREAM_WAIT_VALUE_EQ, nullptr);
  std::printf("wait=%d %s\n", refused, aclGetRecentErrMsg());
  pthread_setattr_default_np(&usual);
  std::printf("again=%d", aclrtValueWait(word, 0, ACL_STREAM_WAIT_VALUE_EQ, nullptr));
  std::printf(" reset=%d", aclrtResetDevice(0));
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
  } else if (scenario == "devices") {
    list_devices();
  } else if (scenario == "count") {
    count_first();
  } else if (scenario == "exit") {
    exit_early();
  } else if (scenario == "destructor") {
    global_owner.start();
  } else if (scenario == "threads") {
    run_out_of_threads();
  } else if (scenario == "finalize") {
    std::printf("%d", aclFinalize());
  } else if (scenario == "unsupported") {
    for (int i = 0; i < 3; ++i) {
      std::printf("%d ", aclRecoverAllHcclTasks(0));
    }
  } else if (scenario == "describe") {
    const int64_t shape[] = {2, 3};
    aclTensorDesc* desc = aclCreateTensorDesc(ACL_FLOAT, 2, shape, ACL_FORMAT_ND);
    aclSetTensorDescName(desc, "image");
    aclDestroyTensorDesc(desc);
  } else if (scenario == "log") {
    ACL_APP_LOG(ACL_ERROR, "lost %d of %s", 3, "them");
  } else {
    return 2;
  }
  return 0;
}
