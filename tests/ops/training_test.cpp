// Batch norm and the losses, beyond what their cases reach.

#include <cmath>

#include "tests/ops/call.h"
#include "tests/ops/lines.h"

namespace acl_test::operators {
namespace {

using Training = OperatorTest;

// `x` is [N, C, pixels].
Case batch_norm_case(const Operand& x) {
  constexpr double kEpsilon = 0.25;
  const int64_t channels = x.shape[1];
  const auto channel_of = [&](size_t i) { return i / x.shape[2] % channels; };
  std::vector<Values> lines(channels);
  for (size_t i = 0; i < x.values.size(); ++i) {
    lines[channel_of(i)].push_back(x.values[i]);
  }
  const Operand weight = random_input(x.type, {channels}, -2, 2);
  const Operand bias = random_input(x.type, {channels}, -2, 2);
  Operand running = random_input(ACL_FLOAT, {channels}, 1, 2);
  running.expected = running.values;
  Values means;
  Values scales;
  for (int64_t c = 0; c < channels; ++c) {
    means.push_back(mean_of_line(lines[c]));
    scales.push_back(1 / std::sqrt(variance_of_line(lines[c], 0) + kEpsilon));
    (*running.expected)[c] = 0.75 * running.values[c] + 0.25 * variance_of_line(lines[c], 1);
  }
  Values y = x.values;
  for (size_t i = 0; i < y.size(); ++i) {
    const size_t c = channel_of(i);
    y[i] = (y[i] - means[c]) * scales[c] * weight.values[c] + bias.values[c];
  }
  return {"aclnnBatchNorm",
          x.type,
          {{"input", x},
           {"weight", weight},
           {"bias", bias},
           {"runningVar", running},
           {"training", 1},
           {"momentum", 0.25},
           {"eps", kEpsilon},
           {"out", output_of(x.type, x.shape, y)},
           {"saveMean", output_of(ACL_FLOAT, {channels}, means)},
           {"saveInvstd", output_of(ACL_FLOAT, {channels}, scales)}},
          {6.0},
          {{"out", "input"}}};
}

TEST_F(Training, BatchNormTakesEitherOrderOfChannelsWithoutACopy) {
  for (const Shape& shape : {Shape{3, 5, 49}, {2, 3, 12001}, {300, 37, 1}, {4, 70, 64}}) {
    for (const aclDataType type : {ACL_FLOAT, ACL_FLOAT16}) {
      Case call = batch_norm_case(random_input(type, shape, -2, 6));
      EXPECT_TRUE(passes(call, Layout::kOffset, type == ACL_FLOAT));
      Call channels_first(call);
      for (const char* name : {"input", "out"}) {
        call.operand(name).strides = Shape{shape[1] * shape[2], 1, shape[1]};
      }
      EXPECT_TRUE(passes(call));
      Call channels_last(call);
      for (Call* each : {&channels_first, &channels_last}) {
        ASSERT_OK(each->plan());
        EXPECT_LT(each->workspace_bytes(), 16 << 10);
      }
    }
  }
}

TEST_F(Training, ATargetThatIsNoClassFaults) {
  for (const double target : {3.0, -1.0, 1e12}) {
    Call call({"aclnnNLLLoss",
               ACL_FLOAT,
               {{"self", Operand{ACL_FLOAT, {2, 3}, {-1, -2, -3, -4, -5, -6}}},
                {"target", Operand{ACL_INT64, {2}, {1, target}}},
                {"weight", Operand{ACL_FLOAT, {3}, {1, 2, 3}}},
                {"ignoreIndex", -100},
                {"out", output_of(ACL_FLOAT, {2}, {4, 0})}}});
    call.prepare();
    ASSERT_OK(call.launch(stream_));
    EXPECT_EQ(aclrtSynchronizeStream(stream_), ACL_ERROR_RT_VECTOR_CORE_EXCEPTION);
    EXPECT_EQ(aclrtSynchronizeDevice(), ACL_ERROR_RT_VECTOR_CORE_EXCEPTION);
    EXPECT_TRUE(call.gave_expected_results());
  }
}

TEST_F(Training, ALabelOrARowThatDoesNotExistFaults) {
  for (const auto& [name, parameter] : {std::pair("aclnnCtcLoss", "targets"),
                                        {"aclnnCtcLossBackward", "targets"},
                                        {"aclnnEmbeddingRenorm", "indices"},
                                        {"aclnnMultilabelMarginLoss", "target"},
                                        {"aclnnNLLLoss2d", "target"}}) {
    for (const double index : {4.0, -5.0, 1e12}) {
      Case spoiled = cases_of(name).front();
      spoiled.operand(parameter).values.front() = index;
      Call call(spoiled);
      call.prepare();
      ASSERT_OK(call.launch(stream_));
      EXPECT_EQ(aclrtSynchronizeStream(stream_), ACL_ERROR_RT_VECTOR_CORE_EXCEPTION) << name;
      EXPECT_EQ(aclrtSynchronizeDevice(), ACL_ERROR_RT_VECTOR_CORE_EXCEPTION);
    }
  }
}

}  // namespace
}  // namespace acl_test::operators
