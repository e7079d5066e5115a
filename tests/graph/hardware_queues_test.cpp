// A looping graph holds back its hardware queue, of which a GPU has 8. Each of these would hang if
// other work were left in that queue.
#include <chrono>
#include <functional>
#include <future>
#include <vector>

#include "tests/graph/model_test.h"
#include "tests/support/gate.h"

namespace acl_test {
namespace {

class ModelHardwareQueues : public ModelTest {
 protected:
  struct Loop {
    aclmdlRI model;
    Condition again;
  };

  static Loop new_loop() {
    aclrtStream recorder = new_stream();
    const Condition again = new_condition(begin_capture(recorder), 1, true);
    add_branches(recorder, again, kWhile, 1);
    return {end_capture(recorder), again};
  }

  // Its word is 1 again only once the execution has begun.
  static void start(const Loop& loop, aclrtStream stream) {
    write_device<uint64_t>(loop.again.word, 0);
    MUST(aclmdlRIExecuteAsync(loop.model, stream));
    while (read_device<uint64_t>(loop.again.word) == 0) {
    }
  }

  void end_from(aclrtStream stream, const Loop& loop) const {
    copy_word(loop.again.word, zero_.address(), ACL_MEMCPY_DEVICE_TO_DEVICE, stream);
    synchronize();
    MUST(aclrtSynchronizeStream(stream));
  }

  static bool ends_while_paused(const std::function<void()>& calls) {
    gpusim::pause();
    std::promise<void> ended;
    auto in_time = std::async(std::launch::async, [done = ended.get_future()] {
      const auto status = done.wait_for(std::chrono::seconds(5));
      gpusim::resume();
      return status == std::future_status::ready;
    });
    calls();
    ended.set_value();
    return in_time.get();
  }

  static std::vector<aclrtStream> new_streams(int count) {
    std::vector<aclrtStream> streams(count);
    for (int index = 0; index < count; ++index) {
      MUST(aclrtCreateStreamWithConfig(&streams[index], index % 3 == 0 ? 7 : 0, 0));
    }
    return streams;
  }
};

TEST_F(ModelHardwareQueues, AnyStreamCanEndALoopWhetherOlderOrNewer) {
  std::vector<aclrtStream> streams = new_streams(20);
  for (aclrtStream stream : streams) {
    digits_.append(0, stream);
    ASSERT_OK(aclrtSynchronizeStream(stream));
  }
  const Loop loop = new_loop();
  for (aclrtStream stream : new_streams(60)) {
    streams.push_back(stream);
  }
  for (aclrtStream stream : streams) {
    start(loop, stream_);
    end_from(stream, loop);
  }
}

// The probe uses a loop with no branches, and so assumes that these take no further queues.
TEST_F(ModelHardwareQueues, BranchesInAndBesideALoopHoldUpNoOtherStream) {
  constexpr int kBranches = 8;
  const std::vector<Word> inside(kBranches);
  const std::vector<Word> beside(kBranches);
  const Word has_made_a_pass;
  const auto fork = [&](const std::vector<Word>& words, aclrtStream from) {
    std::vector<aclrtStream> branches = new_streams(kBranches);
    for (int index = 0; index < kBranches; ++index) {
      order(from, branches[index]);
      copy_word(words[index].address(), one_.address(), ACL_MEMCPY_DEVICE_TO_DEVICE,
                branches[index]);
      add_words(words[index].address(), words[index].address(), one_.address(), 1, branches[index]);
    }
    return branches;
  };
  const auto join = [](const std::vector<aclrtStream>& branches, aclrtStream into) {
    for (aclrtStream branch : branches) {
      order(branch, into);
    }
  };
  aclrtStream recorder = new_stream();
  const Condition again = new_condition(begin_capture(recorder, kRelaxed), 1, true);
  const std::vector<aclrtStream> outer = fork(beside, recorder);
  add_conditional(recorder, again, kWhile, {[&](aclrtStream body) {
                    join(fork(inside, body), body);
                    MUST(aclrtValueWrite(has_made_a_pass.address(), 1, 0, body));
                  }});
  join(outer, recorder);
  const Loop loop{end_capture(recorder), again};

  for (aclrtStream stream : new_streams(24)) {
    has_made_a_pass.set(0);
    start(loop, stream_);
    while (read_device<int64_t>(has_made_a_pass.address()) == 0) {
    }
    end_from(stream, loop);
  }
  for (int index = 0; index < kBranches; ++index) {
    EXPECT_EQ(read_device<int64_t>(inside[index].address()), 2);
    EXPECT_EQ(read_device<int64_t>(beside[index].address()), 2);
  }
}

TEST_F(ModelHardwareQueues, AStreamStaysClearWhileOthersComeAndGo) {
  const Loop loop = new_loop();
  const std::vector<aclrtStream> kept = new_streams(8);
  for (int round = 1; round <= 4; ++round) {
    for (aclrtStream stream : kept) {
      start(loop, stream_);
      end_from(stream, loop);
    }
    for (aclrtStream passing : new_streams(7 * round)) {
      digits_.append(0, passing);
      ASSERT_OK(aclrtSynchronizeStream(passing));
      ASSERT_OK(aclrtDestroyStream(passing));
    }
  }
}

TEST_F(ModelHardwareQueues, QueuingWorkDoesNotWaitForABusyGpu) {
  if (!gpusim::active()) {
    GTEST_SKIP() << "only the simulated GPU can be paused";
  }
  digits_.append(0, stream_);
  new_loop();
  std::vector<aclrtStream> streams = new_streams(70);
  streams.push_back(stream_);
  const std::vector<Word> words(streams.size());
  EXPECT_TRUE(ends_while_paused([&] {
    for (size_t index = 0; index < streams.size(); ++index) {
      MUST(aclrtMemsetAsync(words[index].address(), 8, 0xff, 8, streams[index]));
    }
  }));
  ASSERT_OK(aclrtSynchronizeDevice());
  for (const Word& word : words) {
    EXPECT_EQ(read_device<int64_t>(word.address()), -1);
  }
}

TEST_F(ModelHardwareQueues, AnIdleStreamDoesNotWaitForOneThatSharesItsCudaStream) {
  if (!gpusim::active()) {
    GTEST_SKIP() << "only the simulated GPU can be paused";
  }
  new_loop();
  const std::vector<aclrtStream> idle = new_streams(80);
  for (aclrtStream stream : idle) {
    digits_.append(0, stream);
    ASSERT_OK(aclrtSynchronizeStream(stream));
  }
  const std::vector<aclrtStream> busy = new_streams(80);
  const std::vector<Word> words(busy.size());
  EXPECT_TRUE(ends_while_paused([&] {
    for (size_t index = 0; index < busy.size(); ++index) {
      MUST(aclrtMemsetAsync(words[index].address(), 8, 0xff, 8, busy[index]));
    }
    for (aclrtStream stream : idle) {
      MUST(aclrtSynchronizeStream(stream));
    }
    for (aclrtStream stream : busy) {
      EXPECT_FALSE(is_idle(stream));
    }
  }));
  ASSERT_OK(aclrtSynchronizeDevice());
}

TEST_F(ModelHardwareQueues, WorkKeepsItsOrderWhenTheFirstLoopIsMade) {
  for (int digit = 1; digit <= 3; ++digit) {
    digits_.append(digit, stream_);
  }
  new_loop();
  digits_.append(4, stream_);
  synchronize();
  EXPECT_EQ(digits_.get(), 1234);
}

TEST_F(ModelHardwareQueues, MoreLoopsThanQueuesEachEndByACopyOrAnAbort) {
  const std::vector<aclrtStream> streams = new_streams(12);
  std::vector<Loop> loops;
  for (aclrtStream stream : streams) {
    start(loops.emplace_back(new_loop()), stream);
    order(stream, new_stream());
  }
  for (size_t index = streams.size(); index-- > 0;) {
    EXPECT_FALSE(is_idle(streams[index]));
    if (index % 2 == 0) {
      write_device<uint64_t>(loops[index].again.word, 0);
    } else {
      ASSERT_OK(aclrtStreamAbort(streams[index]));
    }
    EXPECT_OK(aclrtSynchronizeStream(streams[index]));
  }
}

TEST_F(ModelHardwareQueues, MoreWorkThanAQueueHoldsCanWaitBehindALoop) {
  const Gate gate(stream_);
  for (int count = 0; count < 1500; ++count) {
    add_words(digits_.address(), digits_.address(), one_.address(), 1, stream_);
  }
  gate.open();
  synchronize();
  EXPECT_EQ(digits_.get(), 1500);
}

}  // namespace
}  // namespace acl_test
