// The workspace, launches and host memory that operators take.

#include <sys/resource.h>
#include <unistd.h>

#include <cmath>
#include <fstream>
#include <numeric>

#include "aclnnop/aclnn_convolution.h"
#include "aclnnop/aclnn_index_copy.h"
#include "aclnnop/aclnn_reduce_sum.h"
#include "aclnnop/aclnn_softmax.h"
#include "tests/ops/call.h"
#include "tests/ops/inputs.h"

namespace acl_test::operators {
namespace {

using Resources = OperatorTest;
using OwnedArray = std::unique_ptr<aclIntArray, int (*)(const aclIntArray*)>;

OwnedArray array_of_one(int64_t value) {
  return {aclCreateIntArray(&value, 1), aclDestroyIntArray};
}

template <typename FirstPhase, typename... Arguments>
uint64_t workspace_of(FirstPhase first, const Arguments&... arguments) {
  uint64_t bytes = 0;
  aclOpExecutor* executor = nullptr;
  MUST(first(arguments..., &bytes, &executor));
  MUST(aclDestroyAclOpExecutor(executor));
  return bytes;
}

TEST_F(Resources, IndexCopyTakesAWorkspaceByItsIndicesAndNotItsTable) {
  EXPECT_LT(workspace_of(
                aclnnInplaceIndexCopyGetWorkspaceSize, Tensor(nullptr, ACL_FLOAT16, {1 << 25, 1}),
                0, Tensor(nullptr, ACL_INT64, {1024}), Tensor(nullptr, ACL_FLOAT16, {1024, 1})),
            64 * 1024);
}

TEST_F(Resources, OneLargeImageIsUnfoldedInParts) {
  const OwnedArray one = array_of_one(1);
  const Tensor image(nullptr, ACL_FLOAT, {1, 128, 1024, 1024});
  EXPECT_LT(workspace_of(aclnnConvolutionGetWorkspaceSize, image,
                         Tensor(nullptr, ACL_FLOAT, {128, 128, 3, 3}), nullptr, one.get(),
                         one.get(), one.get(), false, one.get(), 1, image, 0),
            300 << 20);
}

// With weights of 1, each result is the sum of a window.
TEST_F(Resources, ThePartsOfALargeImageMeet) {
  if (gpusim::active()) {
    GTEST_SKIP() << "the parts are the planner's, and too large to simulate";
  }
  constexpr int64_t kTaps = 1025;
  constexpr int64_t kSteps = 33'000;
  const Operand input = random_input(ACL_DOUBLE, {1, 1, 2 * kSteps});
  Values sums(kSteps);
  for (int64_t step = 0; step < kSteps; ++step) {
    const int64_t first = std::max<int64_t>(2 * step - kTaps / 2, 0);
    const int64_t end = std::min(2 * step + kTaps / 2 + 1, 2 * kSteps);
    sums[step] = std::accumulate(input.values.begin() + first, input.values.begin() + end, 0.0);
  }
  EXPECT_TRUE(passes({"aclnnConvolution",
                      ACL_DOUBLE,
                      {{"input", input},
                       {"weight", Operand{ACL_DOUBLE, {1, 1, kTaps}, Values(kTaps, 1)}},
                       {"stride", Shape{2}},
                       {"padding", Shape{kTaps / 2}},
                       {"dilation", Shape{1}},
                       {"outputPadding", Shape{0}},
                       {"groups", int64_t{1}},
                       {"out", output_of(ACL_DOUBLE, {1, 1, kSteps}, sums)}}}));
}

TEST_F(Resources, TheGradientsOfOneLargeImageAreFoundInParts) {
  constexpr int64_t kTaps = 1025;
  constexpr int64_t kSteps = 33'000;
  constexpr int64_t kPixels = kSteps + kTaps - 1;
  // Two groups, each from two channels to one. Whole numbers keep the sums exact.
  const Operand input = random_input(ACL_FLOAT, {1, 4, kPixels}, -2, 2, 1);
  const Operand weight = random_input(ACL_FLOAT, {2, 2, kTaps}, -2, 2, 1);
  const Operand gradient = random_input(ACL_FLOAT, {1, 2, kSteps}, -2, 2, 1);
  Values of_input(4 * kPixels);
  Values of_weight(4 * kTaps);
  for (int64_t row = 0; row < 4 * kTaps; ++row) {
    const int64_t first = row / kTaps * kPixels + row % kTaps;
    const double* terms = &gradient.values[row / kTaps / 2 * kSteps];
    for (int64_t step = 0; step < kSteps; ++step) {
      of_input[first + step] += terms[step] * weight.values[row];
      of_weight[row] += terms[step] * input.values[first + step];
    }
  }
  const Case backward{"aclnnConvolutionBackward",
                      ACL_FLOAT,
                      {{"gradOutput", gradient},
                       {"input", input},
                       {"weight", weight},
                       {"stride", Shape{1}},
                       {"padding", Shape{0}},
                       {"dilation", Shape{1}},
                       {"outputPadding", Shape{0}},
                       {"groups", int64_t{2}},
                       {"outputMask", Shape{1, 1, 0}},
                       {"gradInput", output_of(ACL_FLOAT, input.shape, of_input)},
                       {"gradWeight", output_of(ACL_FLOAT, weight.shape, of_weight)}}};
  Call call(backward);
  ASSERT_OK(call.plan());
  EXPECT_LT(call.workspace_bytes(), 300 << 20);
  if (!gpusim::active()) {  // It is too large to simulate.
    EXPECT_TRUE(passes(backward));
  }
}

TEST_F(Resources, AGradientThatTheMaskLeavesOutIsNotWrittenAndOneThatItWantsIsNotNull) {
  for (const char* name : {"aclnnBatchNormBackward", "aclnnConvolutionBackward",
                           "aclnnGroupNormBackward", "aclnnLayerNormBackward"}) {
    Case call = cases_of(name).front();
    call.arguments["outputMask"] = Shape{1, 0, 1};
    call.operand("gradWeight").expected.reset();
    EXPECT_TRUE(passes(call));
    call.arguments.erase("gradBias");
    EXPECT_FAILS(Call(call).plan(), ACLNN_ERR_PARAM_NULLPTR, "gradBias is null", "outputMask[2]");
  }
}

TEST_F(Resources, FloatWeightsDoNotWidenHalfRows) {
  for (const int64_t length : {24, 33, 4096, 20000}) {
    const Operand x = random_input(ACL_FLOAT16, {1, length});
    const Operand gamma = random_input(ACL_FLOAT, {length}, 1, 2, 0x1p-20);
    const double squares =
        std::inner_product(x.values.begin(), x.values.end(), x.values.begin(), 0.0);
    Values y(length);
    for (int64_t i = 0; i < length; ++i) {
      y[i] = x.values[i] * gamma.values[i] / std::sqrt(squares / static_cast<double>(length));
    }
    const Case norm{"aclnnRmsNorm",
                    ACL_FLOAT16,
                    {{"x", x}, {"gamma", gamma}, {"y", output_of(ACL_FLOAT16, x.shape, y)}},
                    {.scale = 0}};
    EXPECT_TRUE(passes(norm));
    EXPECT_TRUE(passes(norm, Layout::kOffset));
    Call call(norm);
    ASSERT_OK(call.plan());
    EXPECT_EQ(call.workspace_bytes(), 0);
  }
}

TEST_F(Resources, EqualRowsHaveEqualSumsAtAnyAlignment) {
  constexpr int64_t kRows = 8;
  const OwnedArray last = array_of_one(1);
  for (const int64_t length : {101, 5001}) {
    std::vector<float> values(kRows * length);
    for (size_t i = 0; i < values.size(); ++i) {
      values[i] = std::sin(static_cast<float>(i % length)) * 1000;
    }
    const DeviceBuffer in(values);
    const DeviceBuffer out(kRows * sizeof(float));
    ASSERT_OK(run_operator(aclnnReduceSumGetWorkspaceSize, aclnnReduceSum, stream_,
                           Tensor(in.data(), ACL_FLOAT, {kRows, length}), last.get(), false,
                           ACL_FLOAT, Tensor(out.data(), ACL_FLOAT, {kRows})));
    synchronize();
    const auto sums = out.download<float>();
    EXPECT_EQ(sums, std::vector<float>(kRows, sums[0]));
  }
}

TEST_F(Resources, ACpuTaskThatRunsOutOfMemoryFailsEveryWaitThatCoversIt) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
  GTEST_SKIP() << "a sanitizer ends the process when an allocation fails";
#endif
  if (!on_cpu()) {
    GTEST_SKIP() << "only the CPU device's tasks allocate";
  }
  constexpr int64_t kLength = 1 << 28;
  void* memory = nullptr;
  ASSERT_OK(aclrtMalloc(&memory, 4 * kLength, ACL_MEM_MALLOC_HUGE_FIRST));
  rlimit before{};
  getrlimit(RLIMIT_AS, &before);
  rlim_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages;
  const rlimit tight{pages * getpagesize() + (512 << 20), before.rlim_max};
  ASSERT_EQ(setrlimit(RLIMIT_AS, &tight), 0);
  for (const int64_t rows : {1, 2}) {
    const Tensor halves(memory, ACL_FLOAT16, {rows, kLength});
    EXPECT_OK(run_operator(aclnnSoftmaxGetWorkspaceSize, aclnnSoftmax, stream_, halves, 1, halves));
    aclrtEvent after = new_event();
    aclrtStream follower = new_stream();
    EXPECT_OK(aclrtRecordEvent(after, stream_));
    EXPECT_OK(aclrtStreamWaitEvent(follower, after));
    EXPECT_FAILS(aclrtSynchronizeEvent(after), ACL_ERROR_RT_MEMORY_ALLOCATION);
    EXPECT_FAILS(aclrtSynchronizeStream(follower), ACL_ERROR_RT_MEMORY_ALLOCATION);
    EXPECT_FAILS(aclrtSynchronizeDevice(), ACL_ERROR_RT_MEMORY_ALLOCATION);
    EXPECT_FAILS(aclrtSynchronizeStream(stream_), ACL_ERROR_RT_MEMORY_ALLOCATION, "host memory");
    EXPECT_OK(aclrtSynchronizeStream(stream_));
  }
  setrlimit(RLIMIT_AS, &before);
}

}  // namespace
}  // namespace acl_test::operators
