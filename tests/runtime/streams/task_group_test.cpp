#include <cstdlib>
#include <string>

#include "tests/runtime/streams/stream_test.h"
#include "tests/support/host.h"

namespace acl_test {
namespace {

constexpr aclError kGroupStatus = ACL_ERROR_STREAM_TASK_GROUP_STATUS;

class ModelTaskGroup : public StreamTest {
 protected:
  static aclrtTaskGrp group_of(const StreamWork& body, aclrtStream stream) {
    aclrtTaskGrp group = nullptr;
    MUST(aclmdlRICaptureTaskGrpBegin(stream));
    body(stream);
    MUST(aclmdlRICaptureTaskGrpEnd(stream, &group));
    return group;
  }

  void update(const StreamWork& body) const {
    MUST(aclmdlRICaptureTaskUpdateBegin(updater_, group_));
    body(updater_);
    MUST(aclmdlRICaptureTaskUpdateEnd(updater_));
  }

  // Appends 1, then the group's 2, then 3.
  aclmdlRI sandwich() {
    return capture([&](aclrtStream stream) {
      digits_.append(1, stream);
      group_ = group_of(append(2), stream);
      digits_.append(3, stream);
    });
  }

  aclrtStream updater_ = new_stream();
  aclrtTaskGrp group_ = nullptr;
};

TEST_F(ModelTaskGroup, AnUpdateReplacesTheGroupAndRunsNothing) {
  aclmdlRI model = sandwich();
  EXPECT_EQ(run(model), 123);
  update(append(7));
  ASSERT_OK(aclrtSynchronizeDevice());
  EXPECT_EQ(digits_.get(), 0);
  EXPECT_EQ(run(model), 173);
  EXPECT_EQ(run(model), 173);
  update([&](aclrtStream stream) {
    digits_.append(8, stream);
    digits_.append(9, stream);
  });
  EXPECT_EQ(run(model), 1893);
  update([](aclrtStream) {});
  EXPECT_EQ(run(model), 13);
}

TEST_F(ModelTaskGroup, AGraphIsUpdatedInPlaceAndStaysOneLaunch) {
  const char* way = std::getenv("ACL_SHIM_MODELS");
  if (!gpusim::active() || (way != nullptr && std::string(way) == "scheduler")) {
    GTEST_SKIP() << "counts the simulated GPU's graphs";
  }
  aclmdlRI model = sandwich();
  update(append(4));
  EXPECT_EQ(run(model), 143);
  // While the stream is busy, nothing that was replaced can have been released.
  gpusim::pause();
  const uint64_t executables = gpusim::counters().executables;
  gpusim::reset_counters();
  for (int digit = 5; digit <= 6; ++digit) {
    update(append(digit));
    EXPECT_OK(aclmdlRIExecuteAsync(model, stream_));
  }
  EXPECT_EQ(gpusim::counters().executables, executables);
  EXPECT_EQ(gpusim::counters().stream_kernel_launches, 0);
  gpusim::resume();
  synchronize();
  EXPECT_EQ(digits_.get(), 153163);
}

TEST_F(ModelTaskGroup, AnExecutionThatIsHeldBackKeepsItsVersionAndThatVersionsMemory) {
  aclmdlRI model = sandwich();
  const Word word;
  stall(word, stream_);
  for (int digit = 5; digit <= 6; ++digit) {
    const Word freed_at_once(digit);
    update([&](aclrtStream stream) { digits_.append_word(freed_at_once.address(), stream); });
    ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
  }
  update(append(9));
  ASSERT_OK(aclmdlRIDestroy(model));
  word.set(1);
  synchronize();
  EXPECT_EQ(digits_.get(), 153163);
}

// As inference servers do: launch first, then update each group and release it.
TEST_F(ModelTaskGroup, ARunningExecutionTakesTheUpdateThatItWaitedFor) {
  aclrtEvent updated = new_external_event();
  aclmdlRI model = capture([&](aclrtStream stream) {
    digits_.append(1, stream);
    MUST(aclrtStreamWaitEvent(stream, updated));
    MUST(aclrtResetEvent(updated, stream));
    group_ = group_of(append(2), stream);
  });
  for (int digit = 5; digit <= 6; ++digit) {
    ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
    update(append(digit));
    ASSERT_OK(aclrtRecordEvent(updated, updater_));
    synchronize();
    EXPECT_EQ(digits_.take(), 10 + digit);
  }
}

TEST_F(ModelTaskGroup, AnUpdateThatIsQueuedBehindAnExecutionDoesNotReachIt) {
  const Word word;
  aclmdlRI model = capture([&](aclrtStream stream) {
    stall(word, stream);
    group_ = group_of(append(2), stream);
  });
  updater_ = stream_;
  ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
  update(append(7));
  word.set(1);
  EXPECT_EQ(run(model), 27);
}

TEST_F(ModelTaskGroup, AGroupCanLieInABranchOrInAnInnerModel) {
  aclrtStream recorder = new_stream();
  const Condition condition = new_condition(begin_capture(recorder), 1);
  add_conditional(recorder, condition, kIf,
                  {[&](aclrtStream body) { group_ = group_of(append(2), body); }});
  aclmdlRI inner = end_capture(recorder);
  aclmdlRI outer = capture([&](aclrtStream stream) {
    digits_.append(1, stream);
    MUST(aclmdlRIExecuteAsync(inner, stream));
  });
  update(append(7));
  EXPECT_EQ(run(inner), 7);
  EXPECT_EQ(run(outer), 17);
  update([](aclrtStream) {});
  EXPECT_EQ(run(outer), 1);
}

TEST_F(ModelTaskGroup, AnUpdateCanMoveACopyToOtherHostMemory) {
  int64_t first = 0;
  int64_t second = 0;
  const auto download_to = [&](int64_t& host) {
    return [&](aclrtStream stream) {
      copy_word(&host, digits_.address(), ACL_MEMCPY_DEVICE_TO_HOST, stream);
    };
  };
  aclmdlRI model = capture([&](aclrtStream stream) {
    digits_.append(4, stream);
    group_ = group_of(download_to(first), stream);
  });
  ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
  update(download_to(second));
  EXPECT_EQ(run(model), 44);
  EXPECT_EQ(first, 4);
  EXPECT_EQ(second, 44);
}

TEST_F(ModelTaskGroup, AnOpenGroupTakesOnlyTasksAndTheCaptureSurvives) {
  aclrtEvent event = new_event();
  aclrtStream recorder = new_stream();
  aclmdlRI model = nullptr;
  EXPECT_FAILS(aclmdlRICaptureTaskGrpBegin(recorder), ACL_ERROR_RT_STREAM_NOT_CAPTURED);
  begin_capture(recorder);
  EXPECT_FAILS(aclmdlRICaptureTaskGrpEnd(recorder, &group_), kGroupStatus);
  group_ = group_of(
      [&](aclrtStream stream) {
        EXPECT_FAILS(aclmdlRICaptureTaskGrpBegin(stream), kGroupStatus);
        EXPECT_FAILS(aclmdlRICaptureTaskUpdateEnd(stream), kGroupStatus);
        EXPECT_FAILS(aclrtRecordEvent(event, stream), kGroupStatus, "aclmdlRICaptureTaskGrpEnd");
        EXPECT_FAILS(aclrtStreamWaitEvent(stream, event), kGroupStatus);
        EXPECT_FAILS(aclrtLaunchHostFunc(stream, perform, nullptr), kGroupStatus);
        EXPECT_FAILS(aclmdlRICaptureEnd(stream, &model), kGroupStatus);
        digits_.append(2, stream);
      },
      recorder);
  EXPECT_FAILS(aclmdlRICaptureTaskUpdateBegin(updater_, group_), ACL_ERROR_RT_MODEL_CAPTURED);
  EXPECT_EQ(run(end_capture(recorder)), 2);
}

TEST_F(ModelTaskGroup, AnUpdateNeedsALiveStreamAndALiveModel) {
  aclmdlRI model = sandwich();
  EXPECT_FAILS(aclmdlRICaptureTaskUpdateEnd(updater_), kGroupStatus);
  begin_capture(stream_);
  EXPECT_FAILS(aclmdlRICaptureTaskUpdateBegin(stream_, group_), ACL_ERROR_RT_STREAM_CAPTURED);
  end_capture(stream_);

  ASSERT_OK(aclmdlRICaptureTaskUpdateBegin(updater_, group_));
  EXPECT_FAILS(aclmdlRICaptureTaskUpdateBegin(updater_, group_), kGroupStatus);
  EXPECT_FAILS(aclmdlRICaptureBegin(updater_, kRelaxed), kGroupStatus);
  EXPECT_FAILS(aclmdlRIExecuteAsync(model, updater_), kGroupStatus);
  ASSERT_OK(aclmdlRIDestroy(model));
  EXPECT_FAILS(aclmdlRICaptureTaskUpdateEnd(updater_), ACL_ERROR_STREAM_TASK_GROUP_INTR);
  EXPECT_FAILS(aclmdlRICaptureTaskUpdateBegin(updater_, group_), ACL_ERROR_RT_INVALID_HANDLE);
  digits_.append(5, updater_);
  ASSERT_OK(aclrtSynchronizeStream(updater_));
  EXPECT_EQ(digits_.get(), 5);
}

TEST_F(ModelTaskGroup, DestroyingTheUpdatingStreamDiscardsTheUpdate) {
  aclmdlRI model = sandwich();
  ASSERT_OK(aclmdlRICaptureTaskUpdateBegin(updater_, group_));
  digits_.append(9, updater_);
  ASSERT_OK(aclrtDestroyStream(updater_));
  EXPECT_EQ(run(model), 123);
}

TEST_F(ModelTaskGroup, TheListingShowsGroupsAndHostTasks) {
  aclmdlRI model = capture([&](aclrtStream stream) {
    stall(one_, stream);
    MUST(aclrtLaunchHostFunc(stream, perform, nullptr));
    group_ = group_of(append(2), stream);
  });
  update([&](aclrtStream stream) { MUST(aclrtValueWrite(digits_.address(), 77, 0, stream)); });
  const TemporaryFile file;
  ASSERT_OK(aclmdlRIDebugJsonPrint(model, file.path(), 0));
  EXPECT_TRUE(contains(file.contents(), {"scheduler", "wait_value", "host_function",
                                         "after 1 updates", "write_value", "77 to"}));
}

}  // namespace
}  // namespace acl_test
