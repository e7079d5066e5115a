// Which models become CUDA graphs, and what an execution of one costs.
#include <array>

#include "tests/graph/model_test.h"
#include "tests/support/host.h"

namespace acl_test {
namespace {

constexpr int kNotSupported = ACL_ERROR_RT_FEATURE_NOT_SUPPORT;

class ModelGraph : public ModelTest {
 protected:
  // Each of these appends 3, 2 and 1, in a loop that also runs `extra`.
  aclmdlRI captured_loop(const StreamWork& extra = [](aclrtStream) {}) const {
    aclrtStream recorder = new_stream();
    const Condition passes = new_condition(begin_capture(recorder), 3, true);
    add_conditional(
        recorder, passes, kWhile, {[&](aclrtStream stream) {
          add_conditional(stream, passes, kSwitch, {append(0), append(1), append(2), append(3)});
          extra(stream);
          decrement(passes.word, stream);
        }});
    aclmdlRI model = end_capture(recorder);
    MUST(aclrtDestroyStream(recorder));
    return model;
  }

  aclError end_built_loop(
      aclmdlRI model, const StreamWork& extra = [](aclrtStream) {}) const {
    aclrtStream head = bind_stream(model, kHead);
    aclrtStream top = bind_stream(model);
    aclrtStream bottom = bind_stream(model);
    add_words(counter_.address(), zero_.address(), one_.address(), 3, head);
    activate(top, head);
    digits_.append_word(counter_.address(), top);
    extra(top);
    activate(bottom, top);
    repeat(counter_, top, bottom);
    MUST(aclmdlRIEndTask(model, bottom));
    return aclmdlRIBuildEnd(model, nullptr);
  }

  StreamWork download_to(void* host) const {
    return [this, host](aclrtStream stream) {
      copy_word(host, digits_.address(), ACL_MEMCPY_DEVICE_TO_HOST, stream);
    };
  }

  Word counter_;
  int64_t pageable_ = 0;
};

TEST_F(ModelGraph, CannotBeHadOnTheCpuDevice) {
  if (!on_cpu()) {
    GTEST_SKIP() << "needs the CPU device";
  }
  const ScopedVariable models("ACL_SHIM_MODELS", "graph");
  EXPECT_FAILS(end_built_loop(begin_build()), kNotSupported, "ACL_SHIM_MODELS", "CPU");
  aclmdlRI model = nullptr;
  begin_capture(stream_);
  EXPECT_FAILS(aclmdlRICaptureEnd(stream_, &model), kNotSupported, "ACL_SHIM_MODELS", "CPU");
  EXPECT_EQ(model, nullptr);
}

TEST_F(ModelGraph, RefusesAnUnknownSetting) {
  const ScopedVariable models("ACL_SHIM_MODELS", "fast");
  EXPECT_FAILS(end_built_loop(begin_build()), kInvalid, "ACL_SHIM_MODELS", "fast");
}

TEST_F(ModelGraph, CannotHoldPageableMemoryInsideALoop) {
  if (!on_cuda()) {
    GTEST_SKIP() << "needs the CUDA device";
  }
  const ScopedVariable graph("ACL_SHIM_MODELS", "graph");
  EXPECT_FAILS(end_built_loop(begin_build(), download_to(&pageable_)), kNotSupported, "pageable",
               "loop");
  const ScopedVariable automatic("ACL_SHIM_MODELS", "auto");
  aclmdlRI model = begin_build();
  ASSERT_OK(end_built_loop(model, download_to(&pageable_)));
  EXPECT_EQ(run(model), 321);
  EXPECT_EQ(pageable_, 321);
}

class ModelGraphCost : public ModelGraph {
 protected:
  void SetUp() override {
    if (!gpusim::active()) {
      GTEST_SKIP() << "needs the simulated GPU's counters";
    }
  }

  // A model that can fail takes one more kernel, which hands its outcome to the execution.
  void expect_one_launch_per_execution(aclmdlRI model, bool can_fail = false) const {
    ASSERT_EQ(run(model), 321);  // The stream moves to a loop-free one once.
    ASSERT_OK(aclrtSynchronizeDevice());
    gpusim::reset_counters();
    synchronize();
    const uint64_t waits_of_a_synchronise = gpusim::counters().host_waits;
    gpusim::reset_counters();
    gpusim::pause();
    for (int execution = 0; execution < 3; ++execution) {
      EXPECT_OK(aclmdlRIExecuteAsync(model, stream_));
    }
    gpusim::resume();
    synchronize();
    const gpusim::Counters counters = gpusim::counters();
    EXPECT_EQ(counters.graph_launches, 3);
    EXPECT_EQ(counters.stream_kernel_launches, can_fail ? 3 : 0);
    EXPECT_LE(counters.host_waits, waits_of_a_synchronise + 1 + 3);  // For the end of each loop.
    EXPECT_EQ(digits_.take(), 321321321);
  }

  ScopedVariable models_{"ACL_SHIM_MODELS", "graph"};
};

TEST_F(ModelGraphCost, OfConditionalTasks) { expect_one_launch_per_execution(captured_loop()); }

TEST_F(ModelGraphCost, OfALoopOfActivationsWithPinnedMemory) {
  const PinnedBuffer pinned(8);
  aclmdlRI model = begin_build();
  ASSERT_OK(end_built_loop(model, download_to(pinned.data())));
  expect_one_launch_per_execution(model, true);
  EXPECT_EQ(*pinned.data<int64_t>(), 321321321);
}

TEST_F(ModelGraphCost, OfAnInnerModelWithPageableMemoryAfterIt) {
  aclmdlRI inner = captured_loop();
  expect_one_launch_per_execution(capture([&](aclrtStream stream) {
    MUST(aclmdlRIExecuteAsync(inner, stream));
    download_to (&pageable_)(stream);
  }));
  EXPECT_EQ(pageable_, 321321321);
}

TEST_F(ModelGraphCost, IsWhatAutoChoosesAndTheSchedulerDoesNot) {
  const ScopedVariable automatic("ACL_SHIM_MODELS", "auto");
  expect_one_launch_per_execution(captured_loop());
  const ScopedVariable scheduler("ACL_SHIM_MODELS", "scheduler");
  aclmdlRI model = captured_loop();
  gpusim::reset_counters();
  EXPECT_EQ(run(model), 321);
  EXPECT_EQ(gpusim::counters().graph_launches, 0);
}

TEST_F(ModelGraphCost, NothingLeaksOverModelLifetimes) {
  const auto live = [&] {
    MUST(aclrtSynchronizeDevice());
    const gpusim::Counters now = gpusim::counters();
    return std::array{
        now.device_allocations, now.pinned_allocations, now.streams, now.events, now.graphs,
        now.executables};
  };
  aclrtStream head = new_persistent_stream();
  const auto lifetime = [&] {
    aclmdlRI inner = captured_loop();
    aclmdlRI outer = begin_build();
    MUST(aclmdlRIBindStream(outer, head, kHead));
    MUST(aclmdlRIExecuteAsync(inner, head));
    download_to (&pageable_)(head);
    end_build(outer, head);
    MUST(aclmdlRIExecuteAsync(inner, stream_));
    MUST(aclmdlRIExecuteAsync(outer, stream_));
    MUST(aclmdlRIDestroy(inner));
    MUST(aclmdlRIDestroy(outer));
    synchronize();
    EXPECT_EQ(digits_.take(), 321321);
    return live();
  };
  for (const char* mode : {"graph", "scheduler"}) {
    const ScopedVariable models("ACL_SHIM_MODELS", mode);
    lifetime();  // fills whatever is pooled
    const auto before = lifetime();
    for (int round = 0; round < 30; ++round) {
      lifetime();
    }
    EXPECT_EQ(live(), before) << mode;
  }
}

}  // namespace
}  // namespace acl_test
