// Loops that are made of stream switches and activations.
#include <vector>

#include "tests/graph/model_test.h"

namespace acl_test {
namespace {

class ModelLoop : public BuiltModelTest {
 protected:
  int64_t run_passes(int64_t passes) {
    counter_.set(passes);
    return run(model_);
  }

  // Records `depth` loops inside each other, of one pass each, around the digit 1.
  void nest(int depth) {
    std::vector<aclrtStream> tops = {head_};
    while (static_cast<int>(tops.size()) < depth) {
      tops.push_back(bind());
      activate(tops.back(), tops[tops.size() - 2]);
    }
    aclrtStream innermost = tops.back();
    digits_.append(1, innermost);
    for (; !tops.empty(); tops.pop_back()) {
      switch_if(one_.address(), ACL_RT_EQUAL, tops.back(), innermost);
    }
    MUST(aclmdlRIEndTask(model_, innermost));
  }

  Word counter_;
};

TEST_F(ModelLoop, OfAHeadWithItself) {
  digits_.append_word(counter_.address(), head_);
  repeat(counter_, head_, head_);
  digits_.append(9, head_);
  end_build(model_, head_);
  EXPECT_EQ(run_passes(4), 43219);
  EXPECT_EQ(run_passes(1), 19);
}

TEST_F(ModelLoop, OfTwoStreamsWithTheTestOnTop) {
  aclrtStream top = bind();
  aclrtStream body = bind();
  aclrtStream end = bind();
  digits_.append(8, head_);
  activate(top, head_);
  switch_if(counter_.address(), ACL_RT_EQUAL, end, top);
  activate(body, top);
  digits_.append_word(counter_.address(), body);
  decrement(counter_.address(), body);
  activate(top, body);
  digits_.append(9, end);
  end_build(model_, end);
  EXPECT_EQ(run_passes(3), 83219);
  EXPECT_EQ(run_passes(0), 89);
}

TEST_F(ModelLoop, WithTwoWaysIn) {
  aclrtStream first = bind();
  aclrtStream second = bind();
  const Word skips_first;
  switch_if(skips_first.address(), ACL_RT_NOT_EQUAL, second, head_);
  activate(first, head_);
  digits_.append(1, first);
  activate(second, first);
  digits_.append(2, second);
  repeat(counter_, first, second);
  end_build(model_, second);
  EXPECT_EQ(run_passes(2), 1212);
  skips_first.set(1);
  EXPECT_EQ(run_passes(3), 21212);
}

TEST_F(ModelLoop, InsideAnother) {
  const Word inner_counter;
  aclrtStream inner = bind();
  digits_.append(9, head_);
  copy_word(inner_counter.address(), counter_.address(), ACL_MEMCPY_DEVICE_TO_DEVICE, head_);
  activate(inner, head_);
  digits_.append_word(inner_counter.address(), inner);
  repeat(inner_counter, inner, inner);
  repeat(counter_, head_, inner);
  end_build(model_, inner);
  EXPECT_EQ(run_passes(3), 932192191);
}

TEST_F(ModelLoop, ChoosesABranchOnEachPass) {
  const Word sign(1);
  aclrtStream odd = bind();
  aclrtStream bottom = bind();
  add_words(sign.address(), zero_.address(), sign.address(), -1, head_);
  switch_if(sign.address(), ACL_RT_LESS, odd, head_);
  digits_.append(2, head_);
  activate(bottom, head_);
  digits_.append(1, odd);
  activate(bottom, odd);
  repeat(counter_, head_, bottom);
  end_build(model_, bottom);
  EXPECT_EQ(run_passes(5), 12121);
  EXPECT_EQ(run_passes(2), 21);
}

TEST_F(ModelLoop, RunsASideBranchThatRejoinsOnEachPass) {
  const Digits side_digits;
  aclrtStream side = bind();
  activate(side, head_);
  side_digits.append_word(counter_.address(), side);
  digits_.append(7, head_);
  order(side, head_);
  repeat(counter_, head_, head_);
  end_build(model_, head_);
  EXPECT_EQ(run_passes(3), 777);
  EXPECT_EQ(side_digits.get(), 321);
}

TEST_F(ModelLoop, MergesTheActivationsOfASideBranchThatNeverRejoins) {
  aclrtStream side = bind();
  digits_.append(1, head_);
  activate(side, head_);
  repeat(counter_, head_, head_);
  digits_.append(2, side);
  end_build(model_, head_);
  EXPECT_EQ(run_passes(3), 1112);
}

TEST_F(ModelLoop, DoesNotIncludeWhatFollowsItsClosingSwitch) {
  const Digits side_digits;
  aclrtStream side = bind();
  activate(side, head_);
  side_digits.append(2, side);
  digits_.append(1, head_);
  repeat(counter_, head_, head_);
  order(side, head_);
  digits_.append_word(side_digits.address(), head_);
  end_build(model_, head_);
  EXPECT_EQ(run_passes(3), 1112);
}

TEST_F(ModelLoop, FinishesAStreamBeforeItRunsItAgain) {
  aclrtStream end = bind();
  switch_if(counter_.address(), ACL_RT_EQUAL, end, head_);
  activate(head_, head_);
  digits_.append_word(counter_.address(), head_);
  decrement(counter_.address(), head_);
  digits_.append(9, end);
  end_build(model_, end);
  EXPECT_EQ(run_passes(3), 3219);
}

TEST_F(ModelLoop, ReleasesAWaitOutsideItWhenItHasEnded) {
  aclrtStream waiter = bind_stream(model_, kHead);
  order(head_, waiter);
  digits_.append(1, head_);
  repeat(counter_, head_, head_);
  digits_.append(2, waiter);
  end_build(model_, waiter);
  EXPECT_EQ(run_passes(3), 1112);
}

TEST_F(ModelLoop, PassesAWaitForARecordOutsideItOnEachPass) {
  aclrtStream before = bind_stream(model_, kHead);
  digits_.append(1, before);
  order(before, head_);
  digits_.append(2, head_);
  repeat(counter_, head_, head_);
  end_build(model_, head_);
  EXPECT_EQ(run_passes(3), 1222);
}

TEST_F(ModelLoop, DoesNotPassAWaitOnTheRecordOfAnEarlierPass) {
  aclrtStream waiter = bind();
  aclrtStream end = bind();
  activate(waiter, head_);
  digits_.append(1, head_);
  switch_if(counter_.address(), ACL_RT_EQUAL, end, head_);
  order(head_, waiter);
  digits_.append(2, waiter);
  decrement(counter_.address(), waiter);
  switch_if(counter_.address(), ACL_RT_GREATER_OR_EQUAL, head_, waiter);
  end_build(model_, end);
  EXPECT_EQ(run_passes(2), 12121);
}

TEST_F(ModelLoop, RunsManyPasses) {
  add_words(digits_.address(), digits_.address(), counter_.address(), 1, head_);
  repeat(counter_, head_, head_);
  end_build(model_, head_);
  EXPECT_EQ(run_passes(1000), 500500);
}

TEST_F(ModelLoop, NestsSixtyFourDeep) {
  nest(64);
  ASSERT_OK(aclmdlRIBuildEnd(model_, nullptr));
  EXPECT_EQ(run(model_), 1);
}

TEST_F(ModelLoop, NestsNoDeeper) {
  nest(65);
  EXPECT_FAILS(aclmdlRIBuildEnd(model_, nullptr), ACL_ERROR_RT_OVER_LIMIT, "64");
}

}  // namespace
}  // namespace acl_test
