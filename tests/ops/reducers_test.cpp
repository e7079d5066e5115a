// The reducers other than sums, and what is built on them, at sizes that reach each kernel.

#include <algorithm>
#include <cmath>
#include <complex>
#include <numeric>

#include "tests/ops/call.h"
#include "tests/ops/lines.h"

namespace acl_test::operators {
namespace {

using Reducers = OperatorTest;

// Where the first NaN is, or else the first of the extreme values.
size_t extreme_place(const Values& line, bool is_least) {
  const auto nan = std::find_if(line.begin(), line.end(), [](double x) { return std::isnan(x); });
  const auto extreme = is_least ? std::min_element(line.begin(), line.end())
                                : std::max_element(line.begin(), line.end());
  return (nan != line.end() ? nan : extreme) - line.begin();
}

Case along_middle(const char* name, const Operand& x, const Operand& out,
                  Tolerance tolerance = {}) {
  return {name,
          x.type,
          {{"self", x}, {"dim", 1}, {"dims", Shape{1}}, {"dtype", out.type}, {"out", out}},
          tolerance};
}

TEST_F(Reducers, FindExtremesAndWhereTheyAre) {
  constexpr std::array kTypes = {ACL_FLOAT, ACL_INT32, ACL_BF16, ACL_DOUBLE, ACL_FLOAT16};
  size_t turn = 0;
  for (const Shape& shape : shapes_to_reduce()) {
    for (const bool is_least : {false, true}) {
      Operand x = tied_input(kTypes.at(turn++ % kTypes.size()), shape);
      // The one line of this shape would always give NaN.
      if (shape[0] * shape[2] == 1) {
        x = random_input(x.type, shape, -100, 100, 1);
        x.values[x.values.size() - 2] = is_least ? -101 : 101;
      }
      const Operand values = reduced_output(
          x.type, x, [&](const Values& line) { return line[extreme_place(line, is_least)]; });
      EXPECT_TRUE(passes(along_middle(is_least ? "aclnnAmin" : "aclnnAmax", x, values),
                         turn % 3 == 0 ? Layout::kOffset : Layout::kDense));
      Case call = along_middle(is_least ? "aclnnMinDim" : "aclnnMaxDim", x, values);
      call.arguments["indices"] = reduced_output(
          ACL_INT64, x, [&](const Values& line) { return extreme_place(line, is_least); });
      EXPECT_TRUE(passes(call));
    }
  }
}

TEST_F(Reducers, NoticeOneByteAmongMany) {
  std::vector<Shape> shapes = shapes_to_reduce();
  shapes.insert(shapes.end(), {{70, 16, 1}, {9, 64, 1}, {4, 4096, 1}});
  for (const Shape& shape : shapes) {
    for (const bool is_all : {false, true}) {
      Operand x{ACL_UINT8, shape, Values(count_of(shape), is_all ? 128 : 0)};
      x.values[x.values.size() / 2] = x.values.back() = is_all ? 0 : 2;
      const Operand out = reduced_output(ACL_BOOL, x, [&](const Values& line) {
        const auto zeros = std::count(line.begin(), line.end(), 0);
        return is_all ? zeros == 0 : zeros < std::ssize(line);
      });
      EXPECT_TRUE(passes(along_middle(is_all ? "aclnnAll" : "aclnnAny", x, out),
                         is_all ? Layout::kOffset : Layout::kDense));
      EXPECT_TRUE(passes(along_middle(is_all ? "aclnnAll" : "aclnnAny", x, out), Layout::kPitched));
    }
  }
}

TEST_F(Reducers, GiveVariancesAndLogSumsAndSumsWithoutNans) {
  size_t turn = 0;
  for (const Shape& shape : shapes_to_reduce()) {
    const aclDataType type = std::array{ACL_FLOAT, ACL_DOUBLE, ACL_FLOAT16}.at(turn++ % 3);
    Operand x = random_input(type, shape);
    Case deviation = along_middle(
        "aclnnStd", x,
        reduced_output(type, x, [](const Values& v) { return std::sqrt(variance_of_line(v, 1)); }),
        {4.0});
    deviation.arguments["correction"] = 1;
    EXPECT_TRUE(passes(deviation));
    const Operand logs = reduced_output(type, x, [](const Values& line) {
      const auto add = [](long double sum, double value) { return sum + std::exp(value); };
      return static_cast<double>(std::log(std::accumulate(line.begin(), line.end(), 0.0L, add)));
    });
    EXPECT_TRUE(passes(along_middle("aclnnLogSumExp", x, logs, {4.0})));
    std::replace(x.values.begin(), x.values.end(), 1.0, double{NAN});
    const Operand sums = reduced_output(type, x, [](const Values& line) {
      const auto add = [](double sum, double value) {
        return std::isnan(value) ? sum : sum + value;
      };
      return std::accumulate(line.begin(), line.end(), 0.0, add);
    });
    EXPECT_TRUE(passes(along_middle("aclnnReduceNansum", x, sums)));
  }
}

// The error may be some epsilons of the mean. That of E[x^2] - E[x]^2 is some of its square.
TEST_F(Reducers, KeepTheVarianceOfValuesFarFromZero) {
  for (const Shape& shape : {Shape{3, 100, 1}, {1, 40000, 1}, {1, 4000, 3}}) {
    const Operand x = random_input(ACL_FLOAT, shape, 4092, 4100);
    const Operand out =
        reduced_output(ACL_FLOAT, x, [](const Values& line) { return variance_of_line(line, 0); });
    EXPECT_TRUE(passes(along_middle("aclnnVarCorrection", x, out, {4096.0})));
    const Operand constant{ACL_FLOAT, shape, Values(x.values.size(), 1e30)};
    const Operand zeros = output_of(ACL_FLOAT, out.shape, Values(count_of(out.shape)));
    EXPECT_TRUE(passes(along_middle("aclnnVarCorrection", constant, zeros)));
  }
}

// Signs, and a few factors of 2.
TEST_F(Reducers, MultiplyExactly) {
  size_t turn = 0;
  for (const Shape& shape : shapes_to_reduce()) {
    const aclDataType type = std::array{ACL_FLOAT, ACL_INT64, ACL_BF16}.at(turn++ % 3);
    Operand x = random_input(type, shape, 0, 1, 1);
    for (size_t i = 0; i < x.values.size(); ++i) {
      x.values[i] = (2 * x.values[i] - 1) * (i % 1999 == 7 ? 2 : 1);
    }
    const auto running = [](Values line) {
      std::partial_sum(line.begin(), line.end(), line.begin(), std::multiplies());
      return line;
    };
    const Operand products =
        reduced_output(type, x, [&](const Values& line) { return running(line).back(); });
    EXPECT_TRUE(passes(along_middle("aclnnProdDim", x, products)));
    Case scan =
        along_middle("aclnnCumprod", x, output_of(type, shape, map_lines(x, shape[1], running)));
    scan.arguments["dim"] = Number{ACL_INT32, 1};
    EXPECT_TRUE(passes(scan));
  }
}

TEST_F(Reducers, MultiplyLongComplexRows) {
  constexpr int64_t kLength = 9001;
  constexpr std::array<std::complex<double>, 4> kTurns = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  Values factors;
  Values running;
  std::complex<double> product = 1;
  for (const double choice : random_input(ACL_INT32, {kLength}, 0, 3).values) {
    const std::complex<double> factor = kTurns.at(static_cast<size_t>(choice));
    product *= factor;
    factors.insert(factors.end(), {factor.real(), factor.imag()});
    running.insert(running.end(), {product.real(), product.imag()});
  }
  for (const aclDataType type : {ACL_COMPLEX64, ACL_COMPLEX128}) {
    const Operand x{type, {1, kLength}, factors};
    EXPECT_TRUE(passes(
        along_middle("aclnnProdDim", x, output_of(type, {1}, {product.real(), product.imag()}))));
    Case scan = along_middle("aclnnCumprod", x, output_of(type, x.shape, running));
    scan.arguments["dim"] = Number{ACL_INT64, -1};
    EXPECT_TRUE(passes(scan));
  }
}

TEST_F(Reducers, CumprodNamesABadDimension) {
  Case call = cases_of("aclnnCumprod").front();
  call.arguments["dim"] = Number{ACL_INT8, -3};
  EXPECT_FAILS(Call(call).plan(), ACLNN_ERR_PARAM_INVALID, "dim is -3", "expected -2 to 1");
  call.arguments["dim"] = Number{ACL_FLOAT, 1};
  EXPECT_FAILS(Call(call).plan(), ACLNN_ERR_PARAM_INVALID, "dim is ACL_FLOAT", "expected");
}

Case topk_case(const Operand& x, int64_t k, bool largest) {
  const Shape shape = {x.shape[0], k, x.shape[2]};
  const auto order = [&](const Values& line) { return stable_order(line, largest); };
  const auto sorted = [&](const Values& line) {
    Values values = order(line);
    for (double& value : values) {
      value = line[static_cast<size_t>(value)];
    }
    return values;
  };
  return {"aclnnTopk",
          x.type,
          {{"self", x},
           {"k", k},
           {"dim", 1},
           {"largest", largest},
           {"values", output_of(x.type, shape, map_lines(x, k, sorted))},
           {"indices", output_of(ACL_INT64, shape, map_lines(x, k, order))}}};
}

// One run, one round of selection, several, a last run that is shorter than k, and merges.
TEST_F(Reducers, TopkKeepsTheFirstOfAStableSort) {
  constexpr std::array kTypes = {ACL_FLOAT, ACL_INT64, ACL_FLOAT16};
  size_t turn = 0;
  for (const auto& [length, k] : {std::pair<int64_t, int64_t>{100, 7},
                                  {2048, 300},
                                  {5000, 40},
                                  {4100, 256},
                                  {9000, 1024},
                                  {4500, 1025},
                                  {9000, 1},
                                  {2049, 1}}) {
    const Operand x = tied_input(kTypes.at(turn % kTypes.size()), {2, length, 1});
    EXPECT_TRUE(passes(topk_case(x, k, turn++ % 2 == 0)));
  }
}

TEST_F(Reducers, TopkOfAVocabularyDoesNotSortIt) {
  constexpr int64_t kVocabulary = 150'000;
  Call call({"aclnnTopk",
             ACL_FLOAT,
             {{"self", Operand{ACL_FLOAT, {kVocabulary}}},
              {"k", 256},
              {"values", Operand{ACL_FLOAT, {256}}},
              {"indices", Operand{ACL_INT64, {256}}}}});
  ASSERT_OK(call.plan());
  EXPECT_LT(call.workspace_bytes(), kVocabulary * sizeof(float));
}

}  // namespace
}  // namespace acl_test::operators
