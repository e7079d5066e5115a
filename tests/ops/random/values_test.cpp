// Each value against the formulas of docs/reference/random-numbers.md.
#include <algorithm>
#include <cmath>

#include "tests/ops/random/fixture.h"

namespace acl_test::random {
namespace {

struct KnownAnswer {
  Block counter;
  uint64_t key;
  Block block;
};

// Random123's known-answer vectors for Philox4x32-10.
constexpr KnownAnswer kKnownAnswers[] = {
    {{0, 0, 0, 0}, 0, {0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8}},
    {{0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff},
     0xffffffffffffffff,
     {0x408f276d, 0x41c83b0e, 0xa20bc7c6, 0x6d5451fd}},
    {{0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344},
     0x299f31d0a4093822,
     {0xd16cfe09, 0x94fdcceb, 0x5001e420, 0x24126ea1}},
};

constexpr Block kLowestAndHighest = {0, 0, UINT32_MAX, UINT32_MAX};

class RandomValuesTest : public RandomTest {
 protected:
  // Starts at the counter whose first block is `block`, and checks every value.
  Numbers draw_from(const Block& block, const Request& request) const {
    const Counter start = counter_that_gives(block, request.seed);
    set_counter(start);
    Numbers values = draw(request);
    EXPECT_TRUE(follows_stream(values, request, start));
    return values;
  }
};

TEST(RandomReference, GivesTheKnownAnswers) {
  for (const auto& [counter, key, block] : kKnownAnswers) {
    EXPECT_EQ(philox(to_counter(counter), key), block);
    EXPECT_EQ(counter_that_gives(block, key), to_counter(counter));
  }
}

TEST_F(RandomValuesTest, TheKnownAnswersShowThroughTheApi) {
  for (const auto& [counter, key, block] : kKnownAnswers) {
    set_counter(to_counter(counter));
    EXPECT_EQ(draw({kUniform, ACL_FLOAT, 0, 0x1p24, 4, key}),
              Numbers({Number(block[0] >> 8), Number(block[1] >> 8), Number(block[2] >> 8),
                       Number(block[3] >> 8)}));
    // A span of 2^63 keeps the top 63 bits of the block.
    set_counter(to_counter(counter));
    EXPECT_EQ(draw({kUniform, ACL_UINT64, 0, 0x1p63, 1, key}),
              Numbers{Number(uint64_t{block[3]} << 31 | block[2] >> 1)});
  }
}

TEST_P(RandomKindTest, EveryCountFollowsTheStreamAndAdvancesTheCounter) {
  Counter start = 0;
  for (uint64_t count : {0, 1, 2, 3, 4, 5, 7, 8, 9, 31, 32, 33, 512, 1024, 1025, 2049, 8193}) {
    const Request request = GetParam().with_count(count);
    EXPECT_TRUE(follows_stream(draw(request), request, start));
    start += request.blocks();
    ASSERT_EQ(counter(), start) << request;
  }
}

TEST_P(RandomKindTest, ResultsNeedOnlyTheirElementsAlignment) {
  const Request& request = GetParam();
  for (size_t offset = 0; offset < 16; offset += request.element_bytes()) {
    const DeviceBuffer buffer(offset + request.result_bytes());
    uint8_t* result = buffer.data<uint8_t>() + offset;
    set_counter(0);
    run(task(request, result));
    EXPECT_TRUE(follows_stream(read_results(request, result), request, 0)) << offset;
    const auto bytes = buffer.download<uint8_t>();
    EXPECT_EQ(std::count(bytes.data(), bytes.data() + offset, kSentinel), offset);
  }
}

TEST_F(RandomValuesTest, ThreadsThatWriteManyPacketsFollowTheStream) {
  const Request request = {kUniform, ACL_UINT64, 0, 1e15L, 600001};
  EXPECT_TRUE(follows_stream(draw(request), request, 0));
  EXPECT_EQ(counter(), request.count);
}

TEST_F(RandomValuesTest, UniformRealsStayInRangeAtTheExtremes) {
  for (aclDataType id : kRealTypes) {
    const Type& type = type_of(id);
    const Number tiny = type.spacing(0);
    const std::pair<Number, Number> ranges[] = {{0, 1},
                                                {1, 2},
                                                {-2, -1},
                                                {-1, 0},
                                                {1, 1 + type.spacing(1)},
                                                {-3 * tiny, 2 * tiny},
                                                {-tiny, 0},
                                                {tiny, type.highest},
                                                {type.lowest, type.highest},
                                                {type.lowest, type.highest / 4}};
    for (const auto& [min, max] : ranges) {
      const Request request = {kUniform, id, min, max};
      const Numbers values = draw_from(kLowestAndHighest, request);
      EXPECT_EQ(values[0], min) << request;
      EXPECT_EQ(*std::min_element(values.begin(), values.end()), min) << request;
      EXPECT_LT(*std::max_element(values.begin(), values.end()), max) << request;
    }
  }
}

TEST_F(RandomValuesTest, IntegersReachBothEndsOfTheWidestRange) {
  for (aclDataType id : kIntegerTypes) {
    const Type& type = type_of(id);
    const Request request = {kUniform, id, type.lowest, type.highest};
    EXPECT_EQ(draw_from({0, 0, 0, 0}, request)[0], type.lowest);
    EXPECT_EQ(draw_from({UINT32_MAX, UINT32_MAX, UINT32_MAX, UINT32_MAX}, request)[0],
              type.highest - 1);
  }
}

TEST_F(RandomValuesTest, TheLowWordsOfAnIntegerCount) {
  // These are the fractions on either side of one third.
  constexpr uint32_t kThird = 0x55555555;
  EXPECT_EQ(draw_from({kThird, kThird, kThird + 1, kThird}, {kUniform, ACL_INT32, 0, 3, 2}),
            Numbers({0, 1}));
  const Request wide = {kUniform, ACL_INT64, 0, 3, 1};
  EXPECT_EQ(draw_from({kThird, kThird, kThird, kThird}, wide), Numbers{0});
  EXPECT_EQ(draw_from({kThird + 1, kThird, kThird, kThird}, wide), Numbers{1});
}

TEST_F(RandomValuesTest, AnEmptyRangeOrNoSpreadGivesOneValue) {
  for (Request request : every_kind()) {
    if (request.function != kMask) {
      request.second = request.function == kUniform ? request.first : 0;
      EXPECT_EQ(draw(request), Numbers(request.count, request.first)) << request;
    }
  }
}

TEST_F(RandomValuesTest, AMaskComparesTheWholeWord) {
  const Block block = {0, 0x3fffffff, 0x40000000, UINT32_MAX};
  for (aclDataType type : kRealTypes) {
    EXPECT_EQ(draw_from(block, {kMask, type, 0, 0, 4}), Numbers({1, 1, 1, 1}));
    EXPECT_EQ(draw_from(block, {kMask, type, type_of(type).spacing(0), 0, 4}),
              Numbers({0, 1, 1, 1}));
    EXPECT_EQ(draw_from(block, {kMask, type, 0.25, 0, 4}), Numbers({0, 0, 1, 1}));
    EXPECT_EQ(draw_from(block, {kMask, type, 1, 0, 4}), Numbers({0, 0, 0, 0}));
  }
}

TEST_F(RandomValuesTest, NormalsHoldTheirToleranceAtEveryRadius) {
  const Request request = {kNormal, ACL_FLOAT, 0, 1, 4};
  EXPECT_NEAR(static_cast<double>(draw_from(kLowestAndHighest, request)[0]), 6.7637, 1e-4);
  for (int bit = 0; bit < 32; ++bit) {
    const uint32_t word = uint32_t{1} << bit;
    draw_from({word, word, ~word, ~word}, request);
    draw_from({word, 0x80000000, ~(word - word / 8), 0x7fffffff}, request);
  }
}

TEST_F(RandomValuesTest, RoundingNeverTakesATruncatedNormalPastTwoDeviations) {
  for (aclDataType id : kRealTypes) {
    const Type& type = type_of(id);
    const Number step = type.spacing(1);
    const std::pair<Number, Number> moments[] = {{0, 1},
                                                 {1.5, step * 3 / 8},
                                                 {1.5, step * 7 / 8},
                                                 {-100, type.floor(0.3L)},
                                                 {type.highest / 2, type.highest},
                                                 {type.lowest, type.highest}};
    for (const auto& [mean, stddev] : moments) {
      const Request request = {kTruncated, id, mean, stddev};
      for (Number value : draw_from(kLowestAndHighest, request)) {
        EXPECT_LE(std::fabs(value - mean), 2 * stddev) << request;
      }
    }
    // The upper bound is below 2 by less than a double can show.
    const Request request = {kTruncated, id, -std::max(type.spacing(0), 0x1p-60L), 1};
    EXPECT_LT(draw_from(kLowestAndHighest, request)[3], 2) << request;
  }
}

}  // namespace
}  // namespace acl_test::random
