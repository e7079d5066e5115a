#include <functional>
#include <vector>

#include "tests/graph/model_test.h"

namespace acl_test {
namespace {

class ModelSwitch : public ModelTest {
 protected:
  template <typename T>
  void check_comparisons(aclrtCompareDataType type, const std::vector<T>& values) {
    // Each operand is followed by bytes that would change the result if they were read.
    const DeviceBuffer operands(std::vector<T>{0, 1, 0, -1});
    T* left = operands.data<T>();
    T* right = left + 2;
    for (int comparison = ACL_RT_EQUAL; comparison <= ACL_RT_LESS_OR_EQUAL; ++comparison) {
      aclmdlRI model = begin_build();
      aclrtStream head = bind_stream(model, kHead);
      aclrtStream taken = bind_stream(model);
      aclrtStream end = bind_stream(model);
      MUST(aclrtSwitchStream(left, static_cast<aclrtCondition>(comparison), right, type, taken,
                             nullptr, head));
      digits_.append(2, head);
      activate(end, head);
      digits_.append(1, taken);
      activate(end, taken);
      end_build(model, end);
      for (const T a : values) {
        for (const T b : values) {
          const bool holds[] = {a == b, a != b, a > b, a >= b, a < b, a <= b};
          write_device(left, a);
          write_device(right, b);
          EXPECT_EQ(run(model), holds[comparison] ? 1 : 2) << a << " #" << comparison << " " << b;
        }
      }
    }
  }
};

TEST_F(ModelSwitch, ComparesSigned32BitValues) {
  check_comparisons<int32_t>(ACL_RT_SWITCH_INT32, {INT32_MIN, -1, 0, 1, INT32_MAX});
}

TEST_F(ModelSwitch, ComparesSigned64BitValues) {
  check_comparisons<int64_t>(ACL_RT_SWITCH_INT64,
                             {INT64_MIN, -1, 0, UINT32_MAX, int64_t{1} << 32, INT64_MAX});
}

using ModelBuilt = BuiltModelTest;

TEST_F(ModelBuilt, RecordsAndRunsOnlyWhatIsActivated) {
  aclrtStream idle = bind();
  aclrtStream next = bind();
  digits_.append(2, next);
  digits_.append(9, idle);
  digits_.append(1, head_);
  activate(next, head_);
  activate(bind(), head_);
  end_build(model_, next);
  ASSERT_OK(aclrtSynchronizeDevice());
  EXPECT_EQ(digits_.get(), 0);
  EXPECT_EQ(run(model_), 12);
  EXPECT_EQ(run(model_), 12);
}

TEST_F(ModelBuilt, SuccessiveSwitchesExcludeEachOther) {
  const Word value;
  aclrtStream end = bind();
  int digit = 1;
  for (const auto comparison : {ACL_RT_GREATER, ACL_RT_GREATER_OR_EQUAL, ACL_RT_NOT_EQUAL}) {
    aclrtStream target = bind();
    switch_if(value.address(), comparison, target, head_);
    digits_.append(0, head_);
    digits_.append(digit++, target);
    activate(end, target);
  }
  digits_.append(9, end);
  end_build(model_, end);
  for (const auto& [input, expected] : {std::pair{5, 719}, {0, 7029}, {-5, 70039}}) {
    value.set(input);
    write_device<int64_t>(digits_.address(), 7);
    EXPECT_EQ(run(model_), expected);
  }
}

TEST_F(ModelBuilt, SeveralHeadsMergeIntoOneRun) {
  const Digits counts[3];
  aclrtStream heads[] = {head_, bind_stream(model_, kHead), bind_stream(model_, kHead)};
  aclrtStream join = bind();
  for (int i = 0; i < 3; ++i) {
    for (int delay = 0; delay < 3 * i; ++delay) {
      counts[i].append(0, heads[i]);
    }
    counts[i].append(i + 1, heads[i]);
    activate(join, heads[i]);
    digits_.append_word(counts[i].address(), join);
  }
  end_build(model_, join);
  EXPECT_EQ(run(model_), 123);
}

TEST_F(ModelBuilt, TwoActivationsFromOneStreamMerge) {
  aclrtStream target = bind();
  digits_.append(1, head_);
  activate(target, head_);
  digits_.append(2, head_);
  activate(target, head_);
  digits_.append(3, target);
  end_build(model_, target);
  EXPECT_EQ(run(model_), 123);
}

TEST_F(ModelBuilt, AnActivationOfAHeadMergesWithTheStart) {
  aclrtStream second = bind_stream(model_, kHead);
  digits_.append(2, head_);
  digits_.append(1, second);
  activate(head_, second);
  end_build(model_, head_);
  EXPECT_EQ(run(model_), 12);
}

TEST_F(ModelBuilt, ParallelBranchesJoinByEvent) {
  const Digits side_digits;
  aclrtStream side = bind();
  activate(side, head_);
  side_digits.append(2, side);
  digits_.append(1, head_);
  order(side, head_);
  digits_.append_word(side_digits.address(), head_);
  order(head_, side);
  digits_.append(3, side);
  end_build(model_, side);
  EXPECT_EQ(run(model_), 123);
}

TEST_F(ModelBuilt, AnExecutionIncludesWorkAfterTheEndTask) {
  aclrtStream late = bind();
  ASSERT_OK(aclmdlRIEndTask(model_, head_));
  digits_.append(1, head_);
  activate(late, head_);
  digits_.append(2, late);
  ASSERT_OK(aclmdlRIBuildEnd(model_, nullptr));
  ASSERT_OK(aclmdlRIExecuteAsync(model_, stream_));
  digits_.append(3, stream_);
  EXPECT_EQ(run(model_), 12312);
}

TEST_F(ModelBuilt, AWaitIssuedFirstBindsToTheNextRecord) {
  aclrtStream second = bind_stream(model_, kHead);
  aclrtEvent event = new_event();
  ASSERT_OK(aclrtStreamWaitEvent(head_, event));
  digits_.append(2, head_);
  digits_.append(1, second);
  ASSERT_OK(aclrtRecordEvent(event, second));
  end_build(model_, head_);
  EXPECT_EQ(run(model_), 12);
}

TEST_F(ModelBuilt, AnEventIsReusedAndSharedByWaits) {
  aclrtStream second = bind_stream(model_, kHead);
  aclrtStream third = bind_stream(model_, kHead);
  const Word seen;
  aclrtEvent event = new_event();
  digits_.append(1, head_);
  ASSERT_OK(aclrtRecordEvent(event, head_));
  ASSERT_OK(aclrtStreamWaitEvent(second, event));
  ASSERT_OK(aclrtStreamWaitEvent(third, event));
  copy_word(seen.address(), digits_.address(), ACL_MEMCPY_DEVICE_TO_DEVICE, third);
  ASSERT_OK(aclrtRecordEvent(event, third));
  ASSERT_OK(aclrtStreamWaitEvent(second, event));
  digits_.append(2, second);
  digits_.append_word(seen.address(), second);
  end_build(model_, second);
  EXPECT_EQ(run(model_), 121);
}

TEST_F(ModelBuilt, AWaitPassesIfAnyOfItsRecordsRanAndElseTheEndIsMissed) {
  const Word value;
  aclrtEvent event = new_event();
  aclrtStream waiter = bind_stream(model_, kHead);
  int digit = 1;
  for (const auto comparison : {ACL_RT_GREATER, ACL_RT_LESS}) {
    aclrtStream target = bind();
    switch_if(value.address(), comparison, target, head_);
    digits_.append(digit++, target);
    ASSERT_OK(aclrtRecordEvent(event, target));
  }
  ASSERT_OK(aclrtStreamWaitEvent(waiter, event));
  digits_.append(9, waiter);
  end_build(model_, waiter);

  value.set(1);
  EXPECT_EQ(run(model_), 19);
  value.set(0);
  ASSERT_OK(aclmdlRIExecuteAsync(model_, stream_));
  EXPECT_FAILS(aclrtSynchronizeStream(stream_), ACL_ERROR_RT_MODEL_EXECUTE, "end task");
  EXPECT_EQ(digits_.get(), 0);
  value.set(-1);
  EXPECT_EQ(run(model_), 29);
}

TEST_F(ModelBuilt, AMissedEndIsReportedByEachWaitThatCoversIt) {
  const Word reaches;
  aclrtStream end = bind();
  digits_.append(1, head_);
  switch_if(reaches.address(), ACL_RT_NOT_EQUAL, end, head_);
  copy_word(reaches.address(), one_.address(), ACL_MEMCPY_DEVICE_TO_DEVICE, head_);
  end_build(model_, end);
  aclmdlRI outer = capture([&](aclrtStream s) { MUST(aclmdlRIExecuteAsync(model_, s)); });
  aclrtEvent event = new_event();
  for (aclmdlRI model : {model_, outer}) {
    reaches.set(0);
    ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
    ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));  // reaches the end, and must not hide it
    ASSERT_OK(aclrtRecordEvent(event, stream_));
    EXPECT_FAILS(aclrtSynchronizeEvent(event), ACL_ERROR_RT_MODEL_EXECUTE, "end task");
    EXPECT_FAILS(aclrtSynchronizeStream(stream_), ACL_ERROR_RT_MODEL_EXECUTE, "end task");
    EXPECT_FAILS(aclrtSynchronizeDevice(), ACL_ERROR_RT_MODEL_EXECUTE, "end task");
    EXPECT_OK(aclrtSynchronizeStream(stream_));
    EXPECT_OK(aclrtSynchronizeDevice());
    EXPECT_EQ(digits_.take(), 11);
  }
}

TEST_F(ModelBuilt, HoldsCapturedModelsAndFitsInsideOne) {
  ASSERT_OK(aclmdlRIExecuteAsync(capture(append(1)), head_));
  digits_.append(2, head_);
  end_build(model_, head_);
  aclrtStream recorder = new_stream();
  const Condition passes = new_condition(begin_capture(recorder), 3, true);
  add_conditional(recorder, passes, kWhile, {[&](aclrtStream stream) {
                    MUST(aclmdlRIExecuteAsync(model_, stream));
                    decrement(passes.word, stream);
                  }});
  EXPECT_EQ(run(end_capture(recorder)), 121212);
}

}  // namespace
}  // namespace acl_test
