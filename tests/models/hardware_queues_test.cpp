// A looping graph holds back its hardware queue, of which a GPU has 8. Each of these would hang if
// other work were left in that queue.
#include <vector>

#include "tests/models/model_test.h"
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
    copy_word(loop.again.word, zero_.address(), ACL_MEMCPY_DEVICE_TO_DEVICE, stream);
    synchronize();
    ASSERT_OK(aclrtSynchronizeStream(stream));
  }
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
