// What a step of training calls on its parameters, in lists and sizes that the cases do not reach.

#include <cmath>

#include "tests/ops/call.h"
#include "tests/ops/inputs.h"

namespace acl_test::operators {
namespace {

class Optimiser : public OperatorTest {
 protected:
  using List = std::vector<Operand>;

  // Some take several blocks, and each ends inside a vector.
  static List parameters(aclDataType type, int count) {
    List members;
    for (int i = 0; i < count; ++i) {
      members.push_back(random_input(type, {i % 125 == 1 ? 9001 : 3 + i % 5 * 8}));
    }
    return members;
  }

  template <typename Function>
  static Values mapped(const Operand& operand, Function function) {
    Values values;
    for (size_t i = 0; i < operand.values.size(); ++i) {
      values.push_back(function(operand.values[i], i));
    }
    return values;
  }

  void expect_launches(const Case& call, uint64_t launches) const {
    gpusim::reset_counters();
    EXPECT_TRUE(passes(call));
    EXPECT_EQ(gpusim::counters().kernel_launches, gpusim::active() ? launches : 0);
  }

  static void expect_refusal(const Case& call, const std::string& text) {
    EXPECT_TRUE(failed(Call(call).plan(), "phase one", ACLNN_ERR_PARAM_INVALID, {text}));
  }
};

TEST_F(Optimiser, SeveralListsOrAListOfScalarsAreOneLaunch) {
  const List x = parameters(ACL_FLOAT16, 6);
  const List y = parameters(ACL_FLOAT16, 6);
  List sums;
  List quotients;
  std::vector<Number> divisors;
  for (size_t m = 0; m < x.size(); ++m) {
    const double divisor = 1 << m;
    const auto sum = [&](double a, size_t i) { return a + 2 * y[m].values[i] * a; };
    const auto quotient = [&](double a, size_t /*i*/) { return a / divisor; };
    divisors.push_back({ACL_DOUBLE, divisor});
    sums.push_back(output_of(ACL_FLOAT16, x[m].shape, mapped(x[m], sum)));
    quotients.push_back(output_of(ACL_FLOAT16, x[m].shape, mapped(x[m], quotient)));
  }
  Case addcmul{"aclnnForeachAddcmulScalarV2",
               ACL_FLOAT16,
               {{"x1", x}, {"x2", y}, {"x3", x}, {"scalar", Number{ACL_FLOAT, 2}}, {"out", sums}}};
  Case divide{"aclnnForeachDivScalarList",
              ACL_FLOAT16,
              {{"x", x}, {"scalars", divisors}, {"out", quotients}}};
  expect_launches(addcmul, 1);
  expect_launches(divide, 1);
  std::get<List>(addcmul.arguments["x3"]).pop_back();
  expect_refusal(addcmul, "x3 has 5 tensors; expected 6");
  std::get<std::vector<Number>>(divide.arguments["scalars"]).pop_back();
  expect_refusal(divide, "scalars has 5 scalars; expected 6");
}

TEST_F(Optimiser, UnscalingTakesALaunchForEach250AndFindsTheLastElement) {
  for (const int count : {250, 252}) {
    for (const double last : {1.0, HUGE_VAL}) {
      List grads = parameters(count == 250 ? ACL_FLOAT : ACL_BF16, count);
      grads.back().values.back() = last;
      for (Operand& grad : grads) {
        grad.expected = mapped(grad, [](double value, size_t /*i*/) { return value / 4; });
      }
      const Operand found{ACL_FLOAT, {1}, {0}, Values{std::isinf(last) ? 1.0 : 0.0}};
      const Operand factor{ACL_FLOAT, {}, {0.25}};
      expect_launches({"aclnnForeachNonFiniteCheckAndUnscale",
                       ACL_FLOAT,
                       {{"grads", grads}, {"foundInf", found}, {"invScale", factor}}},
                      count == 250 ? 1 : 2);
    }
  }
}

TEST_F(Optimiser, NormsTakeTwoLaunchesForEach250) {
  for (const int count : {24, 253}) {
    const List x = parameters(ACL_FLOAT, count);
    List norms;
    for (const Operand& member : x) {
      double sum = 0;
      for (const double value : member.values) {
        sum += value * value;
      }
      norms.push_back(output_of(ACL_FLOAT, {}, {std::sqrt(sum)}));
    }
    expect_launches({"aclnnForeachNorm",
                     ACL_FLOAT,
                     {{"x", x}, {"p", Number{ACL_INT64, 2}}, {"out", norms}},
                     {0.0}},
                    count == 24 ? 2 : 4);
  }
}

// From moments of zero, the first step moves each element by the rate, against its gradient.
TEST_F(Optimiser, AdamWOfChannelsLastTensorsIsOneLaunch) {
  Operand grad = random_input(ACL_FLOAT, {5, 7, 11, 3}, -3.5, 3.5, 1);
  grad.strides = Shape{231, 1, 21, 7};
  const auto state = [&](double before, auto after) {
    Operand operand = grad;
    operand.values.assign(grad.values.size(), before);
    operand.expected = mapped(grad, [&](double g, size_t /*i*/) { return after(g); });
    return operand;
  };
  Case call{"aclnnApplyAdamWV2",
            ACL_FLOAT,
            {{"param", state(2, [](double g) { return g > 0 ? 1.5 : 2.5; })},
             {"expAvg", state(0, [](double g) { return g / 4; })},
             {"expAvgSq", state(0, [](double g) { return g * g / 1024; })},
             {"grad", grad},
             {"step", Operand{ACL_FLOAT, {}, {0}}},
             {"lr", 0.5},
             {"beta1", 0.75},
             {"beta2", 1 - 0x1p-10}},
            {0.0}};
  expect_launches(call, 1);
  call.arguments["beta2"] = 1.0;
  expect_refusal(call, "beta2 is 1; expected at least 0, and less than 1");
  call.arguments["amsgrad"] = 1;
  expect_refusal(call, "maxExpAvgSq is null");
}

}  // namespace
}  // namespace acl_test::operators
