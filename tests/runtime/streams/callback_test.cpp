#include <unistd.h>

#include <atomic>
#include <future>
#include <thread>
#include <vector>

#include "tests/runtime/streams/stream_test.h"

namespace acl_test {
namespace {

class ModelCallback : public StreamTest {
 protected:
  ModelCallback() { MUST(aclrtGetCurrentContext(&context_)); }

  std::vector<int64_t> seen_;
  aclrtContext context_ = nullptr;
  // It calls ACL, which a CUDA host function could not.
  Action look_ = [this] {
    EXPECT_OK(aclrtSetCurrentContext(context_));
    seen_.push_back(digits_.get());
  };
};

TEST_F(ModelCallback, AHostFunctionRunsBetweenItsNeighboursOnAnotherThread) {
  Action check_thread = [this] { EXPECT_NE(pthread_self(), this_thread_); };
  for (int digit = 1; digit <= 3; ++digit) {
    digits_.append(digit, stream_);
    ASSERT_OK(aclrtLaunchHostFunc(stream_, perform, &look_));
  }
  ASSERT_OK(aclrtLaunchHostFunc(stream_, perform, &check_thread));
  digits_.append(4, stream_);
  synchronize();
  EXPECT_EQ(seen_, (std::vector<int64_t>{1, 12, 123}));
  EXPECT_EQ(digits_.get(), 1234);
}

TEST_F(ModelCallback, AHostFunctionMayWaitForThatOfAnotherStream) {
  std::promise<void> second_ran;
  Action first = [&] { second_ran.get_future().wait(); };
  Action second = [&] { second_ran.set_value(); };
  ASSERT_OK(aclrtLaunchHostFunc(stream_, perform, &first));
  EXPECT_TRUE(stays_busy(stream_));
  ASSERT_OK(aclrtLaunchHostFunc(new_stream(), perform, &second));
  EXPECT_OK(aclrtSynchronizeDevice());
}

TEST_F(ModelCallback, ABlockingCallbackHoldsItsStreamUntilItIsProcessed) {
  ASSERT_OK(aclrtSubscribeReport(this_thread_, stream_));
  digits_.append(1, stream_);
  ASSERT_OK(aclrtLaunchCallback(perform, &look_, ACL_CALLBACK_BLOCK, stream_));
  digits_.append(2, stream_);
  EXPECT_TRUE(stays_busy(stream_));
  EXPECT_TRUE(seen_.empty());
  ASSERT_OK(aclrtProcessReport(-1));
  synchronize();
  EXPECT_EQ(seen_, std::vector<int64_t>{1});
  EXPECT_EQ(digits_.get(), 12);
}

TEST_F(ModelCallback, AThreadMayBeCancelledWhileItWaitsForThem) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "AddressSanitizer reports any destructor that runs as a thread is cancelled";
#endif
  const auto serve = [](void*) -> void* {
    for (;;) {
      aclrtProcessReport(-1);
    }
  };
  pthread_t thread{};
  ASSERT_EQ(pthread_create(&thread, nullptr, serve, nullptr), 0);
  ASSERT_OK(aclrtSubscribeReport(thread, stream_));
  ASSERT_OK(aclrtLaunchCallback(perform, &look_, ACL_CALLBACK_BLOCK, stream_));
  synchronize();
  void* result = nullptr;
  ASSERT_EQ(pthread_cancel(thread), 0);
  ASSERT_EQ(pthread_join(thread, &result), 0);
  EXPECT_EQ(result, PTHREAD_CANCELED);
  EXPECT_EQ(seen_.size(), 1U);
  EXPECT_OK(aclrtUnSubscribeReport(thread, stream_));
}

TEST_F(ModelCallback, OtherCallbacksLetItGoOnAndKeepTheirOrder) {
  std::vector<int> order;
  Action first = [&] { order.push_back(1); };
  Action second = [&] { order.push_back(2); };
  ASSERT_OK(aclrtSubscribeReport(gettid(), stream_));
  ASSERT_OK(aclrtLaunchCallback(perform, &first, ACL_CALLBACK_NO_BLOCK, stream_));
  ASSERT_OK(aclrtLaunchCallback(perform, &second, ACL_CALLBACK_NO_BLOCK, stream_));
  synchronize();
  ASSERT_OK(aclrtUnSubscribeReport(gettid(), stream_));
  EXPECT_TRUE(order.empty());
  ASSERT_OK(aclrtProcessReport(0));
  EXPECT_EQ(order, (std::vector{1, 2}));
}

TEST_F(ModelCallback, AThreadThatHasNeverWaitedStillGetsWhatFellDueBeforeItUnsubscribed) {
  int calls = 0;
  Action count = [&] { ++calls; };
  std::thread([&] {
    ASSERT_OK(aclrtSetCurrentContext(context_));
    ASSERT_OK(aclrtSubscribeReport(pthread_self(), stream_));
    ASSERT_OK(aclrtLaunchCallback(perform, &count, ACL_CALLBACK_NO_BLOCK, stream_));
    synchronize();
    ASSERT_OK(aclrtUnSubscribeReport(pthread_self(), stream_));
    EXPECT_OK(aclrtProcessReport(0));
  }).join();
  EXPECT_EQ(calls, 1);
}

TEST_F(ModelCallback, ACallbackIsNotDueBeforeEarlierWorkHasEnded) {
  ASSERT_OK(aclrtSubscribeReport(this_thread_, stream_));
  const Gate gate(stream_);
  ASSERT_OK(aclrtLaunchCallback(perform, &look_, ACL_CALLBACK_NO_BLOCK, stream_));
  EXPECT_FAILS(aclrtProcessReport(20), ACL_ERROR_RT_REPORT_TIMEOUT);
  gate.open();
  EXPECT_OK(aclrtProcessReport(-1));
  EXPECT_EQ(seen_.size(), 1);
}

TEST_F(ModelCallback, OneThreadServesManyStreamsUntilTheLastIsUnsubscribed) {
  std::promise<void> subscribed;
  std::thread server([&] {
    subscribed.get_future().wait();
    while (aclrtProcessReport(-1) == ACL_SUCCESS) {
    }
  });
  const uint64_t id = server.native_handle();
  std::atomic<int> calls = 0;
  Action count = [&] { calls += pthread_self() == id ? 1 : 0; };
  const std::vector<aclrtStream> streams = {nullptr, stream_, new_stream()};
  for (aclrtStream stream : streams) {
    EXPECT_OK(aclrtSubscribeReport(id, stream));
    for (int i = 0; i < 10; ++i) {
      EXPECT_OK(aclrtLaunchCallback(perform, &count, ACL_CALLBACK_BLOCK, stream));
    }
  }
  subscribed.set_value();
  EXPECT_OK(aclrtSynchronizeDevice());
  for (aclrtStream stream : streams) {
    EXPECT_OK(aclrtUnSubscribeReport(id, stream));
  }
  server.join();
  EXPECT_EQ(calls, 30);
}

TEST_F(ModelCallback, DestroyingABusyStreamEndsItsThreadsWaitAfterTheLastCallback) {
  aclrtStream doomed = new_stream();
  const Word go;
  int calls = 0;
  Action count = [&] { ++calls; };
  ASSERT_OK(aclrtSubscribeReport(this_thread_, doomed));
  stall(go, doomed);
  ASSERT_OK(aclrtLaunchCallback(perform, &count, ACL_CALLBACK_BLOCK, doomed));
  ASSERT_OK(aclrtDestroyStream(doomed));
  go.set(1);
  ASSERT_OK(aclrtProcessReport(-1));
  EXPECT_FAILS(aclrtProcessReport(-1), ACL_ERROR_RT_THREAD_SUBSCRIBE);
  EXPECT_EQ(calls, 1);
}

TEST_F(ModelCallback, AThreadMayBeNamedInBothWaysAtOnce) {
  aclrtStream other = new_stream();
  int calls = 0;
  Action count = [&] { ++calls; };
  ASSERT_OK(aclrtSubscribeReport(gettid(), stream_));
  ASSERT_OK(aclrtSubscribeReport(this_thread_, other));
  ASSERT_OK(aclrtLaunchCallback(perform, &count, ACL_CALLBACK_NO_BLOCK, stream_));
  ASSERT_OK(aclrtLaunchCallback(perform, &count, ACL_CALLBACK_NO_BLOCK, other));
  ASSERT_OK(aclrtSynchronizeDevice());
  ASSERT_OK(aclrtProcessReport(0));
  EXPECT_EQ(calls, 2);
}

// glibc gives the second thread the first one's pthread_t.
// It destroys all memory, so the fixture holds none.
using ModelCallbackThread = AclTest;

TEST_F(ModelCallbackThread, WhatAThreadLeavesBehindDoesNotGoToItsSuccessor) {
  Action never = [] { ADD_FAILURE() << "the callback ran"; };
  uint64_t first = 0;
  std::thread([&] {
    first = pthread_self();
    EXPECT_OK(aclrtSetDevice(0));
    EXPECT_OK(aclrtSubscribeReport(first, stream_));
    EXPECT_FAILS(aclrtProcessReport(0), ACL_ERROR_RT_REPORT_TIMEOUT);
    EXPECT_OK(aclrtLaunchCallback(perform, &never, ACL_CALLBACK_NO_BLOCK, stream_));
    EXPECT_OK(aclrtSynchronizeStream(stream_));
    EXPECT_OK(aclrtUnSubscribeReport(first, stream_));
  }).join();
  std::thread([] { EXPECT_FAILS(aclrtProcessReport(0), ACL_ERROR_RT_THREAD_SUBSCRIBE); }).join();
  EXPECT_FAILS(aclFinalize(), ACL_ERROR_RT_STREAM_ABORT, "dropped");
  ASSERT_OK(aclInit(nullptr));
}

TEST_F(ModelCallback, RefusesCallsOutOfOrder) {
  EXPECT_FAILS(aclrtLaunchCallback(perform, &look_, ACL_CALLBACK_BLOCK, stream_),
               ACL_ERROR_RT_STREAM_NO_CB_REG, "aclrtSubscribeReport");
  EXPECT_FAILS(aclrtProcessReport(-1), ACL_ERROR_RT_THREAD_SUBSCRIBE);
  EXPECT_FAILS(aclrtUnSubscribeReport(this_thread_, stream_), ACL_ERROR_RT_STREAM_SUBSCRIBE);
  ASSERT_OK(aclrtSubscribeReport(this_thread_, stream_));
  EXPECT_FAILS(aclrtSubscribeReport(7, stream_), ACL_ERROR_RT_STREAM_SUBSCRIBE);
  EXPECT_FAILS(aclrtUnSubscribeReport(7, stream_), ACL_ERROR_RT_THREAD_SUBSCRIBE, "threadId is 7");
  EXPECT_FAILS(aclrtProcessReport(-2), kInvalid, "timeout");
  EXPECT_FAILS(aclrtLaunchCallback(nullptr, nullptr, ACL_CALLBACK_BLOCK, stream_),
               ACL_ERROR_INVALID_PARAM, "fn");
  EXPECT_FAILS(
      aclrtLaunchCallback(perform, &look_, static_cast<aclrtCallbackBlockType>(2), stream_),
      kInvalid, "blockType");
  EXPECT_FAILS(aclrtLaunchHostFunc(stream_, nullptr, nullptr), ACL_ERROR_INVALID_PARAM, "func");
  ASSERT_OK(aclrtDestroyStream(stream_));
  EXPECT_FAILS(aclrtProcessReport(-1), ACL_ERROR_RT_THREAD_SUBSCRIBE);
}

TEST_F(ModelCallback, UnsubscribingFailsAWaitingCallbackAndFreesTheStream) {
  ASSERT_OK(aclrtSubscribeReport(this_thread_, stream_));
  ASSERT_OK(aclrtLaunchCallback(perform, &look_, ACL_CALLBACK_BLOCK, stream_));
  digits_.append(5, stream_);
  EXPECT_TRUE(stays_busy(stream_));
  ASSERT_OK(aclrtUnSubscribeReport(this_thread_, stream_));
  EXPECT_FAILS(aclrtSynchronizeStream(stream_), ACL_ERROR_RT_STREAM_NO_CB_REG);
  EXPECT_EQ(digits_.get(), 5);
  aclrtProcessReport(0);
  EXPECT_TRUE(seen_.empty());
}

TEST_F(ModelCallback, ACallbackCannotWaitForItsOwnStream) {
  int calls = 0;
  Action wait = [&] {
    ++calls;
    EXPECT_OK(aclrtSetCurrentContext(context_));
    EXPECT_FAILS(aclrtSynchronizeStream(stream_), kInvalid, "callback");
    EXPECT_FAILS(aclrtSynchronizeDevice(), kInvalid, "callback");
    digits_.append(7, stream_);
  };
  ASSERT_OK(aclrtLaunchHostFunc(stream_, perform, &wait));
  synchronize();
  synchronize();
  EXPECT_EQ(calls, 1);
  EXPECT_EQ(digits_.get(), 7);
}

TEST_F(ModelCallback, AModelCallsItsHostFunctionOnEachExecution) {
  aclmdlRI model = capture([&](aclrtStream stream) {
    digits_.append(1, stream);
    MUST(aclrtLaunchHostFunc(stream, perform, &look_));
    digits_.append(2, stream);
  });
  EXPECT_TRUE(seen_.empty());
  ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
  EXPECT_EQ(run(model), 1212);
  EXPECT_EQ(seen_, (std::vector<int64_t>{1, 121}));
}

TEST_F(ModelCallback, AHostFunctionInALoopCanEndIt) {
  aclrtStream recorder = new_stream();
  const Condition again = new_condition(begin_capture(recorder), 1);
  Action stop_at_three = [&] {
    look_();
    write_device<uint64_t>(again.word, seen_.size() < 3 ? 1 : 0);
  };
  add_conditional(recorder, again, kWhile, {[&](aclrtStream body) {
                    digits_.append(4, body);
                    MUST(aclrtLaunchHostFunc(body, perform, &stop_at_three));
                  }});
  EXPECT_EQ(run(end_capture(recorder)), 444);
  EXPECT_EQ(seen_, (std::vector<int64_t>{4, 44, 444}));
}

TEST_F(ModelCallback, ABuiltModelReportsToTheThreadOfItsBoundStream) {
  aclmdlRI model = begin_build();
  aclrtStream head = bind_stream(model, kHead);
  ASSERT_OK(aclrtSubscribeReport(this_thread_, head));
  digits_.append(1, head);
  ASSERT_OK(aclrtLaunchCallback(perform, &look_, ACL_CALLBACK_BLOCK, head));
  digits_.append(2, head);
  end_build(model, head);
  ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
  ASSERT_OK(aclrtProcessReport(-1));
  synchronize();
  EXPECT_EQ(seen_, std::vector<int64_t>{1});
  EXPECT_EQ(digits_.get(), 12);
}

}  // namespace
}  // namespace acl_test
