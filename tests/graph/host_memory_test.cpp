// Host memory in a recorded task is used when the model runs, whether it is pinned or not.
#include <vector>

#include "tests/graph/model_test.h"
#include "tests/support/gate.h"

namespace acl_test {
namespace {

class ModelHostMemory : public ConditionalModelTest, public testing::WithParamInterface<bool> {
 protected:
  static void upload_word(void* device, const int64_t& host, aclrtStream stream) {
    copy_word(device, &host, ACL_MEMCPY_HOST_TO_DEVICE, stream);
  }

  static void download_word(int64_t& host, const void* device, aclrtStream stream) {
    copy_word(&host, device, ACL_MEMCPY_DEVICE_TO_HOST, stream);
  }

  void append_host(const int64_t& host, aclrtStream stream) const {
    upload_word(scratch_.address(), host, stream);
    digits_.append_word(scratch_.address(), stream);
  }

  Word scratch_;
  std::vector<int64_t> pageable_ = std::vector<int64_t>(3, -1);
  PinnedBuffer pinned_{pageable_};
  int64_t* host_ = GetParam() ? pinned_.data<int64_t>() : pageable_.data();
};

INSTANTIATE_TEST_SUITE_P(Host, ModelHostMemory, testing::Bool(),
                         [](const auto& test) { return test.param ? "Pinned" : "Pageable"; });

TEST_P(ModelHostMemory, IsReadAndWrittenOnEachExecution) {
  append_host(host_[0], recorder_);
  digits_.append(9, recorder_);
  download_word(host_[1], digits_.address(), recorder_);
  end_capture(recorder_);
  EXPECT_EQ(host_[1], -1);
  for (const int64_t digit : {3, 4}) {
    host_[0] = digit;
    EXPECT_EQ(run(model_), 10 * digit + 9);
    EXPECT_EQ(host_[1], 10 * digit + 9);
  }
}

TEST_P(ModelHostMemory, IsReadWhenTheStreamGetsThereAndNotAtTheCall) {
  append_host(host_[0], recorder_);
  download_word(host_[0], one_.address(), recorder_);
  end_capture(recorder_);
  const Gate gate(stream_);
  ASSERT_OK(aclmdlRIExecuteAsync(model_, stream_));
  ASSERT_OK(aclmdlRIExecuteAsync(model_, stream_));
  host_[0] = 6;
  gate.open();
  synchronize();
  EXPECT_EQ(digits_.get(), 61);
}

TEST_P(ModelHostMemory, IsWrittenBeforeALaterEventCompletes) {
  download_word(host_[0], one_.address(), recorder_);
  end_capture(recorder_);
  aclrtEvent event = new_event();
  ASSERT_OK(aclmdlRIExecuteAsync(model_, stream_));
  ASSERT_OK(aclrtRecordEvent(event, stream_));
  ASSERT_OK(aclrtSynchronizeEvent(event));
  EXPECT_EQ(host_[0], 1);
}

TEST_P(ModelHostMemory, CarriesValuesBetweenTasksOfOneExecution) {
  append_host(host_[0], recorder_);
  download_word(host_[0], digits_.address(), recorder_);
  copy_word(&host_[1], &host_[0], ACL_MEMCPY_HOST_TO_HOST, recorder_);
  ASSERT_OK(aclrtMemsetAsync(&host_[0], 8, 7, 1, recorder_));
  append_host(host_[1], recorder_);
  append_host(host_[0], recorder_);
  end_capture(recorder_);
  host_[0] = 2;
  EXPECT_EQ(run(model_), 227);
  EXPECT_EQ(run(model_), 777);
}

TEST_P(ModelHostMemory, MayOverlapPartly) {
  ASSERT_OK(aclrtMemsetAsync(scratch_.address(), 8, 0, 8, recorder_));
  ASSERT_OK(aclrtMemcpyAsync(reinterpret_cast<char*>(host_) + 1, 8, scratch_.address(), 8,
                             ACL_MEMCPY_DEVICE_TO_HOST, recorder_));
  append_host(host_[0], recorder_);
  end_capture(recorder_);
  EXPECT_EQ(run(model_), 0xff);
  EXPECT_EQ(host_[1], ~int64_t{0xff});
}

TEST_P(ModelHostMemory, IsLeftAloneByABranchThatIsNotTaken) {
  const auto branch = [&](int64_t& output) {
    return [this, &output](aclrtStream stream) {
      append_host(host_[0], stream);
      download_word(output, digits_.address(), stream);
    };
  };
  add_conditional(recorder_, condition_, kIf, {branch(host_[1]), branch(host_[2])});
  end_capture(recorder_);
  host_[0] = 4;
  EXPECT_EQ(run(model_, condition_, 1), 4);
  EXPECT_EQ(host_[1], 4);
  EXPECT_EQ(host_[2], -1);
  host_[0] = 5;
  host_[1] = -2;
  EXPECT_EQ(run(model_, condition_, 0), 5);
  EXPECT_EQ(host_[1], -2);
  EXPECT_EQ(host_[2], 5);
}

TEST_P(ModelHostMemory, IsUsedOnEachPassOfALoop) {
  upload_word(condition_.word, host_[0], recorder_);
  add_conditional(recorder_, condition_, kWhile, {[&](aclrtStream stream) {
                    append_host(host_[0], stream);
                    decrement(condition_.word, stream);
                    download_word(host_[0], condition_.word, stream);
                  }});
  end_capture(recorder_);
  host_[0] = 3;
  EXPECT_EQ(run(model_), 321);
  EXPECT_EQ(host_[0], 0);
}

}  // namespace
}  // namespace acl_test
