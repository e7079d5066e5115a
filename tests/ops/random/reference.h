// The stream of docs/reference/random-numbers.md, in code that shares nothing with the library.
#pragma once

#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

#include "tests/ops/random/numbers.h"

namespace acl_test::random {

using Counter = __uint128_t;
using Block = std::array<uint32_t, 4>;

Counter to_counter(const Block& words);
Block philox(Counter counter, uint64_t seed);
// Philox is a permutation, so a test can start from whichever block it likes.
Counter counter_that_gives(const Block& block, uint64_t seed);

inline constexpr auto kMask = ACL_RT_RANDOM_NUM_FUNC_TYPE_DROPOUT_BITMASK;
inline constexpr auto kUniform = ACL_RT_RANDOM_NUM_FUNC_TYPE_UNIFORM_DIS;
inline constexpr auto kNormal = ACL_RT_RANDOM_NUM_FUNC_TYPE_NORMAL_DIS;
inline constexpr auto kTruncated = ACL_RT_RANDOM_NUM_FUNC_TYPE_TRUNCATED_NORMAL_DIS;

struct Request {
  aclrtRandomNumFuncType function;
  aclDataType type;
  Number first;       // The ratio, the minimum or the mean.
  Number second = 0;  // The maximum or the standard deviation.
  uint64_t count = 101;
  uint64_t seed = 0x0123456789abcdef;

  Request with_count(uint64_t new_count) const;
  size_t element_bytes() const;
  size_t result_bytes() const;
  uint64_t blocks() const;
};

std::ostream& operator<<(std::ostream& out, const Request& request);
std::string test_name(const testing::TestParamInfo<Request>& info);

// Every distribution in every type that it takes.
std::vector<Request> every_kind();

double normal_cdf(double z);

// Uniform values and masks must be exact, and normals within the documented tolerance.
testing::AssertionResult follows_stream(const Numbers& actual, const Request& request,
                                        Counter start);

}  // namespace acl_test::random
