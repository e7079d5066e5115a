// Scalars and 0-D tensors whose values lie outside the type of the other operand.

#include "tests/ops/call.h"
#include "tests/ops/inputs.h"

namespace acl_test::operators {
namespace {

using Scalars = OperatorTest;

Number whole(double value) { return {ACL_INT64, value}; }

Case clamp_of_bytes(const char* bound, double value, const Values& expected) {
  return {"aclnnClamp",
          ACL_UINT8,
          {{"self", Operand{ACL_UINT8, {3}, {0, 5, 200}}},
           {bound, whole(value)},
           {"out", output_of(ACL_UINT8, {3}, expected)}}};
}

Case fill_of(aclDataType type, double value, double expected) {
  return {"aclnnInplaceFillScalar",
          type,
          {{"selfRef", output_of(type, {1}, {expected})}, {"value", whole(value)}}};
}

TEST_F(Scalars, OfAWiderFloatScaleHalvesUnrounded) {
  const auto scaled = [](const char* name, double factor) {
    return Case{name,
                ACL_FLOAT16,
                {{"self", Operand{ACL_FLOAT16, {2}, {0x1p-10, -0x3p-10}}},
                 {"other", Operand{ACL_FLOAT, {}, {factor}}},
                 {"out", output_of(ACL_FLOAT16, {2}, {0x1p20 / 64, -0x3p20 / 64})}}};
  };
  EXPECT_TRUE(passes(scaled("aclnnMul", 0x1p24)));
  Case quotient = scaled("aclnnDiv", 0x1p-26);
  quotient.operand("self").values = {0x1p-12, -0x3p-12};
  EXPECT_TRUE(passes(quotient));
}

TEST_F(Scalars, AreRoundedToHalvesFirstWherePyTorchDoesSo) {
  for (const auto& [name, expected] : {std::pair{"aclnnRsubs", Values{0, -2}},
                                       std::pair{"aclnnRemainderTensorScalar", Values{0, 0}}}) {
    EXPECT_TRUE(passes({name,
                        ACL_FLOAT16,
                        {{"self", Operand{ACL_FLOAT16, {2}, {1, 3}}},
                         {"other", Number{ACL_DOUBLE, 1 + 0x1p-13}},
                         {"alpha", whole(1)},
                         {"out", output_of(ACL_FLOAT16, {2}, expected)}}}));
  }
}

TEST_F(Scalars, ThatWouldWrapAroundAreRefused) {
  EXPECT_FAILS(Call(fill_of(ACL_UINT8, 300, 0)).plan(), 161002, "value", "300", "0 to 255");
  EXPECT_FAILS(Call(fill_of(ACL_INT8, -129, 0)).plan(), 161002, "value", "-128 to 127");
  EXPECT_FAILS(Call(fill_of(ACL_UINT64, -1, 0)).plan(), 161002, "value", "ACL_UINT64");
  EXPECT_FAILS(Call(clamp_of_bytes("min", 300, {0, 0, 0})).plan(), 161002, "min", "300");
  EXPECT_FAILS(Call(clamp_of_bytes("max", -3, {0, 0, 0})).plan(), 161002, "max", "-3");
}

TEST_F(Scalars, ThatPyTorchTakesAreTaken) {
  EXPECT_TRUE(passes(fill_of(ACL_UINT8, -1, 255)));
  EXPECT_TRUE(passes(fill_of(ACL_INT8, -128, -128)));
  EXPECT_TRUE(passes(clamp_of_bytes("max", 300, {0, 5, 200})));
  EXPECT_TRUE(passes(clamp_of_bytes("min", -3, {0, 5, 200})));
}

}  // namespace
}  // namespace acl_test::operators
