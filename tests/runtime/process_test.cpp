// What is decided once per process: the device, the trace, the chip's name.
#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <sstream>
#include <string>

#include "tests/support/fixture.h"
#include "tests/support/host.h"

namespace acl_test {
namespace {

struct Output {
  std::string out;
  std::string err;
};

// `variables` is in the shell's syntax.
Output run(const std::string& variables, const std::string& scenario = "start") {
  const TemporaryFile out;
  const TemporaryFile err;
  // Found beside this program, so that both can be carried to another machine.
  const auto program =
      std::filesystem::read_symlink("/proc/self/exe").replace_filename("fresh_process");
  const std::string command = "unset ACL_SHIM_TRACE ACL_SHIM_SOC_NAME; " + variables + " '" +
                              program.string() + "' " + scenario + " >'" + out.path() + "' 2>'" +
                              err.path() + "'";
  EXPECT_EQ(std::system(command.c_str()), 0) << command << "\n" << err.contents();
  return {out.contents(), err.contents()};
}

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
  const Output output = run("ACL_SHIM_DEVICE=cpu");
  EXPECT_TRUE(contains(output.out, {"init=0", "device=CPU", "soc=Ascend910B3\n"}));
  EXPECT_EQ(output.err, "");
}

TEST(Process, PrefersTheGpu) {
  if (!on_cuda()) {
    GTEST_SKIP() << "needs the CUDA device";
  }
  for (const char* variables : {"ACL_SHIM_DEVICE=auto", "unset ACL_SHIM_DEVICE;"}) {
    const Output output = run(variables);
    EXPECT_TRUE(contains(output.out, {"device=CUDA"}));
    EXPECT_EQ(output.err, "");
  }
}

TEST(Process, WithNoGpuFallsBackOnlyIfAllowedAndSaysWhyOnce) {
  const std::string no_gpu = "CUDA_VISIBLE_DEVICES=-1 GPUSIM_DEVICES=0 ";
  const Output fallback = run(no_gpu + "ACL_SHIM_DEVICE=auto");
  EXPECT_TRUE(contains(fallback.out, {"device=CPU"}));
  EXPECT_TRUE(contains(fallback.err, {"CPU"}));
  EXPECT_EQ(line_count(fallback.err), 1) << fallback.err;

  const Output refusal = run(no_gpu + "ACL_SHIM_DEVICE=cuda");
  EXPECT_TRUE(contains(refusal.out, {"init=207004", "ACL_SHIM_DEVICE"}));
  EXPECT_FALSE(contains(refusal.out, {"init=0"}));
}

TEST(Process, RefusesAnUnknownDevice) {
  EXPECT_TRUE(contains(run("ACL_SHIM_DEVICE=tpu").out, {"init=107000", "ACL_SHIM_DEVICE", "tpu"}));
}

TEST(Process, TakesTheChipNameFromTheEnvironment) {
  EXPECT_TRUE(contains(run("ACL_SHIM_SOC_NAME=Ascend310P3").out, {"soc=Ascend310P3\n"}));
}

TEST(Process, TracesToStandardError) {
  expect_trace(run("ACL_SHIM_TRACE=1").err);
  EXPECT_FALSE(contains(run("ACL_SHIM_TRACE=0").err, {"aclInit"}));
}

TEST(Process, TracesToAFile) {
  const TemporaryFile file;
  EXPECT_FALSE(contains(run(std::string("ACL_SHIM_TRACE='") + file.path() + "'").err, {"aclInit"}));
  expect_trace(file.contents());
}

TEST(Process, SaysSoIfTheTraceCannotBeWritten) {
  const TemporaryFile missing;
  const std::string path = std::string(missing.path()) + "/trace";
  const Output output = run("ACL_SHIM_TRACE='" + path + "'");
  EXPECT_TRUE(contains(output.out + output.err, {path}));
}

TEST(Process, RefusesToFinalizeBeforeAnyInit) { EXPECT_EQ(run("", "finalize").out, "100001"); }

TEST(Process, ExitsCleanlyWithWorkInFlight) {
  EXPECT_EQ(run("", "exit").out, std::string(20, '0'));
}

TEST(Process, CleansUpFromAStaticDestructor) { EXPECT_EQ(run("", "destructor").out, "00000"); }

TEST(Process, NamesAnUnsupportedFunctionOnce) {
  const Output output = run("ACL_SHIM_DEVICE=cpu", "unsupported");
  EXPECT_EQ(output.out, "207000 207000 207000 ");
  EXPECT_TRUE(contains(output.err, {"aclGetCannAttribute"}));
  EXPECT_EQ(line_count(output.err), 1) << output.err;
}

TEST(Process, PrintsTheProgramsOwnErrorLog) {
  EXPECT_TRUE(contains(run("", "log").err, {"lost 3 of them", "fresh_process.cpp"}));
}

}  // namespace
}  // namespace acl_test
