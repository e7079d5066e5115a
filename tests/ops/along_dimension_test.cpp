// Reductions, scans, sorts and indexing along the middle of [outer, length, inner].

#include <algorithm>
#include <cmath>
#include <numeric>

#include "tests/ops/call.h"
#include "tests/ops/inputs.h"
#include "tests/ops/lines.h"
#include "tests/ops/row_cases.h"

namespace acl_test::operators {
namespace {

using AlongADimension = OperatorTest;

TEST_F(AlongADimension, SumsAreExact) {
  for (const Shape& shape : shapes_to_reduce()) {
    for (const aclDataType type : {ACL_FLOAT, ACL_BF16, ACL_DOUBLE, ACL_INT32}) {
      EXPECT_TRUE(passes(sum_case(type, shape)));
    }
    EXPECT_TRUE(passes(sum_case(ACL_FLOAT16, shape), Layout::kPitched));
    EXPECT_TRUE(passes(sum_case(ACL_INT64, shape), Layout::kTransposed));
    EXPECT_TRUE(passes(sum_case(ACL_FLOAT, shape), Layout::kReversed));
  }
}

TEST_F(AlongADimension, SumsOverDimensionsThatAreApart) {
  const Operand x = random_input(ACL_FLOAT, {70, 5, 130});
  Values sums(5);
  for (size_t i = 0; i < x.values.size(); ++i) {
    sums[i / 130 % 5] += x.values[i];
  }
  const Operand out = output_of(ACL_FLOAT, {5}, sums);
  EXPECT_TRUE(passes({"aclnnReduceSum",
                      ACL_FLOAT,
                      {{"self", x}, {"dims", Shape{0, 2}}, {"dtype", ACL_FLOAT}, {"out", out}}}));
}

TEST_F(AlongADimension, MeansAndNormsAreFinishedOnce) {
  for (const Shape& shape : shapes_to_reduce()) {
    const Operand x = random_input(ACL_FLOAT16, shape);
    const Operand mean = reduced_output(ACL_FLOAT, x, [](const Values& line) {
      return std::accumulate(line.begin(), line.end(), 0.0) / static_cast<double>(line.size());
    });
    EXPECT_TRUE(passes({"aclnnMean",
                        x.type,
                        {{"self", x}, {"dims", Shape{1}}, {"dtype", ACL_FLOAT}, {"out", mean}},
                        {0.0}}));
    const Operand norm = reduced_output(x.type, x, [](const Values& line) {
      return std::sqrt(std::inner_product(line.begin(), line.end(), line.begin(), 0.0));
    });
    const Number two{ACL_FLOAT, 2};
    EXPECT_TRUE(passes({"aclnnNorm",
                        x.type,
                        {{"self", x}, {"p", two}, {"dims", Shape{1}}, {"out", norm}},
                        {0.0}}));
  }
}

TEST_F(AlongADimension, ArgMaxGivesTheFirstOfTiesOrOfNans) {
  for (const Shape& shape : shapes_to_reduce()) {
    for (const aclDataType type : {ACL_FLOAT, ACL_FLOAT16, ACL_INT64}) {
      const Operand x = tied_input(type, shape);
      const Operand out = reduced_output(ACL_INT32, x, [](const Values& line) {
        return std::max_element(line.begin(), line.end(), is_less_with_nan_last) - line.begin();
      });
      EXPECT_TRUE(passes({"aclnnArgMax", type, {{"self", x}, {"dim", 1}, {"out", out}}},
                         type == ACL_FLOAT16 ? Layout::kOffset : Layout::kDense));
    }
  }
}

TEST_F(AlongADimension, CumulativeSumsAreExact) {
  for (const Shape& shape : shapes_to_reduce()) {
    for (const aclDataType type : {ACL_FLOAT, ACL_BF16, ACL_INT32}) {
      const Operand x = random_input(type, shape);
      const Values sums = map_lines(x, shape[1], [](Values line) {
        std::partial_sum(line.begin(), line.end(), line.begin());
        return line;
      });
      Case call{"aclnnCumsum", type, {{"self", x}, {"dim", 1}, {"dtype", type}}};
      call.arguments["out"] = output_of(type, shape, sums);
      call.aliases = {{"out", "self"}};
      EXPECT_TRUE(passes(call, Layout::kDense, type == ACL_FLOAT));
    }
  }
}

TEST_F(AlongADimension, SortsAreStableWithNanLargest) {
  constexpr std::array kKeyTypes = {ACL_FLOAT, ACL_INT32, ACL_DOUBLE, ACL_BF16, ACL_INT64};
  size_t turn = 0;
  for (const int64_t length : {2, 33, 127, 128, 129, 700, 2047, 2048, 2049, 4097, 9000}) {
    for (const int64_t descending : {0, 1}) {
      const Shape shape = {length < 5000 ? 2 : 1, length, length == 33 ? 3 : 1};
      const Operand x = tied_input(kKeyTypes.at(turn++ % kKeyTypes.size()), shape);
      const Values order = map_lines(
          x, length, [&](const Values& line) { return stable_order(line, descending != 0); });
      const Operand out = output_of(ACL_INT64, shape, order);
      EXPECT_TRUE(passes({"aclnnArgsort",
                          x.type,
                          {{"self", x}, {"dim", 1}, {"descending", descending}, {"out", out}}}));
    }
  }
}

TEST_F(AlongADimension, IndexSelectMovesRowsOfEveryWidth) {
  for (const int64_t inner : {1, 3, 4, 24, 130}) {
    for (const Layout layout : {Layout::kDense, Layout::kOffset, Layout::kPitched}) {
      const Operand x = random_input(ACL_FLOAT16, {2, 50, inner});
      const Operand index = random_input(ACL_INT32, {33}, 0, 49);
      const Values rows = map_lines(x, 33, [&](const Values& line) {
        Values taken;
        for (const double place : index.values) {
          taken.push_back(line[static_cast<size_t>(place)]);
        }
        return taken;
      });
      const Operand out = output_of(x.type, {2, 33, inner}, rows);
      EXPECT_TRUE(passes(
          {"aclnnIndexSelect", x.type, {{"self", x}, {"dim", 1}, {"index", index}, {"out", out}}},
          layout));
    }
  }
}

TEST_F(AlongADimension, IndexCopyKeepsTheLastOfRepeatedIndices) {
  for (const int64_t inner : {1, 5, 16}) {
    Operand table = random_input(ACL_FLOAT, {1, 200, inner});
    const Operand index = random_input(ACL_INT64, {700}, 0, 150);
    const Operand source = random_input(ACL_FLOAT, {1, 700, inner});
    Values& expected = table.expected.emplace(table.values);
    for (int64_t i = 0; i < 700 * inner; ++i) {
      expected[static_cast<int64_t>(index.values[i / inner]) * inner + i % inner] =
          source.values[i];
    }
    EXPECT_TRUE(passes({"aclnnInplaceIndexCopy",
                        ACL_FLOAT,
                        {{"selfRef", table}, {"dim", 1}, {"index", index}, {"source", source}}}));
  }
}

}  // namespace
}  // namespace acl_test::operators
