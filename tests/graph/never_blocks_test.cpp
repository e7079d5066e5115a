// A model that spins until the host writes a word would hang these tests if any call waited for it.
#include "tests/graph/model_test.h"
#include "tests/support/gate.h"
#include "tests/support/host.h"

namespace acl_test {
namespace {

class ModelNeverBlocks : public BuiltModelTest, public testing::WithParamInterface<const char*> {
 protected:
  // The model must append 1 once `spinning` has been cleared.
  void expect_work_queues_behind(aclmdlRI model, void* spinning) {
    aclmdlRI later = capture(append(4));
    aclrtStream second = new_stream();
    aclrtStream unrelated = new_stream();
    aclrtEvent event = new_event();
    const Digits unrelated_digits;
    const PinnedBuffer result(8);

    MUST(aclmdlRIExecuteAsync(model, stream_));
    digits_.append(2, stream_);
    MUST(aclrtRecordEvent(event, stream_));
    MUST(aclrtStreamWaitEvent(second, event));
    digits_.append(3, second);
    MUST(aclmdlRIExecuteAsync(later, second));
    MUST(aclmdlRIExecuteAsync(model, second));
    MUST(aclmdlRIDestroy(later));
    copy_word(result.data(), digits_.address(), ACL_MEMCPY_DEVICE_TO_HOST, second);

    unrelated_digits.append(5, unrelated);
    MUST(aclmdlRIExecuteAsync(capture([&](aclrtStream s) { unrelated_digits.append(6, s); }),
                              unrelated));
    MUST(aclrtSynchronizeStream(unrelated));
    EXPECT_EQ(unrelated_digits.get(), 56);
    EXPECT_EQ(Word(7).get(), 7);
    EXPECT_FALSE(is_idle(stream_));
    EXPECT_FALSE(is_idle(second));
    EXPECT_FALSE(is_complete(event));
    EXPECT_EQ(digits_.get(), 0);

    write_device<int64_t>(spinning, 0);
    MUST(aclrtSynchronizeStream(second));
    EXPECT_EQ(*result.data<int64_t>(), 12341);
  }

  ScopedVariable models_{"ACL_SHIM_MODELS", GetParam()};
};

INSTANTIATE_TEST_SUITE_P(With, ModelNeverBlocks, testing::Values("auto", "scheduler"),
                         [](const auto& test) { return test.param; });

TEST_P(ModelNeverBlocks, OnAWhileTask) {
  aclrtStream recorder = new_stream();
  const Condition spinning = new_condition(begin_capture(recorder), 1);
  add_conditional(recorder, spinning, kWhile,
                  {[&](aclrtStream s) { MUST(aclrtMemsetAsync(zero_.address(), 8, 0, 8, s)); }});
  digits_.append(1, recorder);
  expect_work_queues_behind(end_capture(recorder), spinning.word);
}

TEST_P(ModelNeverBlocks, OnALoopOfSwitches) {
  const Word spinning(1);
  switch_if(spinning.address(), ACL_RT_NOT_EQUAL, head_, head_);
  digits_.append(1, head_);
  end_build(model_, head_);
  expect_work_queues_behind(model_, spinning.address());
}

TEST_P(ModelNeverBlocks, OnAModelThatUsesPageableMemory) {
  const Word spinning(1);
  const Word digit;
  const int64_t one = 1;
  int64_t seen = 0;
  switch_if(spinning.address(), ACL_RT_NOT_EQUAL, head_, head_);
  copy_word(digit.address(), &one, ACL_MEMCPY_HOST_TO_DEVICE, head_);
  digits_.append_word(digit.address(), head_);
  copy_word(&seen, digits_.address(), ACL_MEMCPY_DEVICE_TO_HOST, head_);
  end_build(model_, head_);
  expect_work_queues_behind(model_, spinning.address());
  EXPECT_EQ(seen, 12341);
}

}  // namespace
}  // namespace acl_test
