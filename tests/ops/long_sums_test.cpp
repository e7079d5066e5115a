// Sums with more terms than a float can take one by one, or FLOAT16 can count.

#include <cmath>

#include "tests/ops/call.h"
#include "tests/ops/inputs.h"

namespace acl_test::operators {
namespace {

using LongSums = OperatorTest;

// Added one by one in FLOAT, this many tenths are off by 500 epsilons or more.
constexpr int64_t kTerms = 1 << 14;
constexpr double kTenth = 0.1F;

Operand filled(aclDataType type, const Shape& shape, double value) {
  return {type, shape, Values(count_of(shape), value)};
}

TEST_F(LongSums, AnAverageOfALargeWindowKeepsItsDigits) {
  const Operand image = filled(ACL_FLOAT, {1, 1, 2, kTerms}, kTenth);
  const Operand means = output_of(ACL_FLOAT, {1, 1, 2, 1}, {kTenth, kTenth});
  EXPECT_TRUE(passes({"aclnnAdaptiveAvgPool2d",
                      ACL_FLOAT,
                      {{"self", image}, {"outputSize", Shape{2, 1}}, {"out", means}},
                      {2 * kTenth}}));
  EXPECT_TRUE(passes({"aclnnAvgPool2d",
                      ACL_FLOAT,
                      {{"self", image},
                       {"kernelSize", Shape{1, kTerms}},
                       {"strides", Shape{1, 1}},
                       {"paddings", Shape{0, 0}},
                       {"out", means}},
                      {2 * kTenth}}));
}

TEST_F(LongSums, AnEdgeThatIsRepeatedGetsAllOfItsGradient) {
  EXPECT_TRUE(passes({"aclnnReplicationPad1dBackward",
                      ACL_FLOAT,
                      {{"gradOutput", filled(ACL_FLOAT, {1, kTerms}, kTenth)},
                       {"self", filled(ACL_FLOAT, {1, 1}, 0)},
                       {"padding", Shape{0, kTerms - 1}},
                       {"gradInput", output_of(ACL_FLOAT, {1, 1}, {kTerms * kTenth})}},
                      {2 * kTerms * kTenth}}));
}

TEST_F(LongSums, APixelThatEveryPointSamplesGetsAllOfItsGradient) {
  EXPECT_TRUE(passes({"aclnnGridSampler2DBackward",
                      ACL_FLOAT,
                      {{"gradOutput", filled(ACL_FLOAT, {1, 1, 1, kTerms}, kTenth)},
                       {"input", filled(ACL_FLOAT, {1, 1, 1, 1}, 0)},
                       {"grid", filled(ACL_FLOAT, {1, 1, kTerms, 2}, 0)},
                       {"interpolationMode", 1},
                       {"outputMask", Shape{1, 0}},
                       {"gradInput", output_of(ACL_FLOAT, {1, 1, 1, 1}, {kTerms * kTenth})}},
                      {2 * kTerms * kTenth}}));
}

TEST_F(LongSums, TheMeanOfALargeBagKeepsItsDigits) {
  constexpr int64_t kCount = 8 * kTerms;
  EXPECT_TRUE(passes({"aclnnEmbeddingBag",
                      ACL_FLOAT,
                      {{"weight", filled(ACL_FLOAT, {1, 1}, kTenth)},
                       {"indices", filled(ACL_INT32, {kCount}, 0)},
                       {"offsets", filled(ACL_INT32, {1}, 0)},
                       {"mode", 1},
                       {"paddingIdx", -1},
                       {"out", output_of(ACL_FLOAT, {1, 1}, {kTenth})},
                       {"offset2bagOut", output_of(ACL_INT64, {0}, {})},
                       {"bagSizeOut", output_of(ACL_INT64, {1}, {kCount})},
                       {"maxIndicesOut", output_of(ACL_INT64, {0}, {})}},
                      {2 * kTenth}}));
}

TEST_F(LongSums, AMeanLossHasAGradientThoughItsTotalWeightOverflowed) {
  EXPECT_TRUE(passes({"aclnnNLLLossBackward",
                      ACL_FLOAT16,
                      {{"gradOutput", filled(ACL_FLOAT16, {}, 1)},
                       {"self", filled(ACL_FLOAT16, {256, 1}, 0)},
                       {"target", filled(ACL_INT64, {256}, 0)},
                       {"weight", filled(ACL_FLOAT16, {1}, 1024)},
                       {"reduction", 1},
                       {"ignoreIndex", -100},
                       {"totalWeight", filled(ACL_FLOAT16, {}, HUGE_VAL)},
                       {"out", output_of(ACL_FLOAT16, {256, 1}, Values(256, -1.0 / 256))}}}));
}

}  // namespace
}  // namespace acl_test::operators
