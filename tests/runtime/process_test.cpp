// What is decided once per process: the device, the trace, the chip's name.
#include <algorithm>
#include <sstream>
#include <string>

#include "tests/runtime/fresh_process.h"
#include "tests/support/fixture.h"
#include "tests/support/host.h"

namespace acl_test {
namespace {

auto line_count(const std::string& text) { return std::count(text.begin(), text.end(), '\n'); }

std::string first_line_with(const std::string& text, const std::string& word) {
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    if (contains(line, {word})) {
      return line;
    }
  }
  return "";
}

void expect_trace(const std::string& trace) {
  EXPECT_TRUE(contains(trace, {"aclInit", "aclFinalize"}));
  EXPECT_TRUE(contains(first_line_with(trace, "aclrtMalloc"), {"size", "12345"}));
  EXPECT_TRUE(contains(first_line_with(trace, "107001"), {"aclrtSetDevice", "678"}));
}

TEST(Process, UsesTheCpuSilentlyWhenAsked) {
  const Output output = run_fresh("ACL_SHIM_DEVICE=cpu");
  EXPECT_TRUE(contains(output.out, {"init=0", "device=CPU", "soc=Ascend910B3\n"}));
  EXPECT_EQ(output.err, "");
}

TEST(Process, PrefersTheGpu) {
  if (!on_cuda()) {
    GTEST_SKIP() << "needs the CUDA device";
  }
  for (const char* variables : {"ACL_SHIM_DEVICE=auto", "unset ACL_SHIM_DEVICE;"}) {
    const Output output = run_fresh(variables);
    EXPECT_TRUE(contains(output.out, {"device=CUDA"}));
    EXPECT_EQ(output.err, "");
  }
}

TEST(Process, WithNoGpuFallsBackOnlyIfAllowedAndSaysWhyOnce) {
  const std::string no_gpu = "CUDA_VISIBLE_DEVICES=-1 GPUSIM_DEVICES=0 ";
  const Output fallback = run_fresh(no_gpu + "ACL_SHIM_DEVICE=auto");
  EXPECT_TRUE(contains(fallback.out, {"device=CPU"}));
  EXPECT_TRUE(contains(fallback.err, {"CPU"}));
  EXPECT_EQ(line_count(fallback.err), 1) << fallback.err;

  const Output refusal = run_fresh(no_gpu + "ACL_SHIM_DEVICE=cuda");
  EXPECT_TRUE(contains(refusal.out, {"init=207004", "ACL_SHIM_DEVICE"}));
  EXPECT_FALSE(contains(refusal.out, {"init=0"}));
}

TEST(Process, AThreadThatCannotStartIsAnError) {
  EXPECT_TRUE(contains(run_fresh("ACL_SHIM_DEVICE=cpu", "threads").out,
                       {"wait=207005", "cannot start a thread", "again=0 reset=0"}));
}

TEST(Process, RefusesAnUnknownDevice) {
  EXPECT_TRUE(
      contains(run_fresh("ACL_SHIM_DEVICE=tpu").out, {"init=107000", "ACL_SHIM_DEVICE", "tpu"}));
}

TEST(Process, SeesOnlyTheVisibleDevices) {
  // A real GPU comes in whatever number the machine has.
  const std::string four = gpusim::active() && on_cuda()
                               ? "GPUSIM_DEVICES=4 "
                               : "ACL_SHIM_DEVICE=cpu ACL_SHIM_CPU_DEVICES=4 ";
  const auto visible = [&](const std::string& list) {
    return run_fresh(four + "ASCEND_RT_VISIBLE_DEVICES='" + list + "'", "devices");
  };
  EXPECT_EQ(run_fresh(four, "devices").out, "count=4 set=0 ids=0123");
  EXPECT_EQ(visible("1,3").out, "count=2 set=0 ids=13");
  EXPECT_EQ(visible("2,3,").out, "count=2 set=0 ids=23");
  EXPECT_EQ(visible("2, 3").out, "count=1 set=0 ids=2");
  EXPECT_EQ(visible("2 ,3").out, "count=1 set=0 ids=2");
  for (const char* none : {"", ",0", "npu0", "0,0"}) {
    EXPECT_EQ(visible(none).out, "count=207004 set=107001 ids=") << none;
  }
  // As torch.npu.device_count() does, before a program chooses its device or starts workers.
  EXPECT_EQ(run_fresh(four, "count").out, "0 4 count=1 set=0 ids=2 count=1 set=0 ids=2 0 4");
  const Output cut = visible("1,7,2");
  EXPECT_EQ(cut.out, "count=1 set=0 ids=1");
  EXPECT_TRUE(contains(cut.err, {"ASCEND_RT_VISIBLE_DEVICES", "\"7\""}));
  EXPECT_EQ(visible("4").out, "count=207004 set=107001 ids=");
}

TEST(Process, RefusesABadNumberOfCpuDevices) {
  EXPECT_TRUE(contains(run_fresh("ACL_SHIM_DEVICE=cpu ACL_SHIM_CPU_DEVICES=17").out,
                       {"init=107000", "ACL_SHIM_CPU_DEVICES", "1 to 16"}));
}

TEST(Process, TakesTheChipNameFromTheEnvironment) {
  EXPECT_TRUE(contains(run_fresh("ACL_SHIM_SOC_NAME=Ascend310P3").out, {"soc=Ascend310P3\n"}));
}

TEST(Process, TracesWhatATensorDescHolds) {
  EXPECT_TRUE(contains(run_fresh("ACL_SHIM_TRACE=1", "describe").err,
                       {"{ACL_FLOAT [2, 3] format 2 name \"image\"}"}));
}

TEST(Process, TracesToStandardError) {
  expect_trace(run_fresh("ACL_SHIM_TRACE=1").err);
  EXPECT_FALSE(contains(run_fresh("ACL_SHIM_TRACE=0").err, {"aclInit"}));
}

TEST(Process, TracesToAFile) {
  const TemporaryFile file;
  EXPECT_FALSE(
      contains(run_fresh(std::string("ACL_SHIM_TRACE='") + file.path() + "'").err, {"aclInit"}));
  expect_trace(file.contents());
}

TEST(Process, SaysSoIfTheTraceCannotBeWritten) {
  const TemporaryFile missing;
  const std::string path = std::string(missing.path()) + "/trace";
  const Output output = run_fresh("ACL_SHIM_TRACE='" + path + "'");
  EXPECT_TRUE(contains(output.out + output.err, {path}));
}

TEST(Process, RefusesToFinalizeBeforeAnyInit) {
  EXPECT_EQ(run_fresh("", "finalize").out, "100001");
}

TEST(Process, ExitsCleanlyWithWorkInFlight) {
  EXPECT_EQ(run_fresh("", "exit").out, std::string(20, '0'));
}

TEST(Process, CleansUpFromAStaticDestructor) {
  EXPECT_EQ(run_fresh("", "destructor").out, "00000");
}

TEST(Process, NamesAnUnsupportedFunctionOnce) {
  const Output output = run_fresh("ACL_SHIM_DEVICE=cpu", "unsupported");
  EXPECT_EQ(output.out, "207000 207000 207000 ");
  EXPECT_TRUE(contains(output.err, {"aclRecoverAllHcclTasks"}));
  EXPECT_EQ(line_count(output.err), 1) << output.err;
}

TEST(Process, PrintsTheProgramsOwnErrorLog) {
  EXPECT_TRUE(contains(run_fresh("", "log").err, {"lost 3 of them", "fresh_process.cpp"}));
}

}  // namespace
}  // namespace acl_test
