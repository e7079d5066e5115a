// The cases that PyTorch computed, in every layout and by every way of running an operator.

#include <deque>
#include <set>

#include "tests/ops/call.h"
#include "tests/support/gate.h"
#include "tests/support/models.h"

namespace acl_test::operators {
namespace {

// Each line of the file in one of its types, ready to launch.
std::deque<Call> prepared_calls(const std::string& name) {
  std::map<int, std::vector<const Case*>> by_line;
  for (const Case& call : cases_of(name)) {
    by_line[call.line].push_back(&call);
  }
  std::deque<Call> calls;
  for (const auto& [line, typed] : by_line) {
    const Layout layout = calls.size() % 2 == 0 ? Layout::kDense : Layout::kMixed;
    calls.emplace_back(*typed[line % typed.size()], layout).prepare();
  }
  return calls;
}

void launch_each(std::deque<Call>& calls, aclrtStream stream) {
  for (Call& call : calls) {
    EXPECT_OK(call.launch(stream));
  }
}

void expect_results_of(const std::deque<Call>& calls) {
  for (const Call& call : calls) {
    ASSERT_TRUE(call.gave_expected_results());
  }
}

TEST_P(EachOperator, HasCasesInEveryTypeOfItsColumn) {
  std::set<aclDataType> covered;
  for (const Case& call : cases_of(GetParam())) {
    covered.insert(call.type);
  }
  const auto& listed = operator_named(GetParam()).types;
  EXPECT_EQ(covered, std::set(listed.begin(), listed.end()));
}

TEST_P(EachOperator, MatchesPyTorchInEveryLayout) {
  const bool is_brief = operator_named(GetParam()).shares_planner;
  int failed_line = 0;
  for (const Case& call : cases_of(GetParam())) {
    for (size_t i = 0; i < kLayoutNames.size() && call.line != failed_line; ++i) {
      const auto layout = static_cast<Layout>(i);
      if (is_brief && layout != Layout::kDense && layout != Layout::kMixed) {
        continue;
      }
      auto result = passes(call, layout);
      if (result && !call.aliases.empty() && (i == 0 || layout == Layout::kMixed)) {
        result = passes(call, layout, true);
      }
      EXPECT_TRUE(result);
      failed_line = result ? 0 : call.line;
    }
  }
}

TEST_P(EachOperator, RunsInsideAConditionalBody) {
  std::deque<Call> calls = prepared_calls(GetParam());
  aclrtStream recorder = new_stream();
  aclmdlRI model = begin_capture(recorder);
  const Condition condition = new_condition(model);
  // One whose result is sized by its data is refused, and leaves the body usable.
  const bool is_refused = calls.front().counts_rows();
  add_conditional(
      recorder, condition, kIf, {[&](aclrtStream body) {
        for (Call& call : calls) {
          EXPECT_EQ(call.launch(body), is_refused ? ACL_ERROR_RT_STREAM_CAPTURED : ACL_SUCCESS)
              << aclGetRecentErrMsg();
        }
      }});
  end_capture(recorder);
  const auto execute_with = [&](uint64_t word) {
    write_device(condition.word, word);
    MUST(aclmdlRIExecuteAsync(model, stream_));
    synchronize();
  };
  execute_with(0);
  for (const Call& call : calls) {
    ASSERT_TRUE(call.wrote_nothing()) << call.description();
    ASSERT_TRUE(call.has_expected_shapes(false));
  }
  execute_with(1);
  if (is_refused) {
    launch_each(calls, stream_);
    synchronize();
  }
  expect_results_of(calls);
  EXPECT_OK(aclmdlRIDestroy(model));
}

// One that waited for the work before it would hang here.
TEST_P(EachOperator, IsQueuedWithoutWaiting) {
  if (!on_cpu() && !gpusim::active()) {
    GTEST_SKIP() << "a real GPU may wait for all its streams when it first loads a kernel";
  }
  std::deque<Call> calls = prepared_calls(GetParam());
  if (calls.front().counts_rows()) {
    GTEST_SKIP() << "it waits for the size of its result";
  }
  std::optional<Gate> gate;
  if (on_cpu()) {
    gate.emplace(stream_);
  } else {
    // The first use of a kernel does wait, to load it. A capture loads them without running them.
    std::deque<Call> twins = prepared_calls(GetParam());
    MUST(aclmdlRIDestroy(capture([&](aclrtStream stream) { launch_each(twins, stream); })));
  }
  gpusim::reset_counters();
  gpusim::pause();
  launch_each(calls, stream_);
  EXPECT_EQ(gpusim::counters().host_waits, 0U);
  gpusim::resume();
  gate.reset();
  synchronize();
  EXPECT_EQ(gpusim::counters().host_functions, 0U);
  expect_results_of(calls);
}

TEST_P(EachOperator, GivesTheSameBitsAfterItsTensorsMove) {
  for (Call& call : prepared_calls(GetParam())) {
    call.make_repeatable();
    ASSERT_OK(call.launch(stream_));
    synchronize();
    const Bytes first = call.memory();
    call.move_tensors();
    ASSERT_OK(call.launch(stream_));
    synchronize();
    ASSERT_TRUE(call.memory() == first) << call.description();
  }
}

}  // namespace
}  // namespace acl_test::operators
