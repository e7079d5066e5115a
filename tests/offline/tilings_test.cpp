// Operands of aclop in an Ascend's private formats.
#include <numeric>

#include "tests/offline/single_op_support.h"

namespace acl_test::offline {
namespace {

class Tilings : public AclTest {};

Op& stored_as(Op& op, const Op::Side& side, aclFormat format, const Sizes& shape) {
  MUST(aclSetTensorFormat(side.descs.back(), format));
  MUST(aclSetTensorShape(side.descs.back(), static_cast<int>(shape.size()), shape.data()));
  return op;
}

int64_t count_of(const Sizes& shape) {
  return std::accumulate(shape.begin(), shape.end(), int64_t{1}, std::multiplies());
}

TEST_F(Tilings, IdentityMovesEachElementToItsPlaceAndBack) {
  struct Case {
    aclFormat format;
    Sizes origin;
    Sizes stored;
    int64_t (*place)(int64_t n, int64_t c, int64_t d, int64_t p);  // Of [3, 20, depth, 6 pixels].
  };
  using I = int64_t;
  const Case cases[] = {
      {ACL_FORMAT_FRACTAL_NZ,
       {3, 20, 6},
       {3, 1, 2, 16, 16},
       [](I n, I c, I, I p) { return (n * 32 + c) * 16 + p; }},
      {ACL_FORMAT_FRACTAL_NZ,
       {3, 120},
       {8, 1, 16, 16},
       [](I n, I c, I, I p) { return (c * 6 + p) / 16 * 256 + n * 16 + (c * 6 + p) % 16; }},
      {ACL_FORMAT_NC1HWC0,
       {3, 20, 2, 3},
       {3, 2, 2, 3, 16},
       [](I n, I c, I, I p) { return ((n * 2 + c / 16) * 6 + p) * 16 + c % 16; }},
      {ACL_FORMAT_FRACTAL_Z,
       {3, 20, 2, 3},
       {12, 1, 16, 16},
       [](I n, I c, I, I p) { return ((c / 16 * 6 + p) * 16 + n) * 16 + c % 16; }},
      {ACL_FORMAT_NDC1HWC0,
       {3, 20, 2, 2, 3},
       {3, 2, 2, 2, 3, 16},
       [](I n, I c, I d, I p) { return (((n * 2 + d) * 2 + c / 16) * 6 + p) * 16 + c % 16; }},
      {ACL_FRACTAL_Z_3D,
       {3, 20, 2, 2, 3},
       {24, 1, 16, 16},
       [](I n, I c, I d, I p) { return (((d * 2 + c / 16) * 6 + p) * 16 + n) * 16 + c % 16; }},
  };
  for (const auto& [format, origin, stored, place] : cases) {
    Floats rows(count_of(origin));
    std::iota(rows.begin(), rows.end(), 1.0F);
    const I depth = std::ssize(rows) / 360;
    Floats tiles(count_of(stored));
    for (I i = 0; i < std::ssize(rows); ++i) {
      tiles[place(i / (120 * depth), i / (6 * depth) % 20, i / 6 % depth, i % 6)] = rows[i];
    }
    Op there("Identity");
    there.in(origin, rows).out(origin, 4 * tiles.size());
    MUST(aclopSetAttrString(there.attr, "_exclude_engines", "AiCore"));
    EXPECT_EQ(stored_as(there, there.outputs, format, stored).result(), tiles) << format;
    EXPECT_EQ(there.output_shape(), stored);
    Op back("Identity");
    stored_as(back.in(origin, tiles), back.inputs, format, stored);
    EXPECT_EQ(back.out(origin, 4 * rows.size()).result(), rows) << format;
  }
}

TEST_F(Tilings, AnOperatorComputesOnTheOriginAndNotOnThePadding) {
  Floats tiles(256, 100);
  std::iota(tiles.begin(), tiles.begin() + 3, 1.0F);
  Op op("ReduceSum");
  stored_as(op.in({1, 3}, tiles), op.inputs, ACL_FORMAT_FRACTAL_NZ, {1, 1, 16, 16});
  EXPECT_EQ(op.constant({1}).out({1}, 4).result(), Floats{6});
}

TEST_F(Tilings, TilesMustFitTheOriginAndTheBuffer) {
  Op op("Identity");
  op.in({17, 2}, Floats(34)).out({17, 2}, 1024);
  EXPECT_FAILS(stored_as(op, op.outputs, ACL_FORMAT_FRACTAL_NZ, {1, 1, 16, 16}).run(),
               ACL_ERROR_FORMAT_NOT_MATCH, "expected the tiles of its origin, [17, 2]");
  EXPECT_FAILS(stored_as(op, op.outputs, ACL_FORMAT_FRACTAL_NZ, {1, 2, 16, 16}).run(),
               ACL_ERROR_INVALID_PARAM, "expected at least 2048");
}

}  // namespace
}  // namespace acl_test::offline
