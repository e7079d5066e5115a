// Built-in types of aclop that have more than one output.
#include <cmath>

#include "tests/offline/single_op_support.h"

namespace acl_test::offline {
namespace {

class SeveralOutputs : public AclTest {};

TEST_F(SeveralOutputs, EachGetsItsValuesAndItsShape) {
  Op op("ArgMaxWithValue");
  op.in({2, 3}, {1, 5, 3, 4, 2, 9}).set("dimension", -1).out({-1}, 8, ACL_INT32).out({-1}, 8);
  EXPECT_EQ(op.result(), (Floats{5, 9}));
  EXPECT_EQ(op.memory[1].download<int32_t>(), (std::vector{1, 2}));
  EXPECT_EQ(op.output_shape(), Sizes{2});
  EXPECT_EQ(aclGetTensorDescDim(op.outputs.descs[1], 0), 2);

  Op least("ArgMinWithValue");
  least.in({3}, {4, 2, 9}).set("dimension", 0).out({1}, 8, ACL_INT64).out({1}, 4);
  EXPECT_EQ(least.result(), Floats{2});
  EXPECT_EQ(least.memory[1].download<int64_t>(), Sizes{1});
}

TEST_F(SeveralOutputs, AreCountedCheckedAndKeptApart) {
  Op op("ArgMaxWithValue");
  op.in({2, 1}, {1, 5}).set("dimension", 1).out({2}, 8, ACL_INT32);
  EXPECT_FAILS(op.run(), ACL_ERROR_OP_OUTPUT_NOT_MATCH, "1 outputs; expected 2");
  op.add(op.outputs, ACL_FLOAT, {2}, ACL_FORMAT_ND, op.memory.back().data(), 8);
  EXPECT_FAILS(op.run(), ACL_ERROR_INVALID_PARAM, "outputs[1] overlaps outputs[0]");
  Op wide("ArgMaxWithValue");
  wide.in({2, 1}, {1, 5}).set("dimension", 1).out({2}, 8, ACL_INT32).out({3}, 12);
  EXPECT_FAILS(wide.run(), ACL_ERROR_OP_OUTPUT_NOT_MATCH, "output 1 is");
}

TEST_F(SeveralOutputs, AGruStepsAndRefusesOtherSettings) {
  // Both gates are 1/2, so each step goes half way to tanh(x).
  Op op("DynamicGRUV2");
  op.in({2, 1, 1}, {1, 2}).in({1, 3}, {0, 0, 1}).in({1, 3}, {0, 0, 0});
  op.in({3}, {0, 0, 0}).in({3}, {0, 0, 0}).in({}, {0}).in({1, 1}, {1});
  const size_t y = op.memory.size();
  for (int i = 0; i < 6; ++i) {
    op.out({2, 1, 1}, 8);
  }
  EXPECT_FAILS(op.run(), ACL_ERROR_OP_ATTR_NOT_MATCH, "gate_order is not set; expected rzh");
  MUST(aclopSetAttrString(op.attr, "gate_order", "rzh"));
  EXPECT_EQ(op.result(), (Floats{0, 0}));
  const float first = (1 + std::tanh(1.F)) / 2;
  EXPECT_NEAR(op.memory[y].download<float>()[1], (first + std::tanh(2.F)) / 2, 1e-6);
  EXPECT_FAILS(op.set("reset_after", 0).run(), ACL_ERROR_OP_ATTR_NOT_MATCH, "reset_after is 0");
}

}  // namespace
}  // namespace acl_test::offline
