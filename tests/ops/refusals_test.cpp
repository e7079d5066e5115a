// A valid call with one argument spoiled is refused, with text that names that argument.

#include <algorithm>
#include <set>

#include "tests/ops/call.h"
#include "tests/ops/elementwise/reference.h"

namespace acl_test::operators {
namespace {

constexpr aclnnStatus kNullArgument = 161001;
constexpr aclnnStatus kInvalidArgument = 161002;

testing::AssertionResult is_refused(const Case& call, aclnnStatus code,
                                    std::vector<std::string> words) {
  Call spoiled(call);
  const aclnnStatus status = spoiled.plan();
  words.push_back(call.name + "GetWorkspaceSize");
  return failed(status, "phase one", code, words) << "\n" << spoiled.description();
}

// The operator's first case, with the arguments that `changes` has.
Case changed(const std::string& name, const std::map<std::string, Argument>& changes) {
  Case call = cases_of(name).front();
  for (const auto& [parameter, argument] : changes) {
    call.arguments[parameter] = argument;
  }
  return call;
}

TEST_P(EachOperator, NamesARequiredArgumentThatIsNull) {
  for (const Parameter& parameter : operator_named(GetParam()).parameters) {
    if (parameter.type.ends_with('*') && !parameter.is_optional) {
      Case call = cases_of(GetParam()).front();
      call.arguments.erase(parameter.name);
      EXPECT_TRUE(is_refused(call, kNullArgument, {parameter.name + " is null"}));
    }
  }
}

TEST_P(EachOperator, NamesATensorOfATypeThatItDoesNotTake) {
  for (const auto& [parameter, argument] : cases_of(GetParam()).front().arguments) {
    Case call = cases_of(GetParam()).front();
    if (auto* members = std::get_if<std::vector<Operand>>(&call.arguments[parameter])) {
      members->back().type = ACL_COMPLEX32;
    } else if (std::holds_alternative<Operand>(argument)) {
      call.operand(parameter).type = ACL_COMPLEX32;
    } else {
      continue;
    }
    EXPECT_TRUE(is_refused(call, kInvalidArgument, {parameter, "COMPLEX32", "expected"}));
  }
}

// The cases show that those inside it are accepted.
TEST_P(EachOperator, RefusesTheTypesOutsideItsColumn) {
  const auto& listed = operator_named(GetParam()).types;
  for (const reference::Type& type : reference::kTypes) {
    if (std::find(listed.begin(), listed.end(), type.id) != listed.end()) {
      continue;
    }
    Case call = first_case_as(GetParam(), type.id);
    EXPECT_TRUE(is_refused(call, kInvalidArgument, {" is ACL_", "expected"}));
    // Nor does an output that could hold the result help.
    bool has_inputs = false;
    for (auto& [parameter, argument] : call.arguments) {
      if (auto* operand = std::get_if<Operand>(&argument); operand && operand->type == type.id) {
        has_inputs = has_inputs || !operand->values.empty();
        operand->type = operand->values.empty() ? ACL_FLOAT : type.id;
      }
    }
    EXPECT_TRUE(!has_inputs || is_refused(call, kInvalidArgument, {})) << describe(call);
  }
}

TEST_P(EachOperator, NamesAnOutputOfTheWrongShape) {
  for (const auto& [parameter, argument] : cases_of(GetParam()).front().arguments) {
    if (const auto* output = std::get_if<Operand>(&argument); output && output->values.empty()) {
      Case call = cases_of(GetParam()).front();
      // One whose rows are counted may have any number of them.
      Shape& shape = call.operand(parameter).shape;
      const bool has_free_length = output->rows_used || GetParam() == "aclnnBincount";
      shape.resize(shape.size() + (has_free_length || shape.empty() ? 1 : 0), 1);
      ++shape.back();
      EXPECT_TRUE(is_refused(call, kInvalidArgument, {parameter + " has shape", "expected"}));
    }
  }
}

TEST_P(EachOperator, NamesAnOutputThatOverlapsItself) {
  for (const auto& [parameter, argument] : cases_of(GetParam()).front().arguments) {
    const auto* output = std::get_if<Operand>(&argument);
    // The first writes nothing, and the others write one value everywhere.
    const std::set<std::string> kMayOverlap{"aclnnTransMatmulWeight", "aclnnInplaceFillScalar",
                                            "aclnnInplaceOne", "aclnnInplaceZero"};
    if (output && output->expected && count_of(output->shape) > 1 &&
        !kMayOverlap.contains(GetParam())) {
      Case call = cases_of(GetParam()).front();
      call.operand(parameter).strides = Shape(output->shape.size(), 0);
      EXPECT_TRUE(is_refused(call, kInvalidArgument, {parameter + " overlaps itself"}));
    }
  }
}

TEST_P(EachOperator, NamesADimensionThatIsOutOfRange) {
  for (const Parameter& parameter : operator_named(GetParam()).parameters) {
    for (const int64_t dim : {int64_t{3}, int64_t{-4}, INT64_MIN}) {
      if (parameter.name == "dim" || parameter.name == "dims") {
        const Argument bad = parameter.name == "dims" ? Argument(Shape{dim})
                             : parameter.type.ends_with('*')
                                 ? Argument(Number{ACL_INT64, static_cast<double>(dim)})
                                 : Argument(dim);
        EXPECT_TRUE(is_refused(changed(GetParam(), {{parameter.name, bad}}), kInvalidArgument,
                               {parameter.name + " is ", std::to_string(dim), "expected"}));
      }
    }
  }
}

TEST_F(OperatorTest, NamesAModeOrNumberThatItDoesNotTake) {
  const char* const attention = "aclnnFusedInferAttentionScoreV2";
  const char* const quantised = "aclnnWeightQuantBatchMatmulV2";
  const Operand tensor{ACL_FLOAT16, {1}};
  const struct {
    const char* name;
    const char* parameter;
    Argument argument;
  } rows[] = {
      {"aclnnArange", "step", Number{ACL_FLOAT, 0}},
      {"aclnnAvgPool2d", "paddings", Shape{2}},
      {"aclnnCelu", "alpha", Number{ACL_FLOAT, 0}},
      {"aclnnForeachRoundOffNumberV2", "roundMode", Number{ACL_INT64, 4}},
      {"aclnnGeluBackwardV2", "approximate", "erf"},
      {"aclnnIsClose", "rtol", -1.0},
      {"aclnnLeakyReluBackward", "negativeSlope", Number{ACL_FLOAT, -1}},
      {"aclnnPrelu", "weight", Operand{ACL_FLOAT16, {2}}},
      {"aclnnSoftshrink", "lambd", Number{ACL_FLOAT, -1}},
      {"aclnnChannelShuffle", "groups", 4},
      {"aclnnConvDepthwise2d", "kernelSize", Shape{1, 2}},
      {"aclnnConvTbc", "pad", -1},
      {"aclnnIm2colBackward", "kernelSize", Shape{3, 1}},
      {"aclnnReplicationPad2d", "padding", Shape{-3, -1, 0, 0}},
      {"aclnnUnfoldGrad", "size", 6},
      {"aclnnConstantPadNd", "pad", Shape{1}},
      {"aclnnConvolution", "groups", 3},
      {"aclnnConvolution", "stride", Shape{0}},
      {"aclnnConvolutionBackward", "outputMask", Shape{1, 1}},
      {"aclnnEmbeddingDenseBackward", "numWeights", -1},
      {"aclnnGeluV2", "approximate", 2},
      {"aclnnGroupNorm", "group", 3},
      {"aclnnGroupNorm", "HxW", 4},
      {"aclnnInplaceIndexFillTensor", "index", Shape{3}},
      {"aclnnLayerNorm", "normalizedShape", Shape{4}},
      {"aclnnMaxPool", "autoPad", 1},
      {"aclnnMm", "cubeMathType", 5},
      {"aclnnPermute", "dims", Shape{0, 0}},
      {"aclnnReduceSum", "dims", Shape{1, -1}},
      {"aclnnReflectionPad1d", "padding", Shape{3, 0}},
      {"aclnnRepeat", "repeats", Shape{2, -1}},
      {"aclnnRotaryPositionEmbedding", "mode", 4},
      {"aclnnSlice", "step", 0},
      {attention, "actualSeqLengthsKv", Shape{4}},
      {attention, "antiquantScale", tensor},
      {attention, "blockTable", tensor},
      {attention, "inputLayout", "TND"},
      {attention, "keySharedPrefix", tensor},
      {attention, "kvPaddingSize", tensor},
      {attention, "numKeyValueHeads", 3},
      {attention, "sparseMode", 4},
      {"aclnnDropoutDoMask", "mask", Operand{ACL_UINT8, {1}}},
      {"aclnnDropoutDoMask", "p", 1.5},
      {"aclnnDropoutGenMaskV2", "p", -0.5},
      {"aclnnDropoutGenMaskV2", "shapeArray", Shape{-1}},
      {"aclnnFlashAttentionScore", "headNum", 0},
      {"aclnnFlashAttentionScore", "inputLayout", "TND"},
      {"aclnnFlashAttentionScore", "keepProb", 0.5},
      {"aclnnFlashAttentionScore", "paddingMask", tensor},
      {"aclnnFlashAttentionScore", "sparseMode", 7},
      {"aclnnFlashAttentionScoreGrad", "dpse", tensor},
      {"aclnnFlashAttentionScoreGrad", "softmaxIn", tensor},
      {"aclnnFlashAttentionScoreV2", "pseType", 2},
      {"aclnnFlashAttentionScoreV2", "qStartIdx", Shape{4}},
      {"aclnnFlashAttentionScoreV3", "sink", tensor},
      {"aclnnFlashAttentionVarLenScore", "actualSeqKvLen", Shape{2, 6}},
      {"aclnnFlashAttentionVarLenScore", "actualSeqQLen", Shape{3, 1}},
      {"aclnnFlashAttentionVarLenScore", "inputLayout", "BSH"},
      {"aclnnFlashAttentionVarLenScore", "pse", tensor},
      {"aclnnFlashAttentionVarLenScore", "sparseMode", 5},
      {"aclnnFlashAttentionVarLenScoreV4", "softmaxLayout", "TND"},
      {"aclnnRopeWithSinCosCache", "headSize", 3},
      {"aclnnRopeWithSinCosCacheV2", "mropeSection", Shape{2, 1, 2}},
      {"aclnnScatterPaKvCache", "cacheMode", "NZ"},
      {"aclnnScatterPaKvCache", "offsets", Shape{0, 1}},
      {"aclnnScatterPaKvCache", "scatterMode", "Alibi"},
      {"aclnnScatterPaKvCache", "seqLens", tensor},
      {quantised, "antiquantGroupSize", 7},
      {quantised, "quantScale", tensor},
  };
  for (const auto& row : rows) {
    EXPECT_TRUE(is_refused(changed(row.name, {{row.parameter, row.argument}}), kInvalidArgument,
                           {row.parameter, "expected"}));
  }
}

}  // namespace
}  // namespace acl_test::operators
