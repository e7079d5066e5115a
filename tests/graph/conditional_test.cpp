#include <vector>

#include "tests/graph/model_test.h"

namespace acl_test {
namespace {

constexpr uint64_t kHighHalfOnly = uint64_t{1} << 32;

using ModelConditional = ConditionalModelTest;

TEST_F(ModelConditional, IfWithOneBranch) {
  digits_.append(1, recorder_);
  add_conditional(recorder_, condition_, kIf, {append(2)});
  digits_.append(3, recorder_);
  end_capture(recorder_);
  EXPECT_EQ(run(model_, condition_, 0), 13);
  for (const uint64_t word : {uint64_t{1}, uint64_t{2}, kHighHalfOnly, UINT64_MAX}) {
    EXPECT_EQ(run(model_, condition_, word), 123) << word;
  }
}

TEST_F(ModelConditional, IfWithTwoBranchesDecidesOnce) {
  const auto flip = [&](int digit, const Word& value) {
    return [this, digit, &value](aclrtStream stream) {
      copy_word(condition_.word, value.address(), ACL_MEMCPY_DEVICE_TO_DEVICE, stream);
      digits_.append(digit, stream);
    };
  };
  add_conditional(recorder_, condition_, kIf, {flip(1, zero_), flip(2, one_)});
  end_capture(recorder_);
  EXPECT_EQ(run(model_, condition_, kHighHalfOnly), 1);
  EXPECT_EQ(run(model_), 2);
  EXPECT_EQ(run(model_), 1);
}

TEST_F(ModelConditional, WhileTestsBeforeEachPass) {
  add_conditional(recorder_, condition_, kWhile, {[&](aclrtStream stream) {
                    digits_.append_word(condition_.word, stream);
                    decrement(condition_.word, stream);
                  }});
  digits_.append(9, recorder_);
  end_capture(recorder_);
  EXPECT_EQ(run(model_, condition_, 4), 43219);
  EXPECT_EQ(run(model_), 9);
  EXPECT_EQ(run(model_, condition_, 1), 19);
}

TEST_F(ModelConditional, WhileReadsTheWholeWord) {
  add_conditional(recorder_, condition_, kWhile, {[&](aclrtStream stream) {
                    digits_.append(1, stream);
                    add_words(condition_.word, condition_.word, one_.address(),
                              -static_cast<int64_t>(kHighHalfOnly), stream);
                  }});
  end_capture(recorder_);
  EXPECT_EQ(run(model_, condition_, 3 * kHighHalfOnly), 111);
}

TEST_F(ModelConditional, SwitchRunsOneCaseOrNone) {
  const StreamWork moves_on = [&](aclrtStream stream) {
    digits_.append(1, stream);
    copy_word(condition_.word, one_.address(), ACL_MEMCPY_DEVICE_TO_DEVICE, stream);
  };
  add_conditional(recorder_, condition_, kSwitch, {moves_on, append(2), append(3)});
  digits_.append(9, recorder_);
  end_capture(recorder_);
  EXPECT_EQ(run(model_, condition_, 0), 19);
  EXPECT_EQ(run(model_, condition_, 1), 29);
  EXPECT_EQ(run(model_, condition_, 2), 39);
  for (const uint64_t word : {uint64_t{3}, kHighHalfOnly, kHighHalfOnly + 1, UINT64_MAX}) {
    EXPECT_EQ(run(model_, condition_, word), 9) << word;
  }
}

TEST_F(ModelConditional, SwitchTakesTheMostCasesAllowed) {
  const auto branches = add_branches(recorder_, condition_, kSwitch, 65536);
  capture_branch(branches[300], append(1));
  capture_branch(branches[65535], append(2));
  end_capture(recorder_);
  EXPECT_EQ(run(model_, condition_, 300), 1);
  EXPECT_EQ(run(model_, condition_, 65535), 2);
  EXPECT_EQ(run(model_, condition_, 65536), 0);
}

TEST_F(ModelConditional, EmptyAndUncapturedBranchesRunNothing) {
  digits_.append(1, recorder_);
  add_conditional(recorder_, condition_, kIf, {[](aclrtStream) {}, append(2)});
  capture_branch(add_branches(recorder_, condition_, kSwitch, 3)[1], append(3));
  add_branches(recorder_, condition_, kIf, 2);
  add_branches(recorder_, new_condition(model_), kWhile, 1);
  digits_.append(4, recorder_);
  end_capture(recorder_);
  EXPECT_EQ(run(model_, condition_, 0), 124);
  EXPECT_EQ(run(model_, condition_, 1), 134);
  EXPECT_EQ(run(model_, condition_, 2), 14);
}

TEST_F(ModelConditional, BranchesMayBeCapturedLateAndAtOnce) {
  const auto branches = add_branches(recorder_, condition_, kIf, 2);
  digits_.append(9, recorder_);
  aclrtStream streams[] = {new_stream(), new_stream()};
  for (const int i : {1, 0}) {
    ASSERT_OK(aclmdlRICaptureToModelRIBegin(streams[i], branches[i], kThreadLocal));
  }
  for (const int i : {0, 1}) {
    digits_.append(i + 1, streams[i]);
    end_capture(streams[i]);
  }
  end_capture(recorder_);
  EXPECT_EQ(run(model_, condition_, 1), 19);
  EXPECT_EQ(run(model_, condition_, 0), 29);
}

TEST_F(ModelConditional, KindsNestAndShareOneHandle) {
  const Condition inner = new_condition(model_);
  const StreamWork count_down = [&](aclrtStream stream) {
    copy_word(inner.word, condition_.word, ACL_MEMCPY_DEVICE_TO_DEVICE, stream);
    add_conditional(stream, inner, kWhile, {[&](aclrtStream body) {
                      decrement(inner.word, body);
                      add_conditional(body, inner, kIf, {append(5), append(6)});
                    }});
  };
  add_conditional(recorder_, condition_, kWhile, {[&](aclrtStream stream) {
                    decrement(condition_.word, stream);
                    add_conditional(stream, condition_, kSwitch,
                                    {append(1), append(2), count_down, count_down});
                  }});
  end_capture(recorder_);
  EXPECT_EQ(run(model_, condition_, 5), 5565621);
}

TEST_F(ModelConditional, RunsOnAForkedStreamAndForksInsideABranch) {
  aclrtStream side = new_stream();
  order(recorder_, side);
  add_conditional(side, condition_, kIf, {[&](aclrtStream stream) {
                    aclrtStream inner_side = new_stream();
                    digits_.append(1, stream);
                    order(stream, inner_side);
                    digits_.append(2, inner_side);
                    order(inner_side, stream);
                  }});
  order(side, recorder_);
  digits_.append(3, recorder_);
  end_capture(recorder_);
  EXPECT_EQ(run(model_, condition_, 1), 123);
  EXPECT_EQ(run(model_, condition_, 0), 3);
}

TEST_F(ModelConditional, AWordStartsAtItsDefaultAndThenKeepsItsValue) {
  const Condition kept = new_condition(model_, UINT32_MAX);
  digits_.append_word(kept.word, recorder_);
  decrement(kept.word, recorder_);
  end_capture(recorder_);
  EXPECT_EQ(read_device<uint64_t>(kept.word), UINT32_MAX);
  EXPECT_EQ(run(model_), UINT32_MAX);
  EXPECT_EQ(run(model_), UINT32_MAX - 1);
}

TEST_F(ModelConditional, AssignDefaultOverwritesTheHostButNotTheModel) {
  const Condition assigned = new_condition(model_, 2, true);
  for (int task = 0; task < 2; ++task) {
    add_conditional(recorder_, assigned, kSwitch, {append(5), append(6), append(7)});
    decrement(assigned.word, recorder_);
  }
  end_capture(recorder_);
  EXPECT_EQ(run(model_), 76);
  EXPECT_EQ(run(model_), 76);
  EXPECT_EQ(run(model_, assigned, UINT64_MAX), 76);
}

TEST_F(ModelConditional, ABranchMayOwnAHandle) {
  aclmdlRI branch = add_branches(recorder_, condition_, kIf, 1).front();
  capture_branch(branch, [&](aclrtStream stream) {
    add_conditional(stream, new_condition(branch, 1), kIf, {append(1), append(2)});
  });
  end_capture(recorder_);
  EXPECT_EQ(run(model_, condition_, 1), 1);
}

TEST_F(ModelConditional, AParentTakesItsBranchesAndWordsWithIt) {
  aclmdlRI branch = add_branches(recorder_, condition_, kIf, 1).front();
  end_capture(recorder_);
  EXPECT_FAILS(aclrtFree(condition_.word), kInvalid);
  uint32_t ids[2] = {};
  ASSERT_OK(aclmdlRIGetId(model_, &ids[0]));
  ASSERT_OK(aclmdlRIGetId(branch, &ids[1]));
  EXPECT_NE(ids[0], ids[1]);

  ASSERT_OK(aclmdlRIDestroy(model_));
  uint64_t* word = nullptr;
  EXPECT_FAILS(aclmdlRIGetId(branch, ids), ACL_ERROR_RT_INVALID_HANDLE);
  EXPECT_FAILS(aclmdlRICondHandleGetCondPtr(condition_.handle, &word), ACL_ERROR_RT_INVALID_HANDLE);
  EXPECT_FAILS(aclrtMemcpy(condition_.word, 8, ids, 8, ACL_MEMCPY_HOST_TO_DEVICE), kInvalid);
}

TEST_F(ModelConditional, NestsSixtyFourDeepAndNoDeeper) {
  std::vector<aclrtStream> streams = {recorder_};
  for (int depth = 0; depth < 64; ++depth) {
    aclmdlRI branch = add_branches(streams.back(), condition_, kIf, 1).front();
    streams.push_back(new_stream());
    ASSERT_OK(aclmdlRICaptureToModelRIBegin(streams.back(), branch, kRelaxed));
  }
  aclmdlRI branch = nullptr;
  EXPECT_FAILS(aclmdlRIAddCondTask({condition_.handle, kIf, 1, &branch}, streams.back(), 0),
               ACL_ERROR_RT_OVER_LIMIT, "64");
  digits_.append(7, streams.back());
  for (; !streams.empty(); streams.pop_back()) {
    end_capture(streams.back());
  }
  EXPECT_EQ(run(model_, condition_, 1), 7);
}

}  // namespace
}  // namespace acl_test
