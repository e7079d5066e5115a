// Built models that use one event more than once: in several arms, calls or passes.
#include "tests/graph/model_test.h"

namespace acl_test {
namespace {

class ModelEventReuse : public BuiltModelTest {
 protected:
  static void wait_and_reset(aclrtEvent event, aclrtStream stream) {
    MUST(aclrtStreamWaitEvent(stream, event));
    MUST(aclrtResetEvent(event, stream));
  }

  // The producer appends 1 and the consumer 2, in turns.
  void expect_turns(aclrtStream producer, aclrtStream consumer) {
    const Word to_consume(3);
    aclrtEvent taken = new_event();
    digits_.append(1, producer);
    MUST(aclrtRecordEvent(event_, producer));
    wait_and_reset(taken, producer);
    repeat(counter_, producer, producer);
    wait_and_reset(event_, consumer);
    digits_.append(2, consumer);
    MUST(aclrtRecordEvent(taken, consumer));
    repeat(to_consume, consumer, consumer);
    end_build(model_, producer);
    EXPECT_EQ(run(model_), 121212);
  }

  aclrtEvent event_ = new_event();
  Word counter_{3};
};

TEST_F(ModelEventReuse, EitherArmSatisfiesAWaitThatWasIssuedFirst) {
  aclrtStream join = bind_stream(model_, kHead);
  aclrtStream taken = bind();
  MUST(aclrtStreamWaitEvent(join, event_));
  digits_.append(9, join);
  switch_if(counter_.address(), ACL_RT_NOT_EQUAL, taken, head_);
  digits_.append(1, taken);
  MUST(aclrtRecordEvent(event_, taken));
  digits_.append(2, head_);
  MUST(aclrtRecordEvent(event_, head_));
  end_build(model_, join);
  EXPECT_EQ(run(model_), 19);
  counter_.set(0);
  EXPECT_EQ(run(model_), 29);
}

TEST_F(ModelEventReuse, AStreamIsCalledLikeAFunction) {
  aclrtStream callee = bind();
  digits_.append(9, callee);
  MUST(aclrtRecordEvent(event_, callee));
  for (const int call : {1, 2, 3}) {
    activate(callee, head_);
    wait_and_reset(event_, head_);
    digits_.append(call, head_);
  }
  end_build(model_, head_);
  EXPECT_EQ(run(model_), 919293);
  EXPECT_EQ(run(model_), 919293);
}

TEST_F(ModelEventReuse, TwoLoopsTakeTurns) { expect_turns(head_, bind_stream(model_, kHead)); }

TEST_F(ModelEventReuse, TwoLoopsTakeTurnsWithTheConsumerBoundFirst) {
  expect_turns(bind_stream(model_, kHead), head_);
}

TEST_F(ModelEventReuse, EachPassWaitsForTheHelperOfTheOneBefore) {
  aclrtStream top = bind();
  aclrtStream helper = bind();
  MUST(aclrtRecordEvent(event_, head_));
  activate(top, head_);
  wait_and_reset(event_, top);
  digits_.append(1, top);
  activate(helper, top);
  repeat(counter_, top, top);
  digits_.append(2, helper);
  MUST(aclrtRecordEvent(event_, helper));
  end_build(model_, top);
  EXPECT_EQ(run(model_), 121212);
}

TEST_F(ModelEventReuse, ALoopRecordsForItsOwnNextPass) {
  aclrtStream top = bind();
  MUST(aclrtRecordEvent(event_, head_));
  activate(top, head_);
  wait_and_reset(event_, top);
  digits_.append_word(counter_.address(), top);
  MUST(aclrtRecordEvent(event_, top));
  repeat(counter_, top, top);
  end_build(model_, top);
  EXPECT_EQ(run(model_), 321);
}

TEST_F(ModelEventReuse, AResetEventThatIsNotRecordedAgainStopsTheLoop) {
  aclrtStream top = bind();
  MUST(aclrtRecordEvent(event_, head_));
  activate(top, head_);
  wait_and_reset(event_, top);
  digits_.append(1, top);
  repeat(counter_, top, top);
  end_build(model_, top);
  MUST(aclmdlRIExecuteAsync(model_, stream_));
  EXPECT_FAILS(aclrtSynchronizeStream(stream_), ACL_ERROR_RT_MODEL_EXECUTE, "end task");
  EXPECT_EQ(digits_.take(), 1);
}

}  // namespace
}  // namespace acl_test
