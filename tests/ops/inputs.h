// Operands for the tests whose tensors are too large for cases.jsonl.
#pragma once

#include <gtest/gtest.h>

#include <array>
#include <random>

#include "tests/ops/case.h"
#include "tests/ops/elementwise/reference.h"

namespace acl_test::operators {

inline constexpr std::array kCommonFloats = {ACL_FLOAT, ACL_FLOAT16, ACL_BF16};

// Multiples of `step` from `least` to `most`. The default ones are exact in BF16, and their sums
// and the sums of their products are exact in FLOAT, whatever the order.
inline Operand random_input(aclDataType type, const Shape& shape, double least = -4,
                            double most = 4, double step = 0.125) {
  // Seeded by the test, so that a test that is run alone sees the same values.
  static std::mt19937 random;
  static const void* seeded_for = nullptr;
  if (const void* test = testing::UnitTest::GetInstance()->current_test_info();
      test != seeded_for) {
    seeded_for = test;
    random.seed();
  }
  step = type == ACL_INT4 || reference::type_of(type).kind < reference::Kind::kFloat ? 1 : step;
  const auto choices = static_cast<uint32_t>((most - least) / step) + 1;
  Operand input{type, shape, Values(count_of(shape))};
  for (double& value : input.values) {
    value = least + step * static_cast<double>(random() % choices);
  }
  return input;
}

inline Operand output_of(aclDataType type, const Shape& shape, Values expected) {
  return {type, shape, {}, std::move(expected)};
}

inline double rounded_to(aclDataType type, double value) {
  return static_cast<double>(reference::decode(type, reference::encode(type, {value}).data()).real);
}

// The element at `index`, where a dimension of size 1 is broadcast.
inline double element_at(const Operand& operand, std::initializer_list<int64_t> index) {
  int64_t place = 0;
  const int64_t* extent = operand.shape.data();
  for (const int64_t i : index) {
    place = place * *extent + (*extent > 1 ? i : 0);
    ++extent;
  }
  return operand.values[place];
}

}  // namespace acl_test::operators
