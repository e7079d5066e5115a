// Many threads, many streams, and long runs.
#include <barrier>
#include <future>
#include <iostream>
#include <thread>
#include <vector>

#include "tests/reliability/usage.h"
#include "tests/support/fixture.h"
#include "tests/support/gate.h"
#include "tests/support/host.h"
#include "tests/support/integers.h"
#include "tests/support/models.h"

namespace acl_test {
namespace {

class Stress : public AclTest {
 protected:
  // Adds 1 to the word, and 10 more in the branch of an IF that is taken.
  aclmdlRI capture_increments(aclrtStream stream, const Word& word) const {
    const Condition taken = new_condition(begin_capture(stream), 1);
    add_words(word.address(), word.address(), one_.address(), 1, stream);
    add_conditional(stream, taken, kIf, {[&](aclrtStream branch) {
                      add_words(word.address(), word.address(), one_.address(), 10, branch);
                    }});
    return end_capture(stream);
  }

  // Runs `step` `count` times. The first tenth fills the library's pools.
  template <typename Step>
  void expect_flat_memory(uint64_t count, uint64_t steps_per_wait, Step step) {
    const auto run = [&](uint64_t steps) {
      for (uint64_t done = 1; done <= steps; ++done) {
        step();
        if (done % steps_per_wait == 0) {
          synchronize();
        }
      }
      MUST(aclrtSynchronizeDevice());
    };
    run(count / 10);
    const int64_t heap = heap_bytes();
    const auto objects = cuda_objects();
    const size_t free = free_device_bytes();
    run(count - count / 10);

    const int64_t growth = heap_bytes() - heap;
    std::cout << count << " steps: the heap grew by " << growth << " bytes\n";
    // One block of malloc's smallest size for each step would be over four times this.
    EXPECT_LT(growth, 64 << 10);
    EXPECT_EQ(cuda_objects(), objects);
    // Other processes use a real GPU too.
    if (on_cpu() || gpusim::active()) {
      EXPECT_EQ(free_device_bytes(), free);
    }
  }

  static size_t free_device_bytes() {
    size_t free = 0;
    size_t total = 0;
    MUST(aclrtGetMemInfo(ACL_HBM_MEM, &free, &total));
    return free;
  }

  Word one_{1};
};

TEST_F(Stress, SixteenThreadsOfEightStreamsCaptureExecuteAndDestroyAtOnce) {
  constexpr int kThreads = 16;
  constexpr int kStreams = 8;
  constexpr int kRounds = 10;
  std::barrier start(kThreads);
  const auto work = [&] {
    start.arrive_and_wait();
    MUST(aclrtSetDevice(0));
    const std::vector<Word> words(kStreams);
    for (int round = 0; round < kRounds; ++round) {
      std::vector<aclrtStream> streams;
      std::vector<aclmdlRI> models;
      models.reserve(kStreams);
      for (const Word& word : words) {
        models.push_back(capture_increments(streams.emplace_back(new_stream()), word));
      }
      for (int i = 0; i < kStreams; ++i) {
        MUST(aclmdlRIExecuteAsync(models[i], streams[i]));
        MUST(aclmdlRIExecuteAsync(models[i], streams[(i + 1) % kStreams]));
        MUST(aclmdlRIDestroy(models[i]));
      }
      // Only the first stream is waited for, so the others are destroyed with work in flight.
      for (int i = 1; i < kStreams; ++i) {
        order(streams[i], streams[0]);
        MUST(aclrtDestroyStream(streams[i]));
      }
      MUST(aclrtSynchronizeStream(streams[0]));
      MUST(aclrtDestroyStream(streams[0]));
    }
    for (const Word& word : words) {
      EXPECT_EQ(word.get(), kRounds * 2 * 11);
    }
  };
  std::vector<std::future<void>> threads(kThreads);
  for (auto& thread : threads) {
    thread = std::async(std::launch::async, work);
  }
  for (auto& thread : threads) {
    thread.get();
  }
}

TEST_F(Stress, MemoryIsFlatOverAMillionOperators) {
  const uint64_t count = setting("ACL_TEST_OPERATORS", 1'000'000);
  const Word sum;
  expect_flat_memory(count, 1000,
                     [&] { add_words(sum.address(), sum.address(), one_.address(), 1, stream_); });
  EXPECT_EQ(sum.get(), count);
}

TEST_F(Stress, MemoryIsFlatOverTenThousandModelLifetimes) {
  constexpr int kLifetimes = 10'000;
  const Word sum;
  expect_flat_memory(kLifetimes, 10, [&] {
    aclrtStream recorder = new_stream();
    aclmdlRI model = capture_increments(recorder, sum);
    MUST(aclrtDestroyStream(recorder));
    MUST(aclmdlRIExecuteAsync(model, stream_));
    MUST(aclmdlRIDestroy(model));
  });
  EXPECT_EQ(sum.get(), kLifetimes * 11);
}

TEST_F(Stress, StreamsThatAreDestroyedWhileBusyDoNotPileUp) {
  const Word sum;
  aclrtEvent done = new_event();
  const int64_t heap = heap_bytes();
  for (int i = 0; i < 5000; ++i) {
    aclrtStream doomed = new_stream();
    add_words(sum.address(), sum.address(), one_.address(), 1, doomed);
    ASSERT_OK(aclrtRecordEvent(done, doomed));
    ASSERT_OK(aclrtDestroyStream(doomed));
    ASSERT_OK(aclrtSynchronizeEvent(done));
  }
  // A stream takes 2 kB of the heap, where the simulator also keeps its scratch memory.
  if (gpusim::active()) {
    EXPECT_LT(gpusim::counters().streams, 20);
  } else if (on_cpu()) {
    EXPECT_LT(heap_bytes() - heap, 1 << 20);
  }
  EXPECT_EQ(sum.get(), 5000);
}

TEST_F(Stress, TwoThousandBusyStreamsShareAFewThreads) {
  if (!on_cpu()) {
    GTEST_SKIP() << "is about the CPU device";
  }
  constexpr int kStreams = 2000;
  const DeviceBuffer sums(std::vector<int64_t>(kStreams, 0));
  const Gate gate(stream_);
  for (int i = 0; i < kStreams; ++i) {
    aclrtStream stream = new_stream();
    int64_t* sum = sums.data<int64_t>() + i;
    add_words(sum, sum, one_.address(), 1, stream);
    order(stream_, stream);
    add_words(sum, sum, one_.address(), 2, stream);
    ASSERT_FALSE(is_idle(stream));
  }
  gate.open();
  ASSERT_OK(aclrtSynchronizeDevice());
  EXPECT_EQ(sums.download<int64_t>(), std::vector<int64_t>(kStreams, 3));
  // A pool's threads never end, so this is the most that there were.
  const int threads = thread_count();
  std::cout << kStreams << " streams: the process has " << threads << " threads\n";
  EXPECT_LE(threads, std::thread::hardware_concurrency() + 20);
}

TEST_F(Stress, AModelAStreamAndAnEventAreDestroyedWithWorkInFlight) {
  const Word sum;
  const Word seen;
  aclrtStream doomed = new_stream();
  aclrtEvent event = new_event();
  aclmdlRI model = capture_increments(doomed, sum);
  const Gate gate(doomed);
  ASSERT_OK(aclmdlRIExecuteAsync(model, doomed));
  ASSERT_OK(aclrtRecordEvent(event, doomed));
  ASSERT_OK(aclrtStreamWaitEvent(stream_, event));
  copy_word(seen.address(), sum.address(), ACL_MEMCPY_DEVICE_TO_DEVICE, stream_);

  ASSERT_OK(aclmdlRIDestroy(model));
  ASSERT_OK(aclrtDestroyEvent(event));
  ASSERT_OK(aclrtDestroyStream(doomed));
  EXPECT_FALSE(is_idle(stream_));
  gate.open();
  synchronize();
  EXPECT_EQ(seen.get(), 11);
}

// The execution either is refused or runs in full, with the model's own memory still there.
TEST_F(Stress, AModelAndItsStreamAreDestroyedWhileAnotherThreadExecutesIt) {
  const Word sum;
  aclrtStream doomed = nullptr;
  aclmdlRI model = nullptr;
  int accepted = 0;
  constexpr int kRounds = 2000;
  std::barrier step(2);
  std::jthread executor([&] {
    EXPECT_OK(aclrtSetDevice(0));
    for (int round = 0; round < kRounds; ++round) {
      step.arrive_and_wait();
      accepted += aclmdlRIExecuteAsync(model, doomed) == ACL_SUCCESS ? 1 : 0;
      step.arrive_and_wait();
    }
  });
  for (int round = 0; round < kRounds; ++round) {
    doomed = new_stream();
    model = capture_increments(doomed, sum);
    step.arrive_and_wait();
    for (int pause = 0; pause < round % 40; ++pause) {
      std::this_thread::yield();
    }
    EXPECT_OK(aclrtDestroyStream(doomed));
    EXPECT_OK(aclmdlRIDestroy(model));
    step.arrive_and_wait();
    EXPECT_OK(aclrtSynchronizeDevice());
    EXPECT_EQ(sum.get(), accepted * 11);
  }
}

TEST_F(Stress, AModelIsRefusedOnceItWouldPassTheLimitOnTasks) {
  const Word sum;
  aclmdlRI inner = capture([&](aclrtStream stream) {
    for (int i = 0; i < 4096; ++i) {
      MUST(aclrtMemsetAsync(sum.address(), 8, 0, 8, stream));
    }
  });
  begin_capture(stream_);
  int accepted = 0;
  while (accepted < 2000 && aclmdlRIExecuteAsync(inner, stream_) == ACL_SUCCESS) {
    ++accepted;
  }
  EXPECT_FAILS(aclmdlRIExecuteAsync(inner, stream_), ACL_ERROR_RT_OVER_LIMIT, "4194304");
  // An execution counts as a task too.
  EXPECT_EQ(accepted, 4'194'304 / 4097);
  ASSERT_OK(aclrtDestroyStreamForce(stream_));
}

}  // namespace
}  // namespace acl_test
