#include <bit>
#include <cmath>
#include <limits>

#include "acl/acl.h"
#include "tests/support/checks.h"

namespace acl_test {
namespace {

constexpr aclFloat16 kSign = 0x8000;
constexpr aclFloat16 kInfinity = 0x7c00;

// The IEEE 754 value of a non-negative bit pattern. That of infinity gives 65536, the next step.
float value_of(int bits) {
  const int exponent = bits >> 10;
  const int fraction = bits & 0x3ff;
  return exponent == 0 ? std::ldexp(static_cast<float>(fraction), -24)
                       : std::ldexp(static_cast<float>(1024 + fraction), exponent - 25);
}

TEST(Float16, ConvertsEveryFiniteValueExactly) {
  for (aclFloat16 bits = 0; bits < kInfinity; ++bits) {
    const float value = value_of(bits);
    ASSERT_EQ(aclFloat16ToFloat(bits), value);
    ASSERT_EQ(std::bit_cast<uint32_t>(aclFloat16ToFloat(bits | kSign)),
              std::bit_cast<uint32_t>(-value));
    ASSERT_EQ(aclFloatToFloat16(value), bits);
    ASSERT_EQ(aclFloatToFloat16(-value), bits | kSign);
  }
}

TEST(Float16, RoundsToNearestAndTiesToEven) {
  for (int below = 0; below < kInfinity; ++below) {
    const float tie = (value_of(below) + value_of(below + 1)) / 2;
    ASSERT_EQ(aclFloatToFloat16(std::nextafter(tie, 0.0F)), below);
    ASSERT_EQ(aclFloatToFloat16(tie), below + below % 2);
    ASSERT_EQ(aclFloatToFloat16(std::nextafter(tie, 1e9F)), below + 1);
  }
}

TEST(Float16, KeepsInfinitiesAndNans) {
  using Limits = std::numeric_limits<float>;
  EXPECT_EQ(aclFloat16ToFloat(kInfinity | kSign), -Limits::infinity());
  EXPECT_EQ(aclFloatToFloat16(Limits::infinity()), kInfinity);
  EXPECT_EQ(aclFloatToFloat16(Limits::lowest()), kInfinity | kSign);
  EXPECT_EQ(aclFloatToFloat16(Limits::denorm_min()), 0);
  EXPECT_TRUE(std::isnan(aclFloat16ToFloat(kInfinity + 1)));
  // This payload lies wholly in the bits that the conversion drops.
  EXPECT_GT(aclFloatToFloat16(std::bit_cast<float>(0x7f800001)) & ~kSign, kInfinity);
}

}  // namespace
}  // namespace acl_test
