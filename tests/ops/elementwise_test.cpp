// What the files of cases cannot say about elementwise operators.

#include "aclnnop/aclnn_complex.h"
#include "aclnnop/aclnn_div.h"
#include "tests/ops/call.h"

namespace acl_test::operators {
namespace {

class ElementwiseEdge : public OperatorTest {
 protected:
  static Operand input(aclDataType type, const Values& values) {
    return {type, {static_cast<int64_t>(values.size())}, values};
  }
  static Operand output(aclDataType type, const Values& expected) {
    return {type, {static_cast<int64_t>(expected.size())}, {}, expected};
  }
  static testing::AssertionResult is_refused(const Case& call,
                                             const std::vector<std::string>& words) {
    Call refused(call);
    return failed(refused.plan(), "phase one", 161002, words);
  }
};

TEST_F(ElementwiseEdge, TheLeastIntegerDividedByMinusOneWrapsAround) {
  for (const auto& [type, least] : {std::pair(ACL_INT32, -0x1p31), std::pair(ACL_INT64, -0x1p63)}) {
    Case call{"aclnnDivMod", type, {{"self", input(type, {least})}, {"other", input(type, {-1})}}};
    call.arguments["out"] = output(type, {least});
    for (const int64_t mode : {1, 2}) {
      call.arguments["mode"] = mode;
      EXPECT_TRUE(passes(call));
    }
    call.arguments["out"] = output(type, {0});
    for (const char* name : {"aclnnFmodTensor", "aclnnRemainderTensorTensor"}) {
      call.name = name;
      EXPECT_TRUE(passes(call));
    }
  }
}

// Neither a float nor a double holds these.
TEST_F(ElementwiseEdge, ComplexKeepsTheRealPartOfItsOwnOutput) {
  const DeviceBuffer numbers(std::vector<float>{1, 2, 3, 4});
  const DeviceBuffer negated(std::vector<float>{-2, -4});
  const Tensor imag(negated.data(), ACL_FLOAT, {2});
  const Tensor out(numbers.data(), ACL_COMPLEX64, {2});
  const auto run = [&](int64_t stride) {
    return run_operator(aclnnComplexGetWorkspaceSize, aclnnComplex, stream_,
                        Tensor(numbers.data(), ACL_FLOAT, {2}, {stride}), imag, out);
  };
  EXPECT_FAILS(run(1), 161002, "out", "overlaps");
  ASSERT_OK(run(2));
  synchronize();
  EXPECT_EQ(numbers.download<float>(), (std::vector<float>{1, -2, 3, -4}));
}

TEST_F(ElementwiseEdge, AnIntegerQuotientIsExact) {
  using Integers = std::vector<int64_t>;
  const Integers dividends = {INT64_MAX, -(1LL << 62) - 3, (1LL << 53) + 1, -2};
  const Integers thirds = {3074457345618258602, -1537228672809129302, 3002399751580331, 0};
  const DeviceBuffer threes(Integers(4, 3));
  const Tensor other(threes.data(), ACL_INT64, {4});
  const Scalar three(3, ACL_INT32);
  const auto divide = [&](auto first, SecondPhase second, const auto&... arguments) {
    MUST(run_operator(first, second, stream_, arguments...));
    synchronize();
  };
  DeviceBuffer memory(dividends);
  const Tensor self(memory.data(), ACL_INT64, {4});
  const auto take_result = [&] {
    Integers result = memory.download<int64_t>();
    memory.upload(dividends);
    return result;
  };
  divide(aclnnDivGetWorkspaceSize, aclnnDiv, self, other, self);
  EXPECT_EQ(take_result(), thirds);
  divide(aclnnDivsGetWorkspaceSize, aclnnDivs, self, three, self);
  EXPECT_EQ(take_result(), thirds);
  divide(aclnnInplaceDivGetWorkspaceSize, aclnnInplaceDiv, self, other);
  EXPECT_EQ(take_result(), thirds);
  divide(aclnnInplaceDivsGetWorkspaceSize, aclnnInplaceDivs, self, three);
  EXPECT_EQ(take_result(), thirds);
  divide(aclnnDivModGetWorkspaceSize, aclnnDivMod, self, other, 0, self);
  EXPECT_EQ(take_result(), thirds);
}

TEST_F(ElementwiseEdge, AnIntegerDivisorDoesNotWrapAround) {
  Case call{"aclnnDivs",
            ACL_INT8,
            {{"self", input(ACL_INT8, {100, -128})},
             {"other", Number{ACL_INT64, 258}},
             {"out", output(ACL_INT8, {0, 0})}}};
  EXPECT_TRUE(passes(call));
  call.arguments["other"] = Number{ACL_FLOAT, 2};
  EXPECT_TRUE(is_refused(call, {"out is ACL_INT8, but the result is ACL_FLOAT"}));
  call.name = "aclnnDiv";
  call.arguments["other"] = Operand{ACL_INT64, {}, {258}};
  EXPECT_TRUE(passes(call));
}

// 1 / 0.1 rounds to 10, but 0.1 is a little more than a tenth.
TEST_F(ElementwiseEdge, FloorDivideIsNotTheFloorOfARoundedQuotient) {
  for (const aclDataType type : {ACL_FLOAT, ACL_DOUBLE}) {
    EXPECT_TRUE(passes(
        {"aclnnFloorDivide",
         type,
         {{"self", input(type, {1})}, {"other", input(type, {0.1})}, {"out", output(type, {9})}}}));
  }
}

TEST_F(ElementwiseEdge, NamesWhatHasNoMeaningForIntegers) {
  const Operand self = input(ACL_INT32, {2});
  const Operand out = output(ACL_INT32, {0});
  const Operand fraction = input(ACL_FLOAT, {0.5});
  EXPECT_TRUE(is_refused({"aclnnPowTensorScalar",
                          ACL_INT32,
                          {{"self", self}, {"exponent", Number{ACL_INT64, -1}}, {"out", out}}},
                         {"exponent is -1"}));
  EXPECT_TRUE(is_refused(
      {"aclnnRoundDecimals", ACL_INT32, {{"self", self}, {"decimals", -1}, {"out", out}}},
      {"decimals is -1"}));
  EXPECT_TRUE(is_refused(
      {"aclnnBitwiseOrTensor", ACL_INT32, {{"self", self}, {"other", fraction}, {"out", out}}},
      {"other is ACL_FLOAT"}));
  EXPECT_TRUE(is_refused(
      {"aclnnDivMod", ACL_INT32, {{"self", self}, {"other", self}, {"mode", 3}, {"out", out}}},
      {"mode is 3"}));
}

TEST_F(ElementwiseEdge, AnExponentDoesNotWrapAround) {
  const auto power = [](aclDataType type, double exponent) {
    return Case{"aclnnPowTensorScalar",
                type,
                {{"self", input(type, {2, 1})},
                 {"exponent", Number{ACL_INT64, exponent}},
                 {"out", output(type, {0, 1})}}};
  };
  for (const auto& [type, most] : {std::pair(ACL_INT8, 127.0), std::pair(ACL_UINT8, 255.0),
                                   std::pair(ACL_INT32, 0x1p31 - 1)}) {
    EXPECT_TRUE(passes(power(type, most)));
    EXPECT_TRUE(is_refused(power(type, most + 1), {"exponent is", "the range of"}));
  }
}

TEST_F(ElementwiseEdge, MseLossNamesShapesThatDoNotBroadcast) {
  for (const int64_t reduction : {0, 1}) {
    EXPECT_TRUE(is_refused({"aclnnMseLoss",
                            ACL_FLOAT,
                            {{"self", input(ACL_FLOAT, {1, 2})},
                             {"target", input(ACL_FLOAT, {1, 2, 3})},
                             {"reduction", reduction},
                             {"out", output(ACL_FLOAT, {0})}}},
                           {"target has shape [3]; expected shapes that broadcast"}));
  }
}

TEST_F(ElementwiseEdge, AForeachOperatorNeedsAnOutputForEachInput) {
  Case call = cases_of("aclnnForeachAddScalar").front();
  std::get<std::vector<Operand>>(call.arguments["out"]).pop_back();
  EXPECT_TRUE(is_refused(call, {"out has 1 tensors; expected 2"}));
}

}  // namespace
}  // namespace acl_test::operators
