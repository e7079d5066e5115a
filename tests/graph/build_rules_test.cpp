#include "tests/graph/model_test.h"

namespace acl_test {
namespace {

constexpr int kWrongModel = ACL_ERROR_RT_STREAM_MODEL;

class ModelBuildRules : public BuiltModelTest {
 protected:
  void expect_still_usable() {
    digits_.append(1, head_);
    end_build(model_, head_);
    EXPECT_EQ(run(model_), 1);
  }
};

TEST_F(ModelBuildRules, OnlyAFreePersistentStreamCanBeBound) {
  EXPECT_FAILS(aclmdlRIBindStream(model_, stream_, kHead), kWrongModel, "ACL_STREAM_PERSISTENT");
  EXPECT_FAILS(aclmdlRIBindStream(model_, head_, kHead), kWrongModel);
  EXPECT_FAILS(aclmdlRIBindStream(begin_build(), head_, kHead), kWrongModel);
  aclrtStream free = new_persistent_stream();
  EXPECT_FAILS(aclmdlRIBindStream(model_, free, 5), kInvalid, "flag", "5");
  EXPECT_FAILS(aclmdlRIBindStream(capture(append(1)), free, kHead), ACL_ERROR_RT_MODEL_CAPTURED);
  begin_capture(free);
  EXPECT_FAILS(aclmdlRIBindStream(model_, free, kHead), ACL_ERROR_RT_STREAM_CAPTURED);
  end_capture(free);
  expect_still_usable();
  EXPECT_FAILS(aclmdlRIBindStream(model_, free, kHead), kInvalid);
}

TEST_F(ModelBuildRules, ABoundStreamCannotBeDestroyedOrCaptured) {
  EXPECT_FAILS(aclrtDestroyStream(head_), kWrongModel);
  EXPECT_FAILS(aclmdlRICaptureBegin(head_, kRelaxed), kWrongModel);
  expect_still_usable();
}

TEST_F(ModelBuildRules, ControlTasksStayInsideOneModel) {
  aclrtStream foreign = bind_stream(begin_build(), kHead);
  void* word = one_.address();
  for (aclrtStream outsider : {foreign, stream_}) {
    EXPECT_FAILS(aclrtActiveStream(outsider, head_), kWrongModel);
    EXPECT_FAILS(aclrtActiveStream(head_, outsider), kWrongModel);
    EXPECT_FAILS(
        aclrtSwitchStream(word, ACL_RT_EQUAL, word, ACL_RT_SWITCH_INT32, outsider, nullptr, head_),
        kWrongModel);
    EXPECT_FAILS(aclmdlRIEndTask(model_, outsider), kWrongModel);
    EXPECT_FAILS(aclmdlRIUnbindStream(model_, outsider), kWrongModel);
  }
  expect_still_usable();
}

TEST_F(ModelBuildRules, SwitchArgumentsAreChecked) {
  aclrtStream target = bind();
  const auto add = [&](void* left, int comparison, void* right, aclrtStream otherwise = nullptr) {
    return aclrtSwitchStream(left, static_cast<aclrtCondition>(comparison), right,
                             ACL_RT_SWITCH_INT64, target, otherwise, head_);
  };
  void* word = one_.address();
  int64_t host = 0;
  void* block = nullptr;
  ASSERT_OK(aclrtMallocAlign32(&block, 32, ACL_MEM_MALLOC_HUGE_FIRST));
  EXPECT_FAILS(add(nullptr, 0, word), ACL_ERROR_INVALID_PARAM, "leftValue");
  EXPECT_FAILS(add(word, 0, nullptr), ACL_ERROR_INVALID_PARAM, "rightValue");
  EXPECT_FAILS(add(&host, 0, word), kInvalid, "leftValue");
  EXPECT_FAILS(add(word, 0, static_cast<char*>(block) + 28), kInvalid, "rightValue");
  EXPECT_FAILS(add(word, 6, word), kInvalid, "cond", "6");
  EXPECT_FAILS(add(word, 0, word, target), kInvalid, "falseStream");
  expect_still_usable();
}

TEST_F(ModelBuildRules, BuildEndNeedsAHeadAndOneEndTask) {
  aclmdlRI headless = nullptr;
  EXPECT_FAILS(aclmdlRIBuildBegin(&headless, 1), kInvalid, "flag");
  headless = begin_build();
  EXPECT_FAILS(aclmdlRIBuildEnd(headless, nullptr), kInvalid, "stream");
  ASSERT_OK(aclmdlRIEndTask(headless, bind_stream(headless)));
  EXPECT_FAILS(aclmdlRIBuildEnd(headless, nullptr), kInvalid, "head");

  digits_.append(1, head_);
  EXPECT_FAILS(aclmdlRIBuildEnd(model_, nullptr), kInvalid, "end task");
  ASSERT_OK(aclmdlRIEndTask(model_, head_));
  EXPECT_FAILS(aclmdlRIEndTask(model_, bind()), kInvalid, "end task");
  EXPECT_FAILS(aclmdlRIBuildEnd(model_, this), kInvalid, "reserve");
  EXPECT_FAILS(aclmdlRIExecuteAsync(model_, stream_), kInvalid);
  ASSERT_OK(aclmdlRIBuildEnd(model_, nullptr));
  EXPECT_FAILS(aclmdlRIBuildEnd(model_, nullptr), kInvalid);
  EXPECT_FAILS(aclmdlRIBuildEnd(capture(append(1)), nullptr), ACL_ERROR_RT_MODEL_CAPTURED);
  EXPECT_EQ(run(model_), 1);
}

TEST_F(ModelBuildRules, ABoundStreamTakesNoWorkAfterTheEnd) {
  expect_still_usable();
  EXPECT_FAILS(aclrtMemsetAsync(digits_.address(), 8, 1, 8, head_), kWrongModel);
  EXPECT_FAILS(aclrtRecordEvent(new_event(), head_), kWrongModel);
  EXPECT_FAILS(aclrtActiveStream(head_, head_), kWrongModel);
  EXPECT_FAILS(aclmdlRIExecuteAsync(model_, head_), kWrongModel);
  EXPECT_EQ(run(model_), 1);
}

TEST_F(ModelBuildRules, AWaitNeedsARecordInTheModel) {
  aclrtEvent event = new_event();
  ASSERT_OK(aclrtStreamWaitEvent(head_, event));
  ASSERT_OK(aclrtRecordEvent(event, stream_));
  ASSERT_OK(aclmdlRIEndTask(model_, head_));
  EXPECT_FAILS(aclmdlRIBuildEnd(model_, nullptr), ACL_ERROR_RT_CAPTURE_DEPENDENCY);
  EXPECT_OK(aclmdlRIDestroy(model_));
}

TEST_F(ModelBuildRules, WaitsCannotFormACycle) {
  aclrtStream second = bind_stream(model_, kHead);
  aclrtEvent event = new_event();
  ASSERT_OK(aclrtStreamWaitEvent(head_, event));
  order(head_, second);
  ASSERT_OK(aclrtRecordEvent(event, second));
  ASSERT_OK(aclmdlRIEndTask(model_, head_));
  EXPECT_FAILS(aclrtSynchronizeEvent(event), ACL_ERROR_RT_EVENT_CAPTURED);
  EXPECT_FAILS(aclmdlRIBuildEnd(model_, nullptr), ACL_ERROR_RT_CAPTURE_DEPENDENCY);
}

TEST_F(ModelBuildRules, UnbindingFreesTheStreamAndRetiresTheModel) {
  expect_still_usable();
  ASSERT_OK(aclmdlRIUnbindStream(model_, head_));
  EXPECT_FAILS(aclmdlRIUnbindStream(model_, head_), kWrongModel);
  EXPECT_FAILS(aclmdlRIExecuteAsync(model_, stream_), kWrongModel, "unbound");
  digits_.append(2, head_);
  ASSERT_OK(aclrtSynchronizeStream(head_));
  EXPECT_EQ(digits_.get(), 2);
  EXPECT_OK(aclmdlRIDestroy(model_));
  EXPECT_OK(aclrtDestroyStream(head_));
}

TEST_F(ModelBuildRules, ForceDestroyingAStreamUnbindsIt) {
  expect_still_usable();
  ASSERT_OK(aclrtDestroyStreamForce(head_));
  EXPECT_FAILS(aclmdlRIExecuteAsync(model_, stream_), kWrongModel, "unbound");
}

TEST_F(ModelBuildRules, DestroyingAModelFreesItsStreamsForAnother) {
  digits_.append(9, head_);
  ASSERT_OK(aclmdlRIDestroy(model_));
  model_ = begin_build();
  ASSERT_OK(aclmdlRIBindStream(model_, head_, kHead));
  expect_still_usable();
}

using ModelLimits = BuiltModelTest;

TEST_F(ModelLimits, StreamsBoundToOneModel) {
  aclrtStream last = head_;
  for (int count = 1; count < 4096; ++count) {
    aclrtStream next = bind();
    activate(next, last);
    last = next;
  }
  EXPECT_FAILS(aclmdlRIBindStream(model_, new_persistent_stream(), kHead), ACL_ERROR_RT_OVER_LIMIT,
               "4096");
  digits_.append(1, last);
  end_build(model_, last);
  EXPECT_EQ(run(model_), 1);
}

TEST_F(ModelLimits, ModelsInsideModels) {
  aclmdlRI inner = capture(append(1));
  for (int depth = 0; depth < 64; ++depth) {
    inner = capture([&](aclrtStream stream) { MUST(aclmdlRIExecuteAsync(inner, stream)); });
  }
  EXPECT_EQ(run(inner), 1);
  EXPECT_FAILS(aclmdlRIExecuteAsync(inner, head_), ACL_ERROR_RT_OVER_LIMIT, "64");
}

}  // namespace
}  // namespace acl_test
