// Attention over several tiles of queries and keys.

#include <algorithm>

#include "tests/ops/attention_reference.h"
#include "tests/ops/call.h"

namespace acl_test::operators {
namespace {

class Attention : public OperatorTest {
 protected:
  void check(const AttentionShape& shape) const {
    EXPECT_TRUE(passes(AttentionReference(ACL_FLOAT16, shape).make_case()));
    EXPECT_TRUE(passes(AttentionReference(ACL_BF16, shape).make_case(),
                       shape.key_size % 16 == 0 ? Layout::kDense : Layout::kPitched));
  }
};

TEST_F(Attention, TakesEveryHeadSize) {
  for (const int64_t size : {8, 37, 40, 64, 72, 128, 200, 256, 520}) {
    check({.queries = 19, .keys = 70, .key_size = size});
  }
  check({.queries = 5, .keys = 33, .key_size = 192, .value_size = 128});
  check({.queries = 5, .keys = 33, .key_size = 24, .value_size = 136});
}

TEST_F(Attention, SharesKeysAmongHeads) {
  check({.batch = 2, .heads = 6, .key_heads = 2, .queries = 23, .keys = 65, .has_bias = true});
  check({.heads = 8, .key_heads = 2, .keys = 130, .key_size = 64, .has_mask = true});
}

TEST_F(Attention, MasksAcrossTiles) {
  check({.queries = 130, .keys = 200, .has_bias = true, .has_mask = true});
  check({.heads = 2, .queries = 70, .keys = 150, .key_size = 40, .is_causal = true});
  check({.queries = 140, .keys = 70, .is_causal = true});
}

// A GPU gives a block twice the rows once there is such a block for each multiprocessor.
TEST_F(Attention, TakesTallTilesWhenTheyFillTheDevice) {
  int64_t cores = 0;
  ASSERT_EQ(aclrtGetDeviceInfo(0, ACL_DEV_ATTR_VECTOR_CORE_NUM, &cores), ACL_SUCCESS);
  const int64_t batch = std::min<int64_t>(cores, 256) / 2 + 1;
  check({.batch = batch, .heads = 3, .queries = 45, .keys = 70, .key_size = 8, .is_causal = true});
  check({.batch = batch,
         .heads = 2,
         .queries = 65,
         .keys = 67,
         .key_size = 16,
         .value_size = 67,
         .has_bias = true,
         .has_mask = true});
}

TEST_F(Attention, SplitsManyKeysForFewQueries) {
  check({.heads = 2, .keys = 1100, .key_size = 64, .has_bias = true});
  check({.batch = 2, .heads = 2, .key_heads = 2, .queries = 3, .keys = 513, .has_mask = true});
  check({.queries = 20, .keys = 777, .key_size = 24, .value_size = 8, .is_causal = true});
}

TEST_F(Attention, StopsAtTheLengthOfEachSequence) {
  AttentionShape shape{.batch = 4, .heads = 2, .queries = 66, .keys = 520, .key_size = 8};
  shape.query_lengths = {66, 3, 3, 0};
  shape.key_lengths = {70, 520, 520, 9};
  check(shape);
  shape.is_causal = shape.has_bias = true;
  check(shape);
}

TEST_F(Attention, RefusesAMaskWhoseRowsCouldBeSequences) {
  Case call = AttentionReference(ACL_FLOAT16, {.batch = 2, .queries = 1, .keys = 3}).make_case();
  call.arguments["attenMask"] = Operand{ACL_BOOL, {2, 3}, Values(6)};
  EXPECT_FAILS(Call(call).plan(), 161002, "attenMask", "[2, 3]");
}

TEST_F(Attention, RefusesAWindowOnlyIfThereIsAMask) {
  Case call = AttentionReference(ACL_FLOAT16, {.queries = 3, .keys = 3}).make_case();
  call.arguments["nextTokens"] = 0;
  EXPECT_TRUE(passes(call));
  call.arguments["attenMask"] = Operand{ACL_BOOL, {3, 3}, Values(9)};
  EXPECT_FAILS(Call(call).plan(), 161002, "nextTokens is 0");
}

TEST_F(Attention, TakesEveryLayout) {
  const AttentionShape shape{
      .heads = 2, .queries = 9, .keys = 70, .has_bias = true, .has_mask = true};
  const Case call = AttentionReference(ACL_FLOAT16, shape).make_case();
  for (size_t layout = 0; layout < kLayoutNames.size(); ++layout) {
    EXPECT_TRUE(passes(call, static_cast<Layout>(layout)));
  }
}

}  // namespace
}  // namespace acl_test::operators
