// Each elementwise call against its definition, in long double.
#include <cmath>
#include <numbers>

#include "tests/ascendc/operands.h"

namespace acl_test {
namespace {

struct Element {
  Number a, b, old, scalar;
  int index;
};

struct Definition {
  VectorCall call;
  const char* name;
  Number (*value)(Element);
  // In last places of a float; 0 means correctly rounded. CUDA's maths functions promise up to 4.
  int error = 0;
};

#define DEFINED_AS(name, formula, ...)                                                        \
  Definition {                                                                                \
    VectorCall::k##name, #name, []([[maybe_unused]] Element x) -> Number { return formula; }, \
        __VA_ARGS__                                                                           \
  }

Number larger(Number a, Number b) { return std::isunordered(a, b) ? NAN : std::fmax(a, b); }
Number lesser(Number a, Number b) { return -larger(-a, -b); }
Number logistic(Number x) { return 1 / (1 + std::exp(-x)); }
int64_t whole(Number x) { return static_cast<int64_t>(x); }

// 1 + tanh(y) is 2 * logistic(2 * y), which does not cancel.
Number tanh_gelu(Number x) {
  return x * logistic(2 * std::sqrt(2 / std::numbers::pi_v<Number>) * (x + 0.044715L * x * x * x));
}

const Definition kOfAnyNumbers[] = {
    DEFINED_AS(Add, x.a + x.b),
    DEFINED_AS(Sub, x.a - x.b),
    DEFINED_AS(Mul, (x.a * x.b)),
    DEFINED_AS(Max, larger(x.a, x.b)),
    DEFINED_AS(Min, lesser(x.a, x.b)),
    DEFINED_AS(Adds, x.a + x.scalar),
    DEFINED_AS(Subs, x.a - x.scalar),
    DEFINED_AS(Muls, (x.a * x.scalar)),
    DEFINED_AS(Maxs, larger(x.a, x.scalar)),
    DEFINED_AS(Mins, lesser(x.a, x.scalar)),
    DEFINED_AS(Abs, std::fabs(x.a)),
    DEFINED_AS(AbsOfAll, std::fabs(x.a)),
    DEFINED_AS(AbsWithWorkBuffer, std::fabs(x.a)),
    DEFINED_AS(Relu, larger(x.a, 0)),
    DEFINED_AS(AddRelu, larger(x.a + x.b, 0)),
    DEFINED_AS(SubRelu, larger(x.a - x.b, 0)),
    DEFINED_AS(Duplicate, x.scalar),
    DEFINED_AS(CreateVecIndex, x.scalar + x.index),
    DEFINED_AS(ArithProgression, x.scalar + 3 * x.index),
};

const Definition kOfFloats[] = {
    DEFINED_AS(Div, x.a / x.b),
    DEFINED_AS(Divs, x.a / x.scalar),
    DEFINED_AS(MulAddDst, (x.a * x.b + x.old)),
    DEFINED_AS(FusedMulAdd, (x.a * x.old + x.b)),
    DEFINED_AS(Axpy, (x.a * x.scalar + x.old)),
    DEFINED_AS(LeakyRelu, x.a < 0 ? x.a * x.scalar : x.a),
    DEFINED_AS(Sign, x.a == 0 || std::isnan(x.a) ? x.a : std::copysign(1.0L, x.a)),
    DEFINED_AS(Reciprocal, 1 / x.a),
    DEFINED_AS(Sqrt, std::sqrt(x.a)),
    DEFINED_AS(Floor, std::floor(x.a)),
    DEFINED_AS(Ceil, std::ceil(x.a)),
    DEFINED_AS(Trunc, std::trunc(x.a)),
    DEFINED_AS(Round, std::nearbyint(x.a)),
    DEFINED_AS(Rsqrt, 1 / std::sqrt(x.a), 2),
    DEFINED_AS(Power, std::pow(x.a, x.b), 4),
    DEFINED_AS(PowerOfScalar, std::pow(x.a, x.scalar), 4),
    DEFINED_AS(Exp, std::exp(x.a), 4),
    DEFINED_AS(Ln, std::log(x.a), 4),
    DEFINED_AS(Log, std::log(x.a), 4),
    DEFINED_AS(Log2, std::log2(x.a), 4),
    DEFINED_AS(Log10, std::log10(x.a), 4),
    DEFINED_AS(Sin, std::sin(x.a), 4),
    DEFINED_AS(Cos, std::cos(x.a), 4),
    DEFINED_AS(Tan, std::tan(x.a), 4),
    DEFINED_AS(Tanh, std::tanh(x.a), 4),
    DEFINED_AS(Erf, std::erf(x.a), 4),
    DEFINED_AS(Sigmoid, logistic(x.a), 6),
    DEFINED_AS(Silu, (x.a * logistic(x.a)), 6),
    // An exponent of up to 12 multiplies the error of its own rounding.
    DEFINED_AS(SwiGLU, (x.a * x.b * logistic(x.scalar * x.b)), 24),
    DEFINED_AS(Gelu, tanh_gelu(x.a), 48),
};

const Definition kOfIntegers[] = {
    DEFINED_AS(And, (whole(x.a) & whole(x.b))),
    DEFINED_AS(Or, whole(x.a) | whole(x.b)),
    DEFINED_AS(Not, -1 - x.a),
    DEFINED_AS(ShiftLeft, std::ldexp(x.a, static_cast<int>(x.scalar))),
    DEFINED_AS(ShiftRight, std::floor(std::ldexp(x.a, -static_cast<int>(x.scalar)))),
};

Number wrapped(Number value, aclDataType type) {
  const Number modulus = std::ldexp(1.0L, 8 * static_cast<int>(aclDataTypeSize(type)));
  const Number least = type == ACL_UINT16 ? 0 : -modulus / 2;
  return value - std::floor((value - least) / modulus) * modulus;
}

class ElementwiseCalls : public CallTest {
 protected:
  static constexpr int kCount = 777;

  void prepare(aclDataType type) {
    const Number range = is_float_type(type) ? 4 : round_to_type(INFINITY, type);
    for (const Operand operand : {kA, kB, kOut}) {
      fill(operand, type, type == ACL_UINT16 ? 0 : -range, range);
    }
    const Number specials[] = {0, -0.0L, 0.5, 1.5, 2.5, -2.5, HUGE_VALL, -HUGE_VALL, NAN};
    int index = 0;
    for (const Number a : specials) {
      for (const Number b : specials) {
        set(kA, type, index, a);
        set(kB, type, index++, b);
      }
    }
    prepared_ = memory_;
  }

  void check(const Definition& definition, aclDataType type, float scalar = 3) {
    SCOPED_TRACE(testing::Message() << definition.name << ", type " << type);
    memory_ = prepared_;
    run(definition.call, type, {.count = kCount, .scalar = scalar});
    EXPECT_TRUE(unchanged(kA) && unchanged(kB) && unchanged(kOut, kCount * aclDataTypeSize(type)));
    for (int i = 0; i < kCount; ++i) {
      const Number exact =
          definition.value({get(kA, type, i), get(kB, type, i), before(kOut, type, i), scalar, i});
      const Number actual = get(kOut, type, i);
      if (!is_float_type(type)) {
        ASSERT_EQ(actual, wrapped(exact, type)) << "element " << i;
        continue;
      }
      const Number slack = definition.error * spacing_at(exact, ACL_FLOAT);
      const auto as_stored = [&](Number value) {
        return round_to_type(round_to_type(value, ACL_FLOAT), type);
      };
      ASSERT_TRUE(same_number(actual, as_stored(exact)) ||
                  (actual >= as_stored(exact - slack) && actual <= as_stored(exact + slack)))
          << "element " << i << " is " << actual << "; expected " << exact;
    }
  }

 private:
  std::vector<uint8_t> prepared_;
};

TEST_F(ElementwiseCalls, OfFloats) {
  for (const aclDataType type : {ACL_FLOAT, ACL_FLOAT16, ACL_BF16}) {
    prepare(type);
    for (const Definition& definition : kOfAnyNumbers) {
      check(definition, type, 1.25);
    }
    for (const Definition& definition : kOfFloats) {
      check(definition, type);
    }
  }
}

TEST_F(ElementwiseCalls, OfIntegersWrapAround) {
  for (const aclDataType type : {ACL_INT16, ACL_UINT16, ACL_INT32}) {
    prepare(type);
    for (const Definition& definition : kOfAnyNumbers) {
      if (definition.call != VectorCall::kAddRelu && definition.call != VectorCall::kSubRelu) {
        check(definition, type);
      }
    }
    for (const Definition& definition : kOfIntegers) {
      for (const float shift : {0.0F, 5.0F, 32.0F}) {
        check(definition, type, shift);
      }
    }
  }
}

TEST_F(ElementwiseCalls, ReadAheadOfWhatTheyWrite) {
  fill(kA, ACL_INT32, -1000, 1000);
  fill(kOut, ACL_INT32, -1000, 1000);
  run(VectorCall::kAddToShiftedSelf, ACL_INT32, {.count = 2000});
  for (int i = 0; i < 2000; ++i) {
    ASSERT_EQ(get(kOut, ACL_INT32, i), before(kOut, ACL_INT32, i + 32) + get(kA, ACL_INT32, i));
  }
}

TEST_F(ElementwiseCalls, OfNothingWriteNothing) {
  run(VectorCall::kDuplicate, ACL_FLOAT, {.count = 0});
  EXPECT_TRUE(unchanged(kOut));
}

}  // namespace
}  // namespace acl_test
