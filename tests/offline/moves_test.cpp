// The built-in types of aclop that only move elements.
#include <cmath>

#include "tests/offline/single_op_support.h"

namespace acl_test::offline {
namespace {

class Moves : public AclTest {};

const Floats kSix{1, 2, 3, 4, 5, 6};

void expect_gives(Op& op, const Sizes& shape, const Floats& values) {
  EXPECT_EQ(op.out(shape, 4 * values.size()).result(), values) << op.type;
}

TEST_F(Moves, FillRepeatAndReorder) {
  expect_gives(Op("Fill").constant({2, 1}).in({}, {7}), {2, 1}, {7, 7});
  expect_gives(Op("Fill").constant({1}).in({1}, {7}), {}, {7});
  expect_gives(Op("ZerosLike").in({2}, {NAN, 3}), {2}, {0, 0});
  expect_gives(Op("OnesLike").in({2}, {NAN, 3}), {2}, {1, 1});
  expect_gives(Op("BroadcastTo").in({2, 1}, {1, 2}).constant({1, 2, 2}), {1, 2, 2}, {1, 1, 2, 2});
  expect_gives(Op("Tile").in({2}, {1, 2}).constant({2}), {4}, {1, 2, 1, 2});
  expect_gives(Op("ReverseV2").in({2, 3}, kSix).constant({1}), {2, 3}, {3, 2, 1, 6, 5, 4});
  expect_gives(Op("Pad").in({1, 2}, {1, 2}).constant({1, 0, 0, 1}), {2, 3}, {0, 0, 0, 1, 2, 0});
  expect_gives(Op("PadV3").in({2}, {1, 2}).constant({1, 2}).in({}, {7}), {5}, {7, 1, 2, 7, 7});
  for (const int is_first : {0, 1}) {
    Op op("ConfusionTransposeD");
    op.in({2, 3}, kSix).list("perm", {1, 0}).list("shape", {3, 2}).set("transpose_first", is_first);
    expect_gives(op, is_first != 0 ? Sizes{3, 2} : Sizes{2, 3},
                 is_first != 0 ? Floats{1, 4, 2, 5, 3, 6} : Floats{1, 3, 5, 2, 4, 6});
  }
}

TEST_F(Moves, JoinAnyNumberOfInputs) {
  expect_gives(Op("ConcatD").in({1}, {1}).in({2}, {2, 3}).in({1}, {4}).set("N", 3), {4},
               {1, 2, 3, 4});
  expect_gives(Op("Pack").in({2}, {1, 2}).in({2}, {3, 4}).set("axis", 1), {2, 2}, {1, 3, 2, 4});
  EXPECT_FAILS(Op("Pack").in({1}, {1}).set("N", 2).out({1, 1}, 4).run(),
               ACL_ERROR_OP_ATTR_NOT_MATCH, "N is 2; expected 1");
}

TEST_F(Moves, FollowIndices) {
  const std::string indices = bytes_of(std::vector{2, 0});
  expect_gives(Op("GatherV2").in({2, 3}, kSix).in(ACL_INT32, {1, 2}, indices).constant({-1}),
               {2, 1, 2}, {3, 1, 6, 4});
  expect_gives(Op("OneHotD").in(ACL_INT32, {2}, indices).in({1}, {5}).in({1}, {1}).set("depth", 3),
               {2, 3}, {1, 1, 5, 5, 1, 1});
  Op op("ArgMaxGrad");
  op.in({2, 3}, kSix).in(ACL_INT32, {2}, indices).in({2}, {8, 9}).set("dimension", 1);
  expect_gives(op, {2, 3}, {1, 2, 8, 9, 5, 6});
}

TEST_F(Moves, AMaskDecidesTheSizeOfTheOutput) {
  Op op("MaskedSelect");
  op.in({2, 3}, kSix).in(ACL_BOOL, {2, 3}, std::string("\0\1\0\1\1\0", 6)).out({6}, 12);
  EXPECT_EQ(op.result(), (Floats{2, 4, 5}));
  EXPECT_EQ(op.output_shape(), Sizes{3});

  Op tiled("MaskedSelect");
  std::string mask(512, '\1');
  mask[32] = '\0';
  tiled.in({2, 3}, kSix).in(ACL_BOOL, {2, 3}, mask).out({6}, 20);
  MUST(aclSetTensorFormat(tiled.inputs.descs[1], ACL_FORMAT_FRACTAL_NZ));
  MUST(aclSetTensorShape(tiled.inputs.descs[1], 4, Sizes{1, 1, 16, 32}.data()));
  EXPECT_EQ(tiled.result(), (Floats{1, 2, 3, 5, 6}));
}

TEST_F(Moves, ViewsStayWithinTheirStorage) {
  expect_gives(
      Op("StridedSlice").in({2, 3}, kSix).constant({-1, 0}).constant({9, 3}).constant({1, 2}),
      {1, 2}, {4, 6});
  expect_gives(Op("AsStrided").in({6}, kSix).constant({2, 2}).constant({1, 3}).constant({1}),
               {2, 2}, {2, 5, 3, 6});
  for (const Sizes& strides : {Sizes{1, 4}, Sizes{-1, 1}, Sizes{1}}) {
    Op op("AsStrided");
    op.in({6}, kSix).constant({2, 2}).constant(strides).constant({1}).out({2, 2}, 16);
    EXPECT_FAILS(op.run(), ACL_ERROR_OP_INPUT_NOT_MATCH, "expected it within 6 elements");
  }
}

TEST_F(Moves, ViewCopyKeepsTheRest) {
  Op op("ViewCopy");
  op.in({2, 3}, kSix).constant({2}).constant({3}).constant({1});
  op.in({3}, {7, 8, 9}).constant({2}).constant({2}).constant({0});
  expect_gives(op, {2, 3}, {1, 7, 3, 4, 9, 6});

  // As torch_npu gives it: the shape of the storage, and the address of the view.
  Op in_place("ViewCopy");
  const DeviceBuffer storage(kSix);
  void* second = static_cast<float*>(storage.data()) + 1;
  in_place.add(in_place.inputs, ACL_FLOAT, {2, 3}, ACL_FORMAT_ND, second, 20);
  in_place.constant({2}).constant({3}).constant({0});
  in_place.in({2}, {7, 9}).constant({2}).constant({1}).constant({0});
  MUST(in_place.add(in_place.outputs, ACL_FLOAT, {2, 3}, ACL_FORMAT_ND, second, 20).run());
  MUST(aclrtSynchronizeDevice());
  EXPECT_EQ(storage.download<float>(), (Floats{1, 7, 3, 4, 9, 6}));
}

}  // namespace
}  // namespace acl_test::offline
