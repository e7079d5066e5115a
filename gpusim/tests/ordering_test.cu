// When work runs: late, shuffled, and yet always making progress.
#include <algorithm>
#include <chrono>
#include <functional>
#include <future>
#include <numeric>
#include <set>
#include <thread>

#include "gpusim/tests/support.cuh"

namespace gpusim::test {

// log[0] counts the entries that follow it.
__global__ void append(int* log, int value) {
  if (threadIdx.x % 32 == 0) {
    log[atomicAdd(log, 1) + 1] = value + blockIdx.x + threadIdx.x / 32;
  }
}

__global__ void store(int* word, int value) { *word = value; }

__global__ void loop_while_zero(const int* word, cudaGraphConditionalHandle handle) {
  cudaGraphSetConditional(handle, *word == 0);
}

// Only the test of a first load uses these.
__global__ void launched_once() {}
__global__ void preloaded() {}

__global__ void read_timer(int64_t* nanoseconds) {
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(*nanoseconds));
}

class Ordering : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_TRUE(active()) << "run this under gpusim";
    ASSERT_CUDA(cudaStreamCreateWithFlags(&first_, cudaStreamNonBlocking));
    ASSERT_CUDA(cudaStreamCreateWithFlags(&second_, cudaStreamNonBlocking));
    ASSERT_CUDA(cudaEventCreate(&event_));
    ASSERT_CUDA(cudaMallocHost(&pinned_, sizeof(int)));
    ASSERT_CUDA(cudaGraphCreate(&graph_, 0));
    cudaFuncAttributes attributes{};
    ASSERT_CUDA(cudaFuncGetAttributes(&attributes, store));  // or its launch would wait for a loop
    *pinned_ = 0;
    reset_counters();
  }

  void TearDown() override {
    EXPECT_CUDA(cudaDeviceSynchronize());
    EXPECT_CUDA(cudaStreamDestroy(first_));
    EXPECT_CUDA(cudaStreamDestroy(second_));
    EXPECT_CUDA(cudaEventDestroy(event_));
    EXPECT_CUDA(cudaFreeHost(pinned_));
    EXPECT_CUDA(cudaGraphDestroy(graph_));
    const Counters live = counters();
    EXPECT_EQ(live.streams + live.events + live.graphs + live.executables +
                  live.device_allocations + live.pinned_bytes,
              0U);
  }

  // The logs of two entries that many tries give.
  template <class Issue>
  static std::set<std::vector<int>> outcomes(Issue issue) {
    std::set<std::vector<int>> seen;
    for (int attempt = 0; attempt < 64; ++attempt) {
      const DeviceArray<int> log(3);
      issue(log.get());
      const std::vector<int> entries = log.read();
      seen.emplace(entries.begin() + 1, entries.end());
    }
    return seen;
  }

  template <class Issue>
  void capture_into(cudaGraph_t graph, Issue issue) {
    ASSERT_CUDA(cudaStreamBeginCaptureToGraph(first_, graph, nullptr, nullptr, 0,
                                              cudaStreamCaptureModeRelaxed));
    issue();
    ASSERT_CUDA(cudaStreamEndCapture(first_, nullptr));
  }

  void add_loop_until_set(const int* word) {
    cudaGraphNodeParams parameters = {};
    parameters.type = cudaGraphNodeTypeConditional;
    parameters.conditional.type = cudaGraphCondTypeWhile;
    parameters.conditional.size = 1;
    auto& handle = parameters.conditional.handle;
    ASSERT_CUDA(cudaGraphConditionalHandleCreate(&handle, graph_, 1, cudaGraphCondAssignDefault));
    cudaGraphNode_t node = nullptr;
#if CUDART_VERSION >= 13000
    ASSERT_CUDA(cudaGraphAddNode(&node, graph_, nullptr, nullptr, 0, &parameters));
#else
    ASSERT_CUDA(cudaGraphAddNode(&node, graph_, nullptr, 0, &parameters));
#endif
    capture_into(parameters.conditional.phGraph_out[0],
                 [&] { loop_while_zero<<<1, 1, 0, first_>>>(word, handle); });
  }

  // The executable is destroyed while it is in flight, which waits if it has conditionals.
  void launch(cudaGraph_t graph) { launch(graph, first_); }
  static void launch(cudaGraph_t graph, cudaStream_t stream) {
    cudaGraphExec_t executable = nullptr;
    ASSERT_CUDA(cudaGraphInstantiate(&executable, graph, 0));
    ASSERT_CUDA(cudaGraphLaunch(executable, stream));
    ASSERT_CUDA(cudaGraphExecDestroy(executable));
  }

  const std::set<std::vector<int>> in_order_ = {{0, 1}};
  const std::set<std::vector<int>> either_order_ = {{0, 1}, {1, 0}};
  cudaStream_t first_ = nullptr;
  cudaStream_t second_ = nullptr;
  cudaEvent_t event_ = nullptr;
  cudaGraph_t graph_ = nullptr;
  int* pinned_ = nullptr;
};

// These need a --delay-ms that is longer than the test.
using Lateness = Ordering;

TEST_F(Lateness, NothingRunsUntilSomebodyWaits) {
  store<<<1, 1, 0, first_>>>(pinned_, 1);
  EXPECT_EQ(*pinned_, 0);
  EXPECT_EQ(counters().stream_kernel_launches, 1U);
  EXPECT_EQ(counters().kernel_launches, 0U);
  ASSERT_CUDA(cudaStreamSynchronize(first_));
  EXPECT_EQ(*pinned_, 1);
  EXPECT_EQ(counters().kernel_launches, 1U);
  EXPECT_EQ(counters().host_waits, 1U);
}

TEST_F(Lateness, PinnedSourcesAreReadLateAndPageableOnesAtOnce) {
  const DeviceArray<int> words(2);
  int pageable = 0;
  ASSERT_CUDA(cudaMemcpyAsync(words.get(), pinned_, 4, cudaMemcpyDefault, first_));
  ASSERT_CUDA(cudaMemcpyAsync(words.get() + 1, &pageable, 4, cudaMemcpyDefault, first_));
  *pinned_ = pageable = 7;
  ASSERT_CUDA(cudaMemcpyAsync(&pageable, words.get() + 1, 4, cudaMemcpyDefault, first_));
  EXPECT_EQ(pageable, 0);
  EXPECT_EQ(words.read(), (std::vector{7, 0}));
}

TEST_F(Lateness, RegisteredSourcesAreReadLate) {
  const DeviceArray<int> word(1);
  int source = 1;
  ASSERT_CUDA(cudaHostRegister(&source, sizeof(source), cudaHostRegisterDefault));
  ASSERT_CUDA(cudaMemcpyAsync(word.get(), &source, 4, cudaMemcpyDefault, first_));
  source = 2;
  EXPECT_EQ(word.read(), std::vector{2});
  ASSERT_CUDA(cudaHostUnregister(&source));
}

TEST_F(Lateness, BlockingCallsReturnBeforeTheDataLands) {
  const int ones = -1;
  for (const bool memset : {true, false}) {
    std::set<int> seen;
    for (int attempt = 0; attempt < 64; ++attempt) {
      const DeviceArray<int> word(1);
      ASSERT_CUDA(memset ? cudaMemset(word.get(), 0xFF, 4)
                         : cudaMemcpy(word.get(), &ones, 4, cudaMemcpyDefault));
      ASSERT_CUDA(cudaMemcpyAsync(pinned_, word.get(), 4, cudaMemcpyDefault, first_));
      ASSERT_CUDA(cudaDeviceSynchronize());
      seen.insert(*pinned_);
    }
    EXPECT_EQ(seen, (std::set{0, ones}));
  }
}

TEST_F(Lateness, StreamsRaceUnlessAnEventOrdersThem) {
  EXPECT_EQ(either_order_, outcomes([&](int* log) {
              append<<<1, 1, 0, first_>>>(log, 0);
              append<<<1, 1, 0, second_>>>(log, 1);
            }));
  EXPECT_EQ(in_order_, outcomes([&](int* log) {
              append<<<1, 1, 0, first_>>>(log, 0);
              EXPECT_CUDA(cudaEventRecord(event_, first_));
              EXPECT_CUDA(cudaStreamWaitEvent(second_, event_));
              append<<<1, 1, 0, second_>>>(log, 1);
            }));
}

TEST_F(Lateness, AWaitIgnoresALaterRecord) {
  EXPECT_EQ(either_order_, outcomes([&](int* log) {
              EXPECT_CUDA(cudaStreamWaitEvent(second_, event_));
              append<<<1, 1, 0, first_>>>(log, 0);
              EXPECT_CUDA(cudaEventRecord(event_, first_));
              append<<<1, 1, 0, second_>>>(log, 1);
            }));
}

TEST_F(Lateness, TheLegacyStreamOrdersBlockingStreams) {
  EXPECT_EQ(in_order_, outcomes([&](int* log) {
              append<<<1, 1, 0, cudaStreamPerThread>>>(log, 0);
              append<<<1, 1>>>(log, 1);
            }));
}

TEST_F(Lateness, OnlyTheFirstLoadOfAKernelWaitsForTheDevice) {
  cudaFuncAttributes attributes{};
  const std::function<void()> loads[] = {
      [&] { launched_once<<<1, 1, 0, second_>>>(); },
      [&] { EXPECT_CUDA(cudaFuncGetAttributes(&attributes, preloaded)); }};
  for (const auto& load : loads) {
    for (const int value : {1, 2}) {
      store<<<1, 1, 0, first_>>>(pinned_, value);
      load();
      EXPECT_EQ(*pinned_, 1);
    }
    ASSERT_CUDA(cudaDeviceSynchronize());
  }
}

TEST_F(Lateness, PollingAloneMakesProgress) {
  store<<<1, 1, 0, first_>>>(pinned_, 1);
  EXPECT_EQ(cudaStreamQuery(first_), cudaErrorNotReady);
  while (cudaStreamQuery(first_) == cudaErrorNotReady) {
  }
  EXPECT_EQ(*pinned_, 1);
  EXPECT_CUDA(cudaGetLastError());
}

TEST_F(Lateness, AnUpdateReachesOnlyLaterLaunches) {
  const DeviceArray<int> log(3);
  capture_into(graph_, [&] { append<<<1, 1, 0, first_>>>(log.get(), 10); });
  cudaGraphExec_t executable = nullptr;
  ASSERT_CUDA(cudaGraphInstantiate(&executable, graph_, 0));
  ASSERT_CUDA(cudaGraphLaunch(executable, first_));

  cudaGraph_t next = nullptr;
  cudaGraphExecUpdateResultInfo info{};
  ASSERT_CUDA(cudaGraphCreate(&next, 0));
  EXPECT_EQ(cudaGraphExecUpdate(executable, next, &info), cudaErrorGraphExecUpdateFailure);
  EXPECT_EQ(info.result, cudaGraphExecUpdateErrorTopologyChanged);
  EXPECT_EQ(cudaGetLastError(), cudaErrorGraphExecUpdateFailure);
  capture_into(next, [&] { append<<<1, 1, 0, first_>>>(log.get(), 20); });
  ASSERT_CUDA(cudaGraphExecUpdate(executable, next, &info));
  ASSERT_CUDA(cudaGraphLaunch(executable, second_));  // still after the first launch
  EXPECT_EQ(log.read(), (std::vector{2, 10, 20}));
  ASSERT_CUDA(cudaGraphExecDestroy(executable));
  ASSERT_CUDA(cudaGraphDestroy(next));
}

// check_launcher.sh runs these with a long delay, and compares the lines that they print.
class Queues : public Ordering {
 protected:
  static constexpr int kStreams = 18;

  void SetUp() override {
    Ordering::SetUp();
    streams_ = {first_, second_};
    while (streams_.size() < kStreams) {
      ASSERT_CUDA(cudaStreamCreateWithFlags(&streams_.emplace_back(), cudaStreamNonBlocking));
    }
    add_loop_until_set(pinned_);
    ASSERT_CUDA(cudaGraphInstantiate(&loop_, graph_, 0));
  }

  void TearDown() override {
    EXPECT_CUDA(cudaGraphExecDestroy(loop_));
    for (int index = 2; index < kStreams; ++index) {
      EXPECT_CUDA(cudaStreamDestroy(streams_[index]));
    }
    Ordering::TearDown();
  }

  // The streams from the third on whose work cannot finish while the first loops.
  std::vector<int> held_back(const std::function<void(cudaStream_t)>& issue,
                             bool second_waits = false) {
    *pinned_ = 0;
    EXPECT_CUDA(cudaGraphLaunch(loop_, first_));
    if (second_waits) {
      EXPECT_CUDA(cudaEventRecord(event_, first_));
      EXPECT_CUDA(cudaStreamWaitEvent(second_, event_));
    }
    std::vector<int> held;
    for (int index = 2; index < kStreams; ++index) {
      issue(streams_[index]);
      for (int poll = 0; poll < 200; ++poll) {
        cudaStreamQuery(streams_[index]);
      }
      if (cudaStreamQuery(streams_[index]) == cudaErrorNotReady) {
        held.push_back(index);
      }
    }
    *pinned_ = 1;
    EXPECT_CUDA(cudaDeviceSynchronize());
    return held;
  }

  void record(cudaStream_t stream) { EXPECT_CUDA(cudaEventRecord(event_, stream)); }

  std::vector<cudaStream_t> streams_;
  cudaGraphExec_t loop_ = nullptr;
};

TEST_F(Queues, EveryKindOfWorkWaitsForALoopInItsQueue) {
  const DeviceArray<int> words(2);
  int* word = words.get();
  cudaGraph_t graph = nullptr;
  ASSERT_CUDA(cudaGraphCreate(&graph, 0));
  capture_into(graph, [&] { store<<<1, 1, 0, first_>>>(word, 1); });
  const std::function<void(cudaStream_t)> kinds[] = {
      [&](cudaStream_t stream) { store<<<1, 1, 0, stream>>>(word, 1); },
      [&](cudaStream_t stream) { cudaMemcpyAsync(word, word + 1, 4, cudaMemcpyDefault, stream); },
      [&](cudaStream_t stream) { cudaMemsetAsync(word, 0, 4, stream); },
      [&](cudaStream_t stream) { record(stream); },
      [&](cudaStream_t stream) { launch(graph, stream); }};
  for (const auto& issue : kinds) {
    EXPECT_EQ(held_back(issue), (std::vector{8, 16}));
  }
  ASSERT_CUDA(cudaGraphDestroy(graph));
}

TEST_F(Queues, AnUnmetWaitHoldsItsQueueBack) {
  EXPECT_EQ(held_back([&](cudaStream_t stream) { record(stream); }, true),
            (std::vector{8, 9, 16, 17}));
}

TEST_F(Queues, ALaunchWaitsForRoom) {
  for (int value = 1; value <= 1024; ++value) {
    store<<<1, 1, 0, streams_[value % 2 * 8]>>>(pinned_, value);
  }
  record(second_);
  EXPECT_EQ(*pinned_, 0);
  store<<<1, 1, 0, first_>>>(pinned_, 1025);
  EXPECT_EQ(*pinned_, 1);
}

TEST_F(Queues, NothingIsHeldBackOnceTheLoopEnds) {
  const std::vector<int> held = held_back([&](cudaStream_t stream) { record(stream); });
  std::cout << "held: " << testing::PrintToString(held) << '\n';
  for (cudaStream_t stream : streams_) {
    EXPECT_CUDA(cudaStreamQuery(stream));
  }
}

TEST_F(Ordering, TheGlobalTimerIsTheHostsMonotonicClock) {
  const auto now = [] {
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
  };
  const DeviceArray<int64_t> time(1);
  const int64_t before = now();
  read_timer<<<1, 1>>>(time.get());
  const int64_t during = time.read()[0];
  EXPECT_LE(before, during);
  EXPECT_LE(during, now());
}

TEST_F(Ordering, BlocksAndWarpsAreShuffled) {
  EXPECT_EQ(either_order_, outcomes([](int* log) { append<<<2, 1>>>(log, 0); }));
  EXPECT_EQ(either_order_, outcomes([](int* log) { append<<<1, 64>>>(log, 0); }));
}

TEST_F(Ordering, IndependentGraphNodesAreShuffled) {
  EXPECT_EQ(either_order_, outcomes([&](int* log) {
              cudaGraph_t graph = nullptr;
              EXPECT_CUDA(cudaGraphCreate(&graph, 0));
              capture_into(graph, [&] { append<<<1, 1, 0, first_>>>(log, 0); });
              capture_into(graph, [&] { append<<<1, 1, 0, first_>>>(log, 1); });
              launch(graph);
              EXPECT_CUDA(cudaGraphDestroy(graph));
            }));
}

// check_launcher.sh compares this line between seeds.
TEST_F(Ordering, EveryBlockRunsOnce) {
  const DeviceArray<int> log(101);
  append<<<100, 1>>>(log.get(), 0);
  std::vector<int> entries = log.read();
  std::cout << "order: " << testing::PrintToString(entries) << '\n';
  std::sort(entries.begin(), entries.end());
  std::vector<int> expected(101);
  std::iota(expected.begin(), expected.end(), 0);
  EXPECT_EQ(entries, expected);
}

TEST_F(Ordering, ALoopEndsWhenAnotherStreamWrites) {
  const DeviceArray<int> word(1);
  add_loop_until_set(word.get());
  std::thread waiter([&] { launch(graph_); });
  while (counters().kernel_launches < 100) {
    std::this_thread::yield();
  }
  store<<<1, 1, 0, second_>>>(word.get(), 1);
  waiter.join();
  EXPECT_EQ(counters().graph_launches, 1U);
}

TEST_F(Ordering, ALoopEndsWhenAParallelBranchWrites) {
  add_loop_until_set(pinned_);
  capture_into(graph_, [&] {
    for (int value = -20; value <= 0; ++value) {
      store<<<1, 1, 0, first_>>>(pinned_, value == 0);
    }
  });
  launch(graph_);
  EXPECT_EQ(*pinned_, 1);
}

TEST_F(Ordering, RunsAGraphOfAHundredThousandNodes) {
  constexpr int kNodes = 100'000;
  const DeviceArray<int> log(kNodes + 1);
  capture_into(graph_, [&] {
    for (int node = 1; node <= kNodes; ++node) {
      append<<<1, 1, 0, first_>>>(log.get(), node);
    }
  });
  launch(graph_);
  std::vector<int> expected(kNodes + 1);
  std::iota(expected.begin(), expected.end(), 0);
  expected[0] = kNodes;
  EXPECT_EQ(log.read(), expected);
  EXPECT_EQ(counters().stream_kernel_launches, 0U);
}

TEST_F(Ordering, PauseHoldsWorkBack) {
  pause();
  store<<<1, 1, 0, first_>>>(pinned_, 1);
  for (int poll = 0; poll < 1000; ++poll) {
    EXPECT_EQ(cudaStreamQuery(first_), cudaErrorNotReady);
  }
  EXPECT_EQ(*pinned_, 0);
  resume();
  ASSERT_CUDA(cudaStreamSynchronize(first_));
  EXPECT_EQ(*pinned_, 1);
}

TEST_F(Ordering, WorkRunsWithNoFurtherCall) {
  std::promise<void> called;
  store<<<1, 1, 0, first_>>>(pinned_, 1);
  ASSERT_CUDA(cudaLaunchHostFunc(
      first_, [](void* promise) { static_cast<std::promise<void>*>(promise)->set_value(); },
      &called));
  called.get_future().wait();
  EXPECT_EQ(*pinned_, 1);
  EXPECT_EQ(counters().host_functions, 1U);
  ASSERT_CUDA(cudaStreamSynchronize(first_));
}

TEST_F(Ordering, MemoryIsFiniteAndStartsDirty) {
  void* memory = nullptr;
  EXPECT_EQ(cudaMalloc(&memory, size_t{81} << 30), cudaErrorMemoryAllocation);
  EXPECT_EQ(cudaGetLastError(), cudaErrorMemoryAllocation);
  for (int round = 0; round < 10; ++round) {  // enough to come back to the first address
    ASSERT_CUDA(cudaMalloc(&memory, size_t{79} << 30));
    EXPECT_EQ(counters().device_bytes, size_t{79} << 30);
    ASSERT_CUDA(cudaMemcpy(pinned_, memory, 4, cudaMemcpyDefault));
    EXPECT_NE(*pinned_, 0);
    ASSERT_CUDA(cudaFree(memory));
  }
}

// These need the options that check_launcher.sh gives them.
TEST(Absent, NoDriver) {
  int value = -1;
  EXPECT_EQ(cudaGetDeviceCount(&value), cudaErrorInsufficientDriver);
  EXPECT_EQ(value, -1);
  EXPECT_CUDA(cudaDriverGetVersion(&value));
  EXPECT_EQ(value, 0);
}

TEST(Absent, NoDevice) {
  int count = 0;
  EXPECT_EQ(cudaGetDeviceCount(&count), cudaErrorNoDevice);
}

}  // namespace gpusim::test
