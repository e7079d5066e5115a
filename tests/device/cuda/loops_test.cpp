// What a looping model asks of CUDA, as other code in the process would notice it.

#include <cuda_runtime_api.h>
#include <dlfcn.h>

#include <atomic>
#include <future>

#include "tests/support/fixture.h"
#include "tests/support/integers.h"
#include "tests/support/models.h"

namespace {

std::atomic<int> priority_of_last_graph = 1;
std::atomic<int> waits_for_device = 0;

}  // namespace

// The library's calls come here first.
cudaError_t cudaGraphLaunch(cudaGraphExec_t graphExec, cudaStream_t stream) {
  int priority = 0;
  EXPECT_EQ(cudaStreamGetPriority(stream, &priority), cudaSuccess);
  priority_of_last_graph = priority;
  return reinterpret_cast<decltype(&cudaGraphLaunch)>(dlsym(RTLD_NEXT, __func__))(graphExec,
                                                                                  stream);
}

cudaError_t cudaDeviceSynchronize() {
  ++waits_for_device;
  return reinterpret_cast<decltype(&cudaDeviceSynchronize)>(dlsym(RTLD_NEXT, __func__))();
}

namespace acl_test {
namespace {

class Loops : public AclTest {
 protected:
  void run_a_loop_of_three_passes() const {
    const Word passes{0};
    const Word one{1};
    aclrtStream recorder = new_stream();
    const Condition again = new_condition(begin_capture(recorder), 3, true);
    add_conditional(recorder, again, kWhile, {[&](aclrtStream body) {
                      add_words(passes.address(), passes.address(), one.address(), 1, body);
                      add_words(again.word, again.word, one.address(), -1, body);
                    }});
    MUST(aclmdlRIExecuteAsync(end_capture(recorder), stream_));
    synchronize();
    EXPECT_EQ(read_device<int64_t>(passes.address()), 3);
  }
};

TEST_F(Loops, RunAtThePriorityOfADefaultStream) {
  int lowest = 0;
  int highest = 0;
  MUST(cudaDeviceGetStreamPriorityRange(&lowest, &highest));
  run_a_loop_of_three_passes();
  EXPECT_EQ(priority_of_last_graph, highest);
}

// We cannot see such work, so a program that links CUDA has our kernels loaded from the start.
using OwnCudaWork = AclTest;

TEST_F(OwnCudaWork, ThatWaitsForTheHostHoldsUpNoFirstUse) {
  const Word word{20};
  std::promise<void> released;
  auto release = released.get_future();
  cudaStream_t own = nullptr;
  MUST(cudaStreamCreateWithFlags(&own, cudaStreamNonBlocking));
  MUST(cudaLaunchHostFunc(
      own, [](void* future) { static_cast<std::future<void>*>(future)->wait(); }, &release));
  const uint64_t loads = gpusim::counters().kernel_loads;
  add_words(word.address(), word.address(), word.address(), 1, stream_);
  EXPECT_EQ(gpusim::counters().kernel_loads, loads);
  released.set_value();
  synchronize();
  MUST(cudaStreamSynchronize(own));
  MUST(cudaStreamDestroy(own));
  EXPECT_EQ(read_device<int64_t>(word.address()), 40);
}

// Its environment leaves no hardware queue for a loop.
using LoopsWithNoRoom = Loops;

TEST_F(LoopsWithNoRoom, GoToTheSchedulerWithNoProbeAndNoWait) {
  run_a_loop_of_three_passes();
  run_a_loop_of_three_passes();
  EXPECT_EQ(priority_of_last_graph, 1);
  EXPECT_EQ(waits_for_device, 0);
}

}  // namespace
}  // namespace acl_test
