#include <cmath>
#include <random>
#include <utility>

#include "tests/ascendc/operands.h"

namespace acl_test {
namespace {

class CastCall : public CallTest {
 protected:
  static constexpr int kCount = 1024;

  // Numbers of every size, each with the ties and near ties of the target, and the limits.
  void prepare(aclDataType to, aclDataType from) {
    const Number largest = round_to_type(1e60, to, Rounding::kToZero);
    const Number last_tie = largest + spacing_at(largest, to) / 2;
    std::vector<Number> values = {0,        INFINITY, NAN,         0.5,   largest,
                                  last_tie, 1e-8L,    2 * largest, 1e30L, spacing_at(0, to) / 2};
    std::mt19937 random(1);
    while (values.size() < kCount / 2) {
      const Number value = std::ldexp(random(), static_cast<int>(random() % 92) - 60);
      const Number spacing = to == from ? 1 : spacing_at(value, to);
      const Number tie = round_to_multiple(value, spacing, Rounding::kDown) + spacing / 2;
      const Number step = spacing_at(tie, from);
      values.insert(values.end(), {value, tie, tie + step, tie - step});
    }
    for (int i = 0; i < kCount; ++i) {
      set(kA, from, i, i % 2 == 0 ? values[i / 2] : -values[i / 2]);
    }
  }

  void check(aclDataType to, aclDataType from) {
    prepare(to, from);
    for (int mode = 0; mode <= static_cast<int>(Rounding::kOdd); ++mode) {
      run_cast(to, from, {.count = kCount, .mode = mode});
      for (int i = 0; i < kCount; ++i) {
        const Number value = get(kA, from, i);
        const auto rounding = static_cast<Rounding>(mode);
        const Number expected = to == from && rounding != Rounding::kNone
                                    ? round_to_multiple(value, 1, rounding)
                                    : round_to_type(value, to, rounding);
        ASSERT_TRUE(same_number(get(kOut, to, i), expected))
            << std::hexfloat << value << " of type " << from << " gave " << get(kOut, to, i)
            << " of type " << to << " in mode " << mode << "; expected " << expected;
      }
    }
  }
};

TEST_F(CastCall, RoundsOnceInEachMode) {
  const std::pair<aclDataType, aclDataType> pairs[] = {
      {ACL_FLOAT, ACL_FLOAT16}, {ACL_FLOAT, ACL_BF16},   {ACL_FLOAT, ACL_INT32},
      {ACL_FLOAT, ACL_INT64},   {ACL_FLOAT16, ACL_BF16}, {ACL_FLOAT16, ACL_INT8},
      {ACL_FLOAT16, ACL_UINT8}, {ACL_BF16, ACL_INT32},   {ACL_INT16, ACL_INT32}};
  for (const auto& [first, second] : pairs) {
    check(first, second);
    check(second, first);
  }
  check(ACL_FLOAT16, ACL_INT32);
  check(ACL_UINT8, ACL_INT64);
  check(ACL_FLOAT, ACL_FLOAT);
}

TEST_F(CastCall, NarrowsInPlace) {
  fill(kA, ACL_FLOAT, -100, 100);
  run_cast(ACL_FLOAT16, ACL_FLOAT, {.count = 2048, .extra = {1}});
  for (int i = 0; i < 2048; ++i) {
    ASSERT_EQ(get(kA, ACL_FLOAT16, i), round_to_type(before(kA, ACL_FLOAT, i), ACL_FLOAT16));
  }
}

}  // namespace
}  // namespace acl_test
