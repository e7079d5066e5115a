// Queues, threads and bookkeeping stay bounded, and no stream is starved by others.
#include <atomic>
#include <chrono>
#include <latch>
#include <numeric>
#include <thread>
#include <vector>

#include "tests/runtime/streams/lookup.h"
#include "tests/runtime/streams/stream_test.h"
#include "tests/support/host.h"

namespace acl_test {
namespace {

using ModelBounds = StreamTest;

constexpr int64_t kMiB = 1 << 20;

TEST_F(ModelBounds, UploadsBehindAStallLeaveTheHeapAndArriveWhole) {
  constexpr int kUploads = 56;
  const Word go;
  std::vector<int64_t> batch(4 * kMiB / 8);
  const DeviceBuffer target(4 * kMiB);
  const DeviceBuffer seen(kUploads * 8);
  stall(go, stream_);
  const int64_t before = heap_bytes();
  for (int upload = 0; upload < kUploads; ++upload) {
    batch.back() = upload;
    ASSERT_OK(aclrtMemcpyAsync(target.data(), target.bytes(), batch.data(), target.bytes(),
                               ACL_MEMCPY_HOST_TO_DEVICE, stream_));
    copy_word(seen.data<int64_t>() + upload, target.data<int64_t>() + batch.size() - 1,
              ACL_MEMCPY_DEVICE_TO_DEVICE, stream_);
  }
  EXPECT_LT(heap_bytes() - before, 140 * kMiB);
  {
    aclrtStream other = new_stream();
    const ScopedVariable nowhere("TMPDIR", "/no/such/directory");
    stall(go, other);
    aclError result = ACL_SUCCESS;
    for (int upload = 0; upload < kUploads && result == ACL_SUCCESS; ++upload) {
      result = aclrtMemcpyAsync(target.data(), target.bytes(), batch.data(), target.bytes(),
                                ACL_MEMCPY_HOST_TO_DEVICE, other);
    }
    EXPECT_EQ(result, ACL_ERROR_RT_MEMORY_ALLOCATION);
    EXPECT_TRUE(contains(aclGetRecentErrMsg(), {"/no/such/directory", "TMPDIR"}));
    ASSERT_OK(aclrtStreamAbort(other));
  }
  go.set(1);
  synchronize();
  std::vector<int64_t> expected(kUploads);
  std::iota(expected.begin(), expected.end(), 0);
  EXPECT_EQ(seen.download<int64_t>(), expected);
}

TEST_F(ModelBounds, AProducerStaysWithinItsWindowOfAStreamThatMoves) {
  // Each callback follows 999 tasks, so it shows how far the stream has got.
  constexpr int kRounds = 60;
  std::atomic<int> reached = 0;
  Action count = [&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    ++reached;
  };
  int most_ahead = 0;
  for (int round = 1; round <= kRounds; ++round) {
    for (int task = 0; task < 999; ++task) {
      ASSERT_OK(aclrtMemsetAsync(digits_.address(), 8, 0, 8, stream_));
    }
    ASSERT_OK(aclrtLaunchHostFunc(stream_, perform, &count));
    most_ahead = std::max(most_ahead, round - reached);
  }
  synchronize();
  EXPECT_LE(most_ahead, 35);
}

TEST_F(ModelBounds, AProducerGivesBackTheLeadThatAStallGrantedIt) {
  constexpr int kRounds = 150;
  const Word go;
  std::atomic<int> reached = 0;
  Action count = [&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    ++reached;
  };
  stall(go, stream_);
  std::vector<char> batch(4 * kMiB);
  const DeviceBuffer target(4 * kMiB);
  for (int round = 1; round <= kRounds; ++round) {
    ASSERT_OK(aclrtMemcpyAsync(target.data(), target.bytes(), batch.data(), target.bytes(),
                               ACL_MEMCPY_HOST_TO_DEVICE, stream_));
    ASSERT_OK(aclrtLaunchHostFunc(stream_, perform, &count));
    if (round == 60) {
      go.set(1);
    }
  }
  EXPECT_LE(kRounds - reached, 35);
  synchronize();
}

TEST_F(ModelBounds, AStreamStaysNearTheThreadThatRunsItsCallbacks) {
  constexpr int kCallbacks = 100'000;
  std::atomic<int> ran = 0;
  std::atomic<bool> is_slow = true;
  Action count = [&] {
    if (++ran % 20 == 0 && is_slow) {
      std::this_thread::sleep_for(std::chrono::microseconds(300));
    }
  };
  std::jthread server([&] {
    while (ran < kCallbacks) {
      aclrtProcessReport(10);
    }
  });
  ASSERT_OK(aclrtSubscribeReport(server.native_handle(), stream_));
  for (int queued = 0; queued < kCallbacks; ++queued) {
    MUST(aclrtLaunchCallback(perform, &count, ACL_CALLBACK_NO_BLOCK, stream_));
  }
  synchronize();
  EXPECT_LE(kCallbacks - ran, 2 * 32768);
  is_slow = false;
}

TEST_F(ModelBounds, AResetOnAnotherThreadCountsNoWorkAsFinishedEarly) {
  std::jthread resetter([](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      EXPECT_OK(aclrtSetDevice(0));
      EXPECT_OK(aclrtResetDevice(0));
    }
  });
  std::vector<int64_t> batch(8 * kMiB / 8);
  const DeviceBuffer target(8 * kMiB);
  for (int64_t round = 1; round <= 40; ++round) {
    batch.back() = round;
    ASSERT_OK(aclrtMemcpyAsync(target.data(), target.bytes(), batch.data(), target.bytes(),
                               ACL_MEMCPY_HOST_TO_DEVICE, stream_));
    ASSERT_OK(aclrtSynchronizeStreamWithTimeout(stream_, 60'000));
    ASSERT_EQ(read_device<int64_t>(target.data<int64_t>() + batch.size() - 1), round);
  }
}

TEST_F(ModelBounds, AProgramThatWaitsOnlyForEventsDoesNotGrow) {
  const Lookups lookups;
  aclrtStream recorder = new_stream();
  aclrtStream follower = new_stream();
  aclrtEvent event = new_event();
  const auto serve = [&](int requests) {
    for (int request = 0; request < requests; ++request) {
      begin_capture(recorder);
      lookups.good(recorder);
      aclmdlRI model = end_capture(recorder);
      MUST(aclmdlRIExecuteAsync(model, stream_));
      lookups.good(stream_);
      MUST(aclrtRecordEvent(event, stream_));
      MUST(aclrtStreamWaitEvent(follower, event));
      MUST(aclrtRecordEvent(event, follower));
      MUST(aclrtSynchronizeEvent(event));
      MUST(aclmdlRIDestroy(model));
    }
    return heap_bytes();
  };
  const int64_t warm = serve(700);
  EXPECT_LT(serve(1400) - warm, 64 << 10);
}

TEST_F(ModelBounds, BlockedHostFunctionsStopNoOtherStreamsCallback) {
  constexpr int kBlocked = 100;
  std::latch may_end(1);
  Action block = [&] { may_end.wait(); };
  Action release = [&] { may_end.count_down(); };
  for (int count = 0; count < kBlocked; ++count) {
    ASSERT_OK(aclrtLaunchHostFunc(new_stream(), perform, &block));
  }
  ASSERT_OK(aclrtLaunchHostFunc(stream_, perform, &release));
  EXPECT_OK(aclrtSynchronizeDevice());
}

TEST_F(ModelBounds, StreamsThatWaitForTheDeviceStopNoOtherStreamsCallback) {
  if (!gpusim::active()) {
    GTEST_SKIP() << "only the simulated GPU can be paused";
  }
  const ScopedVariable way("ACL_SHIM_MODELS", "scheduler");
  std::vector<aclmdlRI> models(24);
  for (aclmdlRI& model : models) {
    aclrtStream recorder = new_stream();
    add_conditional(recorder, new_condition(begin_capture(recorder), 1), kIf,
                    {[](aclrtStream body) {
                      MUST(aclrtLaunchHostFunc(
                          body, [](void*) {}, nullptr));
                    }});
    model = end_capture(recorder);
  }
  gpusim::pause();
  for (aclmdlRI model : models) {
    ASSERT_OK(aclmdlRIExecuteAsync(model, new_stream()));
  }
  Action resume = gpusim::resume;
  ASSERT_OK(aclrtLaunchHostFunc(stream_, perform, &resume));
  EXPECT_OK(aclrtSynchronizeDevice());
}

}  // namespace
}  // namespace acl_test
